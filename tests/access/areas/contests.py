from campaigns.models import Audience
from characters.models import Character, Trait
from play.contests.actions import begin_contest
from play.rolls.actions import asking
from play.rolls.attempts import Attempt
from play.rolls.opposing import Opponent
from play.rolls.owed import waiting
from rules.contests import Goal, Scoring
from tests.access.area import GM_ONLY, REFUSED, Outcomes, Route


def plant(table):
    gm, terms = table.gm, {"trait": "Spear", "goal": Goal(Scoring.MARGIN, 20)}
    table.rival, craft = table.npc("Rival"), table.secret("trait of an opponent")
    table.add(Trait, character=table.rival, kind="skill", name=craft, level=2, audience=Audience.GM)
    table.contest = begin_contest(gm, table.hero.pk, opponent=Opponent(table.rival, craft), **terms)
    asking.roll_owed(table.player, waiting(table.campaign).filter(character=table.hero).last().pk)
    vanished = table.npc(table.secret("contestant hidden later"))
    begin_contest(gm, table.hero.pk, opponent=Opponent(vanished, "Spear"), **terms)
    Character.objects.filter(pk=vanished.pk).update(audience=Audience.GM)
    lurker = table.npc(table.secret("hidden opponent"), audience=Audience.GM)
    asking.ask_for_rolls(gm, [table.hero.pk], Attempt(trait="Spear"), opponent=Opponent(lurker, "Spear"))


BASE = "/c/{campaign}/contests"
CONTEST = {"character": "{hero}", "trait": "Spear", "opponent": "Clerk", "target": 2, "scoring": "wins"}
ROUTES = [
    Route(f"POST {BASE}/begin/", GM_ONLY, CONTEST),
    Route(f"POST {BASE}/{{contest}}/end/", GM_ONLY),
    Route(f"POST {BASE}/help/{{rival}}/", Outcomes(other=REFUSED), {"character": "{hero}", "trait": "Spear"}),
]
