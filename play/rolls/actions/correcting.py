"""The GM's last word on a logged roll."""

from dataclasses import replace
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.models import Character
from play.rolls import recording
from play.rolls.attempts import Attempt, prepare
from play.rolls.models import Roll
from play.rolls.revising import revise, sum_of
from rules.chance import GivenFaces
from rules.dice.reroll import reroll
from rules.errors import Refused
from rules.explained import Step
from rules.trait_checks import ignoring


def gms_roll(actor: Member, roll_id: UUID) -> Roll:
    roll = visible(Roll, actor, roll_id)
    require_gm(actor)
    return roll


def correct_roll(
    actor: Member,
    roll_id: UUID,
    *,
    result: int,
    difficulty: int | None,
    verdict: bool | None,
    take_back: bool = True,
) -> None:
    """Unless the GM says not to `take_back` what came of the old result, that follows the new one."""
    with journal(actor, "roll.corrected") as entry:
        roll = gms_roll(actor, roll_id)
        truth = sum_of(entry, roll)
        stands = (difficulty, verdict) == (roll.difficulty, roll.verdict)
        if stands and result == truth.result:
            raise Refused(_("That is how the roll stands already. Change the result or the verdict."))
        if result != truth.result:
            # An important roll's true result is the GM's alone, and so is any change to it.
            truth = truth.then(Step(_("The GM's correction"), result - truth.result, secret=roll.important))
        secret = roll.important and stands
        revise(
            entry,
            roll,
            truth,
            why=_("Corrected"),
            secret=secret,
            keep_consequences=not take_back,
            difficulty=difficulty,
            verdict=verdict,
        )


def ignore_penalty(actor: Member, roll_id: UUID, *, label: str, soften: bool) -> None:
    with journal(actor, "roll.corrected") as entry:
        roll = gms_roll(actor, roll_id)
        truth = sum_of(entry, roll)
        secret = any(step.secret for step in truth.check.steps if step.label == label) and roll.important
        if secret and soften:
            raise Refused(
                _("A virtual minus would show in the dice, and give the secret away. Waive it instead.")
            )
        check = ignoring(truth.check, label, actor.rules, soften=soften, after=int(truth.level is not None))
        why = _("A penalty is softened") if soften else _("A penalty is waived")
        revise(entry, roll, replace(truth, check=check), why=why, secret=secret)


def allow_reroll(actor: Member, roll_id: UUID, *, character_id: UUID, swap_trait: bool = False) -> None:
    with journal(actor, "roll.corrected") as entry:
        roll, character = gms_roll(actor, roll_id), visible(Character, actor, character_id)
        if swap_trait and character.pk != roll.character_id:
            _swap_trait(entry, roll, character)
        entry.update(roll, reroller=character)
        text = _("%(name)s may re-roll one die of %(roller)s's roll.") % {"name": character, "roller": roll}
        entry.describe(text, about=[roll, character])


def _swap_trait(entry: OpenEntry, roll: Roll, character: Character) -> None:
    truth = sum_of(entry, roll)
    theirs = prepare(Attempt(character, truth.trait), entry.campaign.rules)
    if theirs.rating is None:
        raise Refused(_("That roll has no trait to swap."))
    if theirs.check.steps[0].secret or character.is_secret:
        raise Refused(_("%(name)s's level is a secret, so it can't be swapped in.") % {"name": character})
    step = Step(f"{theirs.rating.label} ({character})", theirs.rating.level)
    check = replace(truth.check, steps=(step, *truth.check.steps[1:]))
    why = _("%(name)s's trait takes over") % {"name": character}
    revise(entry, roll, replace(truth, check=check, level=step.amount), why=why)


def rerollable(actor: Member, roll_id: UUID) -> Roll:
    roll = visible(Roll, actor, roll_id)
    if not roll.may_be_rerolled_by(actor):
        raise PermissionDenied(_("A re-roll needs the GM's leave."))
    return roll


def reroll_die(actor: Member, roll_id: UUID, *, place: int | None = None, face: int | None = None) -> None:
    """`face` is what a real die showed."""
    with journal(actor, "roll.rerolled") as entry:
        roll = rerollable(actor, roll_id)
        recording.refuse_typed_dice(actor, face)
        truth = sum_of(entry, roll)
        source = recording.server_dice if face is None else GivenFaces([face])
        throw = reroll(truth.check.method, truth.throw, source, place=place)
        why = _("One die is re-rolled") if face is None else _("One real die is re-rolled")
        # A verdict that the old dice forced, as a natural −4 does on a spell, goes with them.
        verdict = None if roll.final and not roll.important else roll.verdict
        revise(entry, roll, replace(truth, throw=throw), why=why, reroller=None, verdict=verdict)
