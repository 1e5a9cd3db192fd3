"""Important rolls: hidden luck counts, and the GM gives the verdict."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry, journal
from campaigns.log.lines import reference
from campaigns.models import Audience, Member
from characters.models import Effect
from play.rolls import figures, wording
from play.rolls.actions.correcting import gms_roll
from play.rolls.models import FIGHT, Roll, Working
from play.rolls.revising import revise, sum_of
from play.rolls.sums import Sum
from rules.errors import Refused
from rules.explained import Step
from rules.sheets import Scope


def mark_important(actor: Member, roll_id: UUID) -> None:
    """For a roll that is already thrown. Players are told the same, whether or not any luck is hidden."""
    with journal(actor, "roll.corrected") as entry:
        roll = gms_roll(actor, roll_id)
        if roll.kind == FIGHT:
            raise Refused(_("A fight's rolls are made important before the dice, under “How it runs”."))
        if not roll.could_become_important:
            raise Refused(_("That roll is settled, or important already. Use Correct to change it."))
        if roll.opponent:
            # Its verdict would give this one's away.
            _veil(entry, roll.opponent)
        truth = _with_luck(entry, roll, _veil(entry, roll))
        revise(entry, roll, truth, why=_("This roll is important, so the GM gives the verdict"))
        in_full = wording.sentence(roll, roll.truth, entry.campaign.rules)
        entry.describe(_("In full: %(roll)s") % {"roll": in_full}, about=roll.truth)


def announce_verdict(actor: Member, roll_id: UUID, *, success: bool) -> None:
    with journal(actor, "roll.announced") as entry:
        roll = gms_roll(actor, roll_id)
        if not roll.awaits_verdict:
            raise Refused(_("That roll is not waiting for a verdict. Use Correct to change it."))
        revise(entry, roll, sum_of(entry, roll), why=_("The GM's verdict"), verdict=success)


def _veil(entry: OpenEntry, roll: Roll) -> Sum:
    """Move the truth into a working that only the GM sees."""
    truth = sum_of(entry, roll).with_modifiers_disclosed()
    values = figures.true_columns(roll, truth, entry.campaign.rules)
    values |= {"audience": Audience.GM, "chosen": {}, "earlier": roll.truth.earlier}
    if working := getattr(roll, "working", None):
        entry.update(working, archived=False, **values)
    else:
        entry.create(Working, roll=roll, **values)
    entry.update(roll, important=True)
    return truth


def _with_luck(entry: OpenEntry, roll: Roll, truth: Sum) -> Sum:
    luck = Effect.objects.filter(character=roll.character, scope=Scope.IMPORTANT).exclude(modifier=0)
    effects = list(luck) if truth.level is not None else []
    for effect in effects:
        if effect.ends_with_roll:
            entry.archive(effect)
    if not roll.withheld:
        entry.update(roll, cites=[*roll.cites, *(reference(each) for each in effects if not each.is_secret)])
    steps = (Step(effect.name, effect.modifier, effect.is_secret) for effect in effects)
    return replace(truth, check=replace(truth.check, steps=(*truth.check.steps, *steps)))
