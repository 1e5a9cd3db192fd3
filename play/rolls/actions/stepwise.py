"""Throwing one die at a time."""

from dataclasses import replace
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from play.rolls import figures, recording, wording
from play.rolls.models import Roll
from play.rolls.sums import Sum
from rules.checks.one_at_a_time import with_next_die
from rules.errors import Refused


def throw_next_die(actor: Member, roll_id: UUID, *, face: int | None = None) -> None:
    """`face` is what a real die showed. A roll goes on as it began, so that its card tells the truth."""
    with journal(actor, "roll.continued") as entry:
        roll, truth = _under_way(actor, roll_id)
        if roll.typed and face is None:
            raise Refused(_("This roll began with real dice. Say what the next one shows."))
        if face is not None and not roll.typed:
            raise Refused(_("The server threw the first die of this roll, so it throws the rest."))
        source = recording.server_dice if face is None else recording.real_die(actor, roll.stepwise, face)
        method = truth.check.method
        truth = replace(truth, throw=with_next_die(method, truth.throw.faces, source))
        if len(truth.throw.faces) == len(method.hand):
            _finish(entry, roll, truth)
        else:
            figures.store(entry, roll, truth)
            entry.describe(_("%(name)s throws another die.") % {"name": roll}, about=roll)


def stop_throwing(actor: Member, roll_id: UUID) -> None:
    with journal(actor, "roll.continued") as entry:
        _finish(entry, *_under_way(actor, roll_id))


def _under_way(actor: Member, roll_id: UUID) -> tuple[Roll, Sum]:
    roll = visible(Roll, actor, roll_id)
    if not roll.is_played_by(actor):
        raise PermissionDenied(_("Only the roller or the GM can do that."))
    if not roll.stepwise:
        raise Refused(_("That roll is finished."))
    return roll, Sum.of(roll.truth, actor.rules)


def _finish(entry: OpenEntry, roll: Roll, truth: Sum) -> None:
    figures.store(entry, roll, truth, stepwise="")
    entry.describe(wording.sentence(roll, roll, entry.campaign.rules), about=roll)
