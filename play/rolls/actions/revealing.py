"""The GM shows a secret or blind roll to the table."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import journal
from campaigns.models import Audience, Member
from play.rolls import wording
from play.rolls.actions.correcting import gms_roll
from play.rolls.models import Roll


def reveal_roll(actor: Member, roll_id: UUID) -> Roll:
    """It becomes an open roll, so a hidden trait or effect in its sum stays hidden."""
    with journal(actor, "roll.revealed") as entry:
        roll = gms_roll(actor, roll_id)
        # An answer that somebody rolled later is a secret of its own.
        answer = roll.opponent if roll.opponent and roll.opponent.entry_id == roll.entry_id else None
        for each in filter(None, (roll, answer)):
            if each.is_secret:
                entry.update(each, **each.audience_columns(Audience.TABLE))
                told = _("Revealed: %(what)s") % {"what": wording.sentence(each, each, entry.campaign.rules)}
                entry.describe(told, about=each)
    return roll
