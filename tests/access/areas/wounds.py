from campaigns.models import Audience
from characters.models import Effect, Gear, Trait
from play.clock import actions
from play.clock.passing import Rolling
from play.harm.actions import conditions, damage
from rules.wounds.health import DAY, State
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, REFUSED, Outcomes, Route
from tests.play.harm.infirmary import give_points

RULES = {"wounds": "non-linear", "guard_fudge_point": True}


def plant(table):
    table.thug, table.doomed = table.npc(), table.character("Birch")
    lurker = table.npc(table.secret("hidden attacker"), audience=Audience.GM)
    hidden = {"character": table.thug, "audience": Audience.GM}
    club = table.add(Gear, name=table.secret("weapon"), odf=1, **hidden)
    table.add(Trait, kind="gift", name=table.secret("hide"), ddf=1, **hidden)
    table.add(Effect, name=table.secret("effect that ends"), ends_at=5, **hidden)
    table.add(Effect, name=table.secret("effect on a roll"), modifier=9, **hidden | {"character": table.hero})
    damage.strike(table.gm, table.hero.pk, attacker_id=table.thug.pk, weapon=club.name, relative_degree=1)
    damage.strike(table.gm, table.hero.pk, attacker_id=lurker.pk, relative_degree=2)
    damage.strike(table.gm, table.thug.pk, attacker_id=table.hero.pk, relative_degree=2)
    actions.advance_clock(table.gm, DAY, rolling=Rolling.ALL)
    actions.advance_clock(table.gm, 2 * DAY)
    table.use_rules(wounds="track")
    damage.hurt(table.gm, [table.hero.pk], points=3)
    table.use_rules(wounds="non-linear")
    conditions.set_conditions(table.gm, table.doomed.pk, states=[State.DOOMED], stunned=False)
    give_points(table, table.hero)
    give_points(table, table.doomed)


HERO = "/c/{campaign}/harm/{hero}/"
DOOMED = "/c/{campaign}/harm/{doomed}/"
CLOCK = "/c/{campaign}/clock/"

ROUTES = [
    Route(f"GET {HERO}damage/", OWNER_OR_GM),
    Route(f"POST {HERO}damage/", OWNER_OR_GM, {"points": 3}),
    Route(f"GET {HERO}strike/", GM_ONLY),
    Route(f"POST {HERO}strike/", GM_ONLY, {"attack": "{thug}|", "relative_degree": 2}),
    Route(f"POST {HERO}heal/", OWNER_OR_GM),
    Route(f"GET {HERO}treat/", MEMBERS),
    Route(
        f"POST {HERO}treat/", Outcomes(other=REFUSED), {"treatment": "first-aid:1", "skill": "{hero}|Spear"}
    ),
    Route(f"POST {HERO}ease/", OWNER_OR_GM),
    Route(f"GET {HERO}conditions/", GM_ONLY),
    Route(f"POST {HERO}conditions/", GM_ONLY, {"stunned": "on"}),
    Route(f"POST {HERO}carry-over/", GM_ONLY),
    Route(f"GET {HERO}wounds/1/", OWNER_OR_GM),
    Route(f"POST {HERO}wounds/1/lower/", OWNER_OR_GM),
    Route(f"POST {HERO}wounds/1/remove/", OWNER_OR_GM),
    Route(f"POST {HERO}wounds/1/correct/", GM_ONLY, {"to_id": "{thug}", "grade": 2}),
    Route(f"POST {HERO}wounds/1/nurse/", GM_ONLY, {"poison_every": 60, "poison_difficulty": 1}),
    Route(f"POST {DOOMED}cheat-death/", OWNER_OR_GM),
    Route(f"POST {DOOMED}confirm-death/", GM_ONLY),
    Route(f"POST {DOOMED}spare/", GM_ONLY),
    Route("GET /c/{campaign}/harm/several/", GM_ONLY),
    Route("POST /c/{campaign}/harm/several/", GM_ONLY, {"characters": "{hero}", "points": 2}),
    Route(f"GET {CLOCK}advance/", GM_ONLY),
    Route(f"POST {CLOCK}advance/", GM_ONLY, {"count": 3, "unit": 60}),
    Route(f"POST {CLOCK}go-on/", GM_ONLY),
    Route(f"GET {CLOCK}care/", GM_ONLY),
    Route(f"POST {CLOCK}care/", GM_ONLY),
    Route("POST /api/v1/characters/{hero}/damage", OWNER_OR_GM, {"points": 3}),
    Route("POST /api/v1/characters/{hero}/hits", GM_ONLY, {"attacker": "{thug}", "relative_degree": 2}),
    Route("GET /api/v1/campaigns/{campaign}/clock", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/clock", GM_ONLY, {"minutes": 5}),
]
