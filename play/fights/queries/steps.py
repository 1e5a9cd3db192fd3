"""Where a fight stands, in a sentence, and the GM's next step."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.fights.models import FightPhase
from play.fights.scene import Scene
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


def status(scene: Scene) -> str:
    """It names only those who are on the field, whom everyone can see."""
    stage, standing = scene.fight.stage, scene.field.sides_standing
    if stage == FightPhase.PREPARED:
        return _("Not started. Only the GM can see it.")
    if stage == FightPhase.INITIATIVE:
        names = _awaited_players(scene)
        return (
            _("Initiative: waiting for %(names)s.") % {"names": names}
            if names
            else _("Initiative comes first.")
        )
    choosing = [strike for strike in scene.proposed if strike.placed == Placed.DEFENDERS_CHOICE]
    if choosing and not (defender := scene.combatants[str(choosing[0].defender_id)]).is_secret:
        return _("%(name)s chooses where the blow lands.") % {"name": defender}
    if stage == FightPhase.WOUNDS and (count := len(scene.proposed)):
        text = ngettext("A hit waits for the GM.", "%(count)s hits wait for the GM.", count)
        return text % {"count": count}
    if len(standing) == 1 and len({row.side for row in scene.combatants.values() if not row.is_secret}) > 1:
        return _("Left standing: %(side)s.") % {"side": standing[0]}
    if stage == FightPhase.OVER:
        return _("It ended in %(round)s.") % {
            "round": scene.structure.name_of_round(scene.fight.round).lower()
        }
    if stage == FightPhase.ROLLING:
        return _rolling(scene)
    return (
        _("The GM tells what happens.") if scene.structure is Structure.STORY else _("The exchange is done.")
    )


def next_step(scene: Scene) -> NextStep | None:
    stage = scene.fight.stage
    if stage == FightPhase.PREPARED and not scene.has_enough_sides:
        return NextStep("fights:add", _("Add the foes"), "user-plus", opens_dialog=True)
    if stage == FightPhase.PREPARED:
        return NextStep("fights:start", _("Start the fight"), "play")
    if stage == FightPhase.INITIATIVE:
        return NextStep("fights:initiative", _for_the_rest(scene) if scene.awaited else _("Go on"), "dice")
    if stage == FightPhase.OVER or (stage == FightPhase.WOUNDS and scene.structure is Structure.STORY):
        return None
    if scene.proposed:
        return NextStep("fights:advance", _("Accept and go on"), "check")
    if scene.is_decided:
        return NextStep("fights:end", _("End the fight"), "flag")
    if stage == FightPhase.WOUNDS and scene.structure.has_turns:
        return NextStep("fights:advance", _("Next turn"), "arrow-right")
    return _while_rolling(scene) if stage == FightPhase.ROLLING else _next_round()


def _while_rolling(scene: Scene) -> NextStep | None:
    if not scene.awaited and pacing.is_joined(scene.field, scene.progress):
        return NextStep("fights:roll_rest", _("Work it out"), "swords")
    if scene.up:
        return None
    if not scene.awaited:
        return _next_round()
    return NextStep("fights:roll_rest", _for_the_rest(scene), "dice")


def _for_the_rest(scene: Scene) -> str:
    return _("Roll for everyone left") if _awaited_players(scene) else _("Roll for the NPCs")


def _awaited_players(scene: Scene) -> str:
    return ", ".join(
        call.fighter.sheet.name for call in scene.awaited if not scene.is_the_gms(call.fighter.id)
    )


def _next_round() -> NextStep:
    return NextStep("fights:advance", _("Next round"), "arrow-right")


def _rolling(scene: Scene) -> str:
    if scene.up and not scene.progress.attacker:
        return _("%(name)s is up.") % {"name": scene.up.sheet.name}
    if names := _awaited_players(scene) or ", ".join(call.fighter.sheet.name for call in scene.awaited):
        return _("Waiting for %(names)s.") % {"names": names}
    return _("Nobody has anything to roll.")
