from campaigns.actions import secrets
from campaigns.models import Audience
from characters.models import Effect, Gear, Trait
from play.fights.actions import preparing, roster
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, OWNER_OR_GM, REFUSED, Outcomes, Route
from tests.play.fights.arena import Brawl, armed

RULES = {"hit_locations": True, "stances": True}


def plant(table):
    table.plan = preparing.create_fight(table.gm, name=table.secret("prepared fight"), structure="story")
    roster.add(table.gm, table.plan.pk, name=table.secret("prepared foe"))

    blade = {"name": table.secret("foes weapon"), "skill": table.secret("foes skill")}
    thug = armed(table, "Thug", npc=True, audience=Audience.GM, weapon=blade, overall_level=0)
    table.add(Gear, character=thug, name=table.secret("foes armour"), ddf=0)
    struck = Brawl.started(table, [table.hero], [thug])
    (table.lurker,) = roster.add(table.gm, struck.id, name=table.secret("hidden foe"), hidden=True)
    struck.order("Thug", called="head", reason=table.secret("foes modifier"), modifier=1)
    (table.strike,) = struck.exchange(Thug=-1, Ash=-2)
    table.struck, table.struck_beat = struck.fight, struck.beat

    landed = Brawl.started(table, [table.hero], [armed(table, "Bandit", npc=True)])
    (table.blow,) = landed.exchange(Bandit=0, Ash=1)
    opening = Brawl.started(table, [table.hero], [thug], structure="alternating")
    table.add(Trait, character=table.hero, kind="gift", name="Combat Reflexes", audience=Audience.GM)
    table.opening, table.first, table.first_beat = opening.fight, opening["Ash"], opening.beat

    turns = Brawl.started(table, [table.hero], [armed(table, "Brute", npc=True)], structure="alternating")
    turns.initiative(Ash=1, Brute=0)
    table.fight, table.beat, table.own = turns.fight, turns.beat, turns["Ash"]
    table.spare = armed(table, "Birch")
    plant_in_sums(table)


def plant_in_sums(table):
    """Gear that is hidden after its exchange, and luck in an important one."""
    cedar = armed(table, "Cedar", weapon={"name": table.secret("weapon hidden later"), "skill": "Spear"})
    Brawl.started(table, [cedar], [armed(table, "Rogue", npc=True)]).exchange(Rogue=0, Cedar=3)
    secrets.set_audience(table.gm, Gear, Gear.objects.get(character=cedar, odf=2).pk, audience=Audience.GM)

    dell, luck = armed(table, "Dell"), table.secret("luck in a fight")
    table.add(Effect, character=dell, name=luck, modifier=-1, scope="important", audience=Audience.GM)
    Brawl.started(table, [dell], [armed(table, "Raider", npc=True)], important=True).exchange(
        Raider=0, Dell=3
    )


FIGHT = "/c/{campaign}/fights/{fight}"
STRUCK = "/c/{campaign}/fights/{struck}"
PLAN = "/c/{campaign}/fights/{plan}"
OWN = "/c/{campaign}/fights/combatants/{own}"
LURKER = "/c/{campaign}/fights/combatants/{lurker}"
STRIKE = "/c/{campaign}/fights/strikes/{strike}"
BEAT = {"beat": "{beat}"}
SETTINGS = {"name": "Ford", "structure": "alternating", "npc_dice": "usual", "room": 6}

ROUTES = [
    Route("GET /c/{campaign}/fights/", MEMBERS),
    Route("GET /c/{campaign}/fights/new/", GM_ONLY),
    Route("POST /c/{campaign}/fights/new/", GM_ONLY, {"name": "Ambush", "structure": "story"}),
    Route("GET /c/{campaign}/fights/moves/{hero}/", MEMBERS),
    Route(f"GET {FIGHT}/", MEMBERS),
    Route(f"GET {STRUCK}/", MEMBERS),
    Route(f"GET {PLAN}/", GM_SECRET),
    Route(f"POST {PLAN}/start/", GM_SECRET),
    Route(f"POST {PLAN}/discard/", GM_SECRET),
    Route(f"GET {PLAN}/forecast/", GM_SECRET),
    Route(f"POST {PLAN}/forecast/", Outcomes(gm=REFUSED, owner=GM_SECRET.owner, other=GM_SECRET.other)),
    *(
        Route(f"GET {FIGHT}/{dialog}/", GM_ONLY)
        for dialog in ("settings", "add", "initiative", "segment", "hurt")
    ),
    Route(f"POST {FIGHT}/settings/", GM_ONLY, SETTINGS),
    Route(f"POST {FIGHT}/add/", GM_ONLY, {"name": "Wolf", "level": 0, "count": 2}),
    Route(f"POST {FIGHT}/join/{{spare}}/", OWNER_OR_GM),
    Route(f"POST {FIGHT}/initiative/", GM_ONLY, BEAT),
    Route(f"POST {FIGHT}/segment/", GM_ONLY, {"modifier": 1, "rolls": 3}),
    Route(f"POST {FIGHT}/range/", GM_ONLY, {"difficulty": 1}),
    Route(f"POST {FIGHT}/narrate/", GM_ONLY, BEAT | {"text": "Steel rings."}),
    Route(f"POST {FIGHT}/hurt/", GM_ONLY, {"characters": "{hero}", "points": 2}),
    Route(f"POST {FIGHT}/roll/", GM_ONLY, BEAT),
    Route(f"POST {FIGHT}/advance/", GM_ONLY, BEAT),
    Route(f"POST {FIGHT}/end/", GM_ONLY),
    Route(f"POST {STRUCK}/accept/", GM_ONLY),
    Route(f"POST {STRUCK}/rework/", GM_ONLY, {"beat": "{struck_beat}"}),
    Route(f"GET {OWN}/orders/", OWNER_OR_GM),
    Route(f"POST {OWN}/orders/", OWNER_OR_GM, {"action": "defend", "modifier": 0, "initiative": 0}),
    Route(f"GET {OWN}/roll/", OWNER_OR_GM),
    Route(f"POST {OWN}/roll/", OWNER_OR_GM, BEAT),
    Route(f"POST {OWN}/turn/", OWNER_OR_GM, BEAT | {"move": "pass"}),
    Route(f"POST {OWN}/flee/", OWNER_OR_GM),
    Route(f"POST {OWN}/return/", OWNER_OR_GM),
    Route(f"POST {OWN}/skip/", GM_ONLY, BEAT),
    Route(f"GET {OWN}/place/", GM_ONLY),
    Route(f"POST {OWN}/place/", GM_ONLY, {"side": "Foes"}),
    Route(f"POST {OWN}/remove/", GM_ONLY),
    Route("GET /c/{campaign}/fights/{opening}/", MEMBERS),
    Route("POST /c/{campaign}/fights/combatants/{first}/roll/", OWNER_OR_GM, {"beat": "{first_beat}"}),
    Route("POST /c/{campaign}/fights/strikes/{blow}/location-dice/", OWNER_OR_GM, {"typed": "+2"}),
    Route(f"GET {LURKER}/orders/", GM_SECRET),
    Route(f"POST {LURKER}/reveal/", GM_SECRET),
    Route(f"POST {STRIKE}/accept/", GM_ONLY),
    Route(f"POST {STRIKE}/drop/", GM_ONLY),
    Route(f"GET {STRIKE}/change/", GM_ONLY),
    Route(f"POST {STRIKE}/change/", GM_ONLY, {"grade": 1}),
    Route(f"POST {STRIKE}/locate/", OWNER_OR_GM, {"location": "left arm"}),
    Route("GET /api/v1/campaigns/{campaign}/fights", MEMBERS),
    Route("POST /api/v1/campaigns/{campaign}/fights", GM_ONLY, {"name": "Ambush"}),
    Route("GET /api/v1/fights/{fight}", MEMBERS),
    Route("GET /api/v1/fights/{struck}", MEMBERS),
    Route("GET /api/v1/fights/{plan}", GM_SECRET),
    Route("POST /api/v1/fights/{plan}/start", GM_SECRET),
    Route("POST /api/v1/fights/{fight}/combatants", GM_ONLY, {"name": "Wolf", "level": "Good"}),
    Route("POST /api/v1/fights/{fight}/roll", GM_ONLY, BEAT),
    Route("POST /api/v1/fights/{fight}/advance", GM_ONLY, BEAT),
    Route("POST /api/v1/fights/{fight}/end", GM_ONLY),
    Route("POST /api/v1/combatants/{own}/roll", OWNER_OR_GM, BEAT),
]
