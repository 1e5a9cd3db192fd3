"""An all-out defence that holds earns a roll to spot an opening."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from characters.models import Effect
from play.fights.models import Combatant
from play.fights.state import FightState
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.combat import clashes
from rules.combat.clashes import Clash
from rules.trait_checks import rating

KIND = "opening"
TACTICS = "Tactics"


def offer(entry: OpenEntry, state: FightState, fought: Sequence[Clash]) -> None:
    """One that was offered before and never rolled has lapsed by now."""
    if not state.structure.has_turns:
        withdraw(entry, state)
    for defender, foe in clashes.openings(state.field, fought).items():
        attempt = Attempt(
            state.combatants[defender].character,
            _sharper_eye(state, defender),
            difficulty=state.rules.opening_difficulty,
            label=_("Spot an opening against %(foe)s") % {"foe": state.combatants[foe]},
            kind=KIND,
            audience="table",
        )
        owed.owe(entry, attempt, context={"foe": foe})


def withdraw(entry: OpenEntry, state: FightState) -> None:
    for waiting in owed.waiting(entry.campaign).filter(kind=KIND):
        if waiting.context["foe"] in state.combatants:
            owed.cancel_owed(entry, waiting)


def follow(entry: OpenEntry, roll: OwedRoll, answer: owed.Answer) -> None:
    foe = Combatant.objects.filter(campaign=entry.campaign, pk=roll.context["foe"]).with_ancestors().first()
    if answer.success and foe and foe.fight.is_running:
        name = _("Left an opening")
        entry.create(
            Effect,
            character=foe.character,
            name=name,
            kind=KIND,
            modifier=-1,
            ends_with_roll=True,
            ends_with_fight=True,
        )
        entry.describe(_("%(foe)s has left an opening: −1 on the next roll.") % {"foe": foe}, about=foe)


def _sharper_eye(state: FightState, id_: str) -> str:
    """Tactics serves when it is the better. Not when hidden, since the owed roll names its trait."""
    sheet, perception = state.fighters[id_].sheet, state.rules.perception_trait
    tactics = sheet.find(TACTICS)
    if tactics is None or tactics.level is None or tactics.secret:
        return perception
    return tactics.name if tactics.level > rating(sheet, perception, state.rules).level else perception
