from campaigns.models import Audience
from characters.models import Character, Pool, Trait
from play.conflicts import actions, settling, tokens
from play.conflicts.efforts import Effort
from play.conflicts.models import MagicalFact
from tests.access.area import GM_ONLY, MEMBERS, OWNER_OR_GM, REFUSED, Outcomes, Route

PRESET = "margin"
#: The other player has no character to name.
NEEDS_A_CHARACTER = Outcomes(other=REFUSED)


def begin(table, character, **details):
    conflict = actions.begin_conflict(table.gm, character=character, goal="Win", new_round=True, **details)
    return settling.sides_of(conflict)


def plant(table):
    for kind, name in ((tokens.POWER, "Power tokens"), (tokens.MAGIC, "Magic tokens")):
        table.add(Pool, character=table.hero, kind=kind, name=name, amount=9)
    witch, craft = table.npc("Witch"), table.secret("aptitude of an opponent")
    table.add(Trait, character=witch, kind="skill", name=craft, level=4, audience=Audience.GM)
    table.rolled, theirs = begin(table, table.hero, opponent=witch, opponent_goal="Hex")
    actions.roll_side(table.player, table.rolled.pk, Effort("Force"))
    actions.roll_side(table.gm, theirs.pk, Effort("Will", craft))
    [table.side] = begin(table, table.hero, difficulty=5)
    vanished = table.npc(table.secret("opponent hidden later"))
    begin(table, vanished, difficulty=5)
    Character.objects.filter(pk=vanished.pk).update(audience=Audience.GM)
    [table.theirs] = begin(table, witch, difficulty=5)
    table.conflict = table.side.conflict
    table.fact = table.add(MagicalFact, text="Iron burns", worth=1)


BASE = "/c/{campaign}/conflicts"
EFFORT = {"faculty": "Force"}
ROUTES = [
    Route(f"GET {BASE}/", MEMBERS),
    Route(f"POST {BASE}/begin/", NEEDS_A_CHARACTER, {"character": "{hero}", "goal": "Run", "difficulty": 4}),
    Route(f"POST {BASE}/{{conflict}}/close/", GM_ONLY),
    Route(f"POST {BASE}/sides/{{side}}/goal/", OWNER_OR_GM, {"goal": "Climb"}),
    Route(f"POST {BASE}/sides/{{side}}/favour/", GM_ONLY),
    Route(f"POST {BASE}/sides/{{theirs}}/help/{{hero}}/", OWNER_OR_GM, EFFORT),
    Route(f"POST {BASE}/sides/{{side}}/roll/", OWNER_OR_GM, EFFORT),
    Route(f"GET {BASE}/sides/{{side}}/odds/", OWNER_OR_GM, EFFORT),
    Route(f"POST {BASE}/sides/{{rolled}}/power/", OWNER_OR_GM),
    Route(f"POST {BASE}/sides/{{rolled}}/stand/", OWNER_OR_GM),
    Route(f"POST {BASE}/buy/{{hero}}/", OWNER_OR_GM, {"purchase": "magic_token"}),
    Route(
        f"POST {BASE}/facts/", NEEDS_A_CHARACTER, {"text": "Salt binds", "character": "{hero}", "worth": 0}
    ),
    Route(f"POST {BASE}/facts/{{fact}}/", GM_ONLY, {"text": "Iron burns", "worth": 2}),
    Route(f"POST {BASE}/facts/{{fact}}/strike/", GM_ONLY),
]
