"""Where a fight stands, in a sentence, and the GM's next step."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.fights.models import FightPhase
from play.fights.state import FightState
from rules.combat import pacing
from rules.combat.hits import Placed
from rules.combat.structures import Structure


@dataclass(frozen=True)
class NextStep:
    #: A route that takes the fight's id.
    route: str
    label: str
    icon: str
    opens_dialog: bool = False


def status(state: FightState) -> str:
    """It names only those who are on the field, whom everyone can see."""
    stage, standing = state.fight.stage, state.field.sides_standing
    if stage == FightPhase.PREPARED:
        return _("Not started. Only the GM can see it.")
    if state.owed_resistance and not state.proposed:
        return _("Waiting for a roll to resist a wound: %(names)s.") % {"names": state.resisting}
    if stage == FightPhase.INITIATIVE:
        names = _awaited_players(state)
        return (
            _("Initiative: waiting for %(names)s.") % {"names": names}
            if names
            else _("Initiative comes first.")
        )
    choosing = [strike for strike in state.proposed if strike.placed == Placed.DEFENDERS_CHOICE]
    if choosing and not (defender := state.combatants[str(choosing[0].defender_id)]).is_secret:
        return _("%(name)s chooses where the blow lands.") % {"name": defender}
    if stage == FightPhase.WOUNDS and (count := len(state.proposed)):
        text = ngettext("A hit waits for the GM.", "%(count)s hits wait for the GM.", count)
        return text % {"count": count}
    if len(standing) == 1 and len({row.side for row in state.combatants.values() if not row.is_secret}) > 1:
        return _("Left standing: %(side)s.") % {"side": standing[0]}
    if stage == FightPhase.OVER:
        return _("It ended in %(round)s.") % {"round": state.structure.name_of_round(state.fight.round)}
    if stage == FightPhase.ROLLING:
        return _rolling(state)
    return (
        _("The GM tells what happens.") if state.structure is Structure.STORY else _("The exchange is done.")
    )


def next_step(state: FightState) -> NextStep | None:
    stage = state.fight.stage
    if stage == FightPhase.PREPARED and not state.has_enough_sides:
        return NextStep("fights:add", _("Add the foes"), "user-plus", opens_dialog=True)
    if stage == FightPhase.PREPARED:
        return NextStep("fights:start", _("Start the fight"), "play")
    if state.owed_resistance and not state.proposed:
        return NextStep("fights:roll_rest", _("Roll to resist for them"), "dice")
    if stage == FightPhase.INITIATIVE:
        return NextStep("fights:initiative", _for_the_rest(state) if state.awaited else _("Go on"), "dice")
    if stage == FightPhase.OVER or (stage == FightPhase.WOUNDS and state.structure is Structure.STORY):
        return None
    if state.proposed:
        return NextStep("fights:advance", _("Accept and go on"), "check")
    if state.is_decided:
        return NextStep("fights:end", _("End the fight"), "flag")
    if stage == FightPhase.WOUNDS and state.structure.has_turns:
        return NextStep("fights:advance", _("Next turn"), "arrow-right")
    return _while_rolling(state) if stage == FightPhase.ROLLING else _next_round()


def _while_rolling(state: FightState) -> NextStep | None:
    if not state.awaited and pacing.is_joined(state.field, state.progress):
        return NextStep("fights:roll_rest", _("Work it out"), "swords")
    if state.up:
        return None
    if not state.awaited:
        return _next_round()
    return NextStep("fights:roll_rest", _for_the_rest(state), "dice")


def _for_the_rest(state: FightState) -> str:
    return _("Roll for everyone left") if _awaited_players(state) else _("Roll for the NPCs")


def _awaited_players(state: FightState) -> str:
    return ", ".join(
        call.fighter.sheet.name for call in state.awaited if not state.is_the_gms(call.fighter.id)
    )


def _next_round() -> NextStep:
    return NextStep("fights:advance", _("Next round"), "arrow-right")


def _rolling(state: FightState) -> str:
    if state.up and not state.progress.attacker:
        return _("%(name)s is up.") % {"name": state.up.sheet.name}
    if names := _awaited_players(state) or ", ".join(call.fighter.sheet.name for call in state.awaited):
        return _("Waiting for %(names)s.") % {"names": names}
    return _("Nobody has anything to roll.")
