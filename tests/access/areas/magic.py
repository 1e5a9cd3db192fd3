from django.utils.translation import gettext

from campaigns.models import Audience
from characters.models import Trait
from play.magic.curses import actions
from play.magic.curses.terms import Casting
from play.magic.models import Curse, Homeworld, Origin, Petition, SavedSpell
from play.magic.shamans.actions import meditate
from rules.magic.curses import CURSES, Hold, Spell
from tests.access.area import (
    GM_ONLY,
    GM_SECRET,
    MEMBERS,
    MISSING,
    OWNER_OR_GM,
    PRIVATE,
    REFUSED,
    Outcomes,
    Route,
)

PRESET = "science-fantasy"
RULES = {"shamanism": True}


def plant(table):
    table.add(Trait, character=table.hero, kind="skill", name="Meditation", level=1)
    table.seer = table.character("Seer", skills={"Meditation": 1})
    meditate(table.gm, table.seer.pk, difficulty=0, now=True, typed=4)

    parts = {"college": "Control", "realm": "Body", "effect": 9, "hold": Hold.SLEEP}
    hex_ = Spell(name=table.secret("hidden curse"), description=table.secret("saved spell"), **parts)
    actions.save_spell(table.gm, hex_)
    table.spell = SavedSpell.objects.get()
    victim, witch = table.character("Sleeper"), table.npc(table.secret("caster"), audience=Audience.GM)
    actions.cast(table.gm, Casting(spell=hex_, victims=[victim.pk], caster=witch.pk, hidden=True))
    table.curse = Curse.objects.get()
    ending = table.secret("way to break an open curse")
    actions.cast(table.gm, Casting(spell=CURSES[0], victims=[victim.pk], caster=witch.pk, ends_when=ending))
    actions.propose(table.player, Casting(spell=CURSES[0], victims=[victim.pk], caster=table.hero.pk))
    table.petition = Petition.objects.get()

    hidden_costs(table, parts)

    table.world = table.add(Homeworld, name="Ceres", tech=1, wizardry=0)
    lost = table.add(Homeworld, name=table.secret("world"), tech=1, wizardry=0, audience=Audience.GM)
    table.add(Origin, character=victim, world=lost)


def hidden_costs(table, parts):
    """A caster's player is told what a hidden curse cost, unless they also play its victim."""
    own, others = table.character("Kin"), table.character("Rival", owner=table.other)
    for caster, victim, name in (
        (table.character("Hexer"), others, table.secret("cost of a hidden curse", owner_sees=True)),
        (table.character("Traitor"), own, table.secret("cost of a curse on kin")),
        (table.npc("Hag"), own, table.secret("cost to an open NPC")),
    ):
        spell = Spell(name=name, **parts)
        actions.cast(table.gm, Casting(spell=spell, victims=[victim.pk], caster=caster.pk, hidden=True))
        cost = gettext(
            "%(name)s casts %(spell)s. It costs %(cost)s %(magic)s, of which they spend %(spent)s."
        )
        opening = cost.partition("%(cost)s")[0] % {"name": caster, "spell": name}
        assert any(opening in text for text in table.log())


BASE = "/c/{campaign}/magic"
CAST = {"caster": "{hero}", "victims": "{seer}"}
SPELL = {"name": "Itch", "college": "Control", "realm": "Body", "unit": 60, "hold": "nothing", "modifier": 0}
SPELL |= dict.fromkeys(["effect", "targets", "range", "duration"], 1)
WORLD = {"name": "Mars", "gravity": "low", "tech": 1, "wizardry": 0}
ROUTES = [
    Route(f"GET {BASE}/", MEMBERS),
    Route("GET /c/{campaign}/characters/{hero}/", MEMBERS),
    Route(f"POST {BASE}/petitions/{{petition}}/withdraw/", PRIVATE),
    Route(f"POST {BASE}/petitions/{{petition}}/cast/", Outcomes(other=MISSING), CAST),
    Route(f"POST {BASE}/{{hero}}/trance/ask/", OWNER_OR_GM),
    Route(f"POST {BASE}/{{hero}}/trance/", GM_ONLY),
    Route(f"POST {BASE}/{{seer}}/trance/leave/", OWNER_OR_GM),
    Route(
        f"POST {BASE}/{{seer}}/spell/",
        OWNER_OR_GM,
        {"goal": "Rain", "verbs": "Summon", "nouns": "Water", "difficulty": 0},
    ),
    Route(f"POST {BASE}/{{hero}}/energy/", GM_ONLY, {"amount": 5}),
    Route(f"POST {BASE}/{{hero}}/homeworld/", OWNER_OR_GM, {"world": "{world}"}),
    Route(f"POST {BASE}/{{hero}}/device/", OWNER_OR_GM, {"tech": 2}),
    Route(f"POST {BASE}/spells/", GM_ONLY, SPELL),
    Route(f"GET {BASE}/spells/cost/", GM_ONLY, {"effect": 3}),
    Route(f"POST {BASE}/spells/{{spell}}/", GM_ONLY, SPELL),
    Route(f"POST {BASE}/spells/{{spell}}/remove/", GM_ONLY),
    Route(f"POST {BASE}/cast/?spell=Dancing", Outcomes(other=REFUSED), CAST),
    Route(f"GET {BASE}/cast/cost/?spell=Dancing", MEMBERS),
    Route(f"POST {BASE}/curses/{{curse}}/end/", GM_SECRET),
    Route(f"POST {BASE}/curses/{{curse}}/break/", GM_ONLY, {"breaker": "{hero}"}),
    Route(f"POST {BASE}/curses/{{curse}}/strain/", GM_ONLY, {"difficulty": 2}),
    Route(f"POST {BASE}/worlds/", GM_ONLY, WORLD),
    Route(f"POST {BASE}/worlds/{{world}}/", GM_ONLY, WORLD),
    Route(f"POST {BASE}/worlds/{{world}}/remove/", GM_ONLY),
    Route("POST /api/v1/characters/{hero}/trance", OWNER_OR_GM, {"difficulty": "Good"}),
    Route("POST /api/v1/characters/{seer}/trance/leave", OWNER_OR_GM),
    Route("POST /api/v1/characters/{seer}/spells", OWNER_OR_GM, {"words": "Summon Water", "difficulty": 0}),
    Route("POST /api/v1/characters/{hero}/curses", GM_ONLY, {"curse": "Dancing"}),
]
