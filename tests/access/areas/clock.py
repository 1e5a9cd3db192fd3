from play.clock import actions as clock
from play.clock.countdowns.actions import start_countdown, tick
from play.clock.downtime.actions import answer, plan_downtime
from play.clock.reminders.actions import set_reminder
from rules.calendar import Calendar, Every, Unit
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, OWNER_OR_GM, PRIVATE, REFUSED, Outcomes, Route


def plant(table):
    gm, hourly = table.gm, Every(1, Unit.HOUR)
    clock.set_calendar(gm, Calendar(year=1926, month=3))
    table.doom = start_countdown(gm, name=table.secret("hidden countdown"), size=6, hidden=True, every=hourly)
    tick(gm, table.doom.pk)
    table.project = start_countdown(table.player, name="Mend the canoe", size=4)
    name = table.secret("countdown of a player", owner_sees=True)
    table.scheme = start_countdown(table.player, name=name, size=4, hidden=True)
    table.reminder = set_reminder(gm, name=table.secret("reminder"), at=90, every=hourly)
    clock.advance_clock(gm, 120)
    text, reply = (table.secret(f"private {each}", owner_sees=True) for each in ("downtime", "answer"))
    table.plan, answered, table.whim = (
        plan_downtime(table.player, table.hero.pk, text=text, minutes=600, private=True) for _each in range(3)
    )
    answer(gm, answered.pk, reply=reply)


BASE = "/c/{campaign}/clock"
COUNTDOWN = {"name": "The tide", "size": 6}
REMINDER = {"name": "Rent", "wait": 3}
DOWNTIME = {"character": "{hero}", "text": "Hunts", "count": 2, "unit": 1440}
ROUTES = [
    Route(f"GET {BASE}/", MEMBERS),
    Route(f"POST {BASE}/calendar/drop/", GM_ONLY),
    Route(f"POST {BASE}/calendar/", GM_ONLY, {"day": 2, "month": "Thaw", "year": 9, "months": "Thaw, 28"}),
    Route(f"POST {BASE}/countdowns/new/", MEMBERS, COUNTDOWN),
    Route(f"POST {BASE}/countdowns/{{scheme}}/", PRIVATE, COUNTDOWN),
    Route(f"POST {BASE}/countdowns/{{project}}/tick/", OWNER_OR_GM, {"by": 1}),
    Route(f"POST {BASE}/countdowns/{{doom}}/remove/", GM_SECRET),
    Route(f"POST {BASE}/reminders/new/", GM_ONLY, REMINDER),
    Route(f"POST {BASE}/reminders/{{reminder}}/", GM_ONLY, REMINDER),
    Route(f"POST {BASE}/reminders/{{reminder}}/remove/", GM_ONLY),
    Route(f"POST {BASE}/downtime/new/", Outcomes(other=REFUSED), DOWNTIME),
    Route(f"POST {BASE}/downtime/{{plan}}/answer/", GM_ONLY, {"reply": "It floats.", "roll": "Spear"}),
    Route(f"POST {BASE}/downtime/{{whim}}/withdraw/", PRIVATE),
    Route(f"POST {BASE}/downtime/spend/", GM_ONLY),
    Route("GET /api/v1/campaigns/{campaign}/countdowns", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/countdowns", MEMBERS, COUNTDOWN),
    Route("POST /api/v1/countdowns/{project}/tick", OWNER_OR_GM, {"by": 2}),
    Route("POST /api/v1/countdowns/{doom}/tick", GM_SECRET),
]
