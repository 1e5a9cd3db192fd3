from datetime import timedelta

from django.utils import timezone

from campaigns.models import Audience
from play.plans import actions
from play.plans.models import Feed, ProposedTime, new_feed_key
from tests.access.area import GM_ONLY, MEMBERS, MISSING, PUBLIC, REFUSED, Outcomes, Route

PLAYERS = Outcomes(gm=REFUSED)


def plant(table):
    soon = timezone.now() + timedelta(days=3)
    table.npc(table.secret("villain of the next session"), audience=Audience.GM)
    table.plan, table.dropped, table.dropped_too = (
        actions.propose(table.gm, title=title, times=[soon], seats=1, location="The back room")
        for title in ("The ford", "The mill", "The pass")
    )
    table.poll = actions.propose(table.gm, title="The thaw", times=[soon, soon + timedelta(days=1)])
    table.offered = ProposedTime.objects.filter(plan=table.poll)[0]
    table.evening = ProposedTime.objects.get(plan=table.plan)
    for player in (table.other, table.player):
        actions.answer(player, table.evening.pk, reply="yes")
    table.add(
        Feed, member=table.player, key=table.secret("feed", owner_sees=True, gm_sees=False) + new_feed_key()
    )
    # Everyone crawls the GM's own feed, which must hold nothing of the GM's.
    table.feed_key = actions.make_feed(table.gm).key


def both(path, outcomes, data=None):
    return [Route(f"GET {path}", outcomes), Route(f"POST {path}", outcomes, data)]


BASE, API = "/c/{campaign}/plans", "/api/v1/campaigns/{campaign}"
DETAILS = {"title": "The ford", "location": "Online", "minutes": 180, "seats": 4}
TIMES = {"time1": "2099-03-27T19:00", "time2": "2099-04-03T19:00", "zone": "Europe/Berlin"}
PROXY = {"player": "{other}", "time": "{evening}", "reply": "no"}
ROUTES = [
    Route("GET /c/{campaign}/sessions/", MEMBERS),
    *both(f"{BASE}/new/", GM_ONLY, DETAILS | TIMES),
    *both(f"{BASE}/{{plan}}/edit/", GM_ONLY, DETAILS),
    *both(f"{BASE}/{{plan}}/answer/", GM_ONLY, PROXY),
    Route(f"POST {BASE}/times/{{offered}}/answer/", PLAYERS, {"reply": "maybe"}),
    Route(f"POST {BASE}/times/{{offered}}/settle/", GM_ONLY),
    *both(f"{BASE}/{{plan}}/move/", GM_ONLY, TIMES | {"keep": "{evening}"}),
    Route(f"POST {BASE}/{{dropped}}/cancel/", GM_ONLY),
    Route(f"GET {BASE}/sessions.ics", MEMBERS),
    Route("GET /calendar.ics?key={feed_key}", PUBLIC),
    Route("GET /calendar.ics?key=unknown", Outcomes(*[MISSING] * 5)),
    *both(f"{BASE}/feed/", MEMBERS),
    Route(f"POST {BASE}/feed/revoke/", MEMBERS),
    Route(f"GET {API}/plans", MEMBERS),
    Route(f"POST {API}/plans", GM_ONLY, DETAILS | {"starts": "2099-03-27T19:00:00+01:00"}),
    Route(f"GET {API}/calendar", MEMBERS),
    Route("POST /api/v1/plan-times/{offered}/answer", PLAYERS, {"reply": "yes"}),
    Route("POST /api/v1/plan-times/{offered}/settle", GM_ONLY),
    Route("POST /api/v1/plans/{dropped_too}/cancel", GM_ONLY),
]
