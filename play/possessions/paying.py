"""Payments that repeat, as the game clock reaches them."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Campaign
from campaigns.prepared import prepared
from characters import editing
from play.possessions import balancing
from play.possessions.actions.ledger import describe
from play.possessions.models import Payment


@prepared
def _running(campaign_id: UUID) -> QuerySet[Payment]:
    return Payment.objects.filter(campaign=campaign_id, pool__archived=False).select_related("pool")


def next_due(campaign: Campaign) -> int | None:
    payment = _running.first(campaign.pk)
    return payment.due if payment else None


def pay(entry: OpenEntry) -> None:
    """Each is read afresh, since the one before may have moved the same balance."""
    now = entry.campaign.clock
    while (payment := _running.first(entry.campaign.pk)) and payment.due <= now:
        if not payment.pool.can_hold(payment.pool.amount + payment.amount):
            # A refusal here would stop the clock for good.
            text = _("%(reason)s stops: %(pool)s can't be counted any further.")
            editing.record(entry, text % {"reason": payment, "pool": payment.pool}, about=payment.pool)
            entry.archive(payment)
            continue
        line = balancing.post(
            entry, payment.pool, amount=payment.amount, reason=payment.reason, entered_by=None
        )
        describe(entry, line)
        if payment.left == 1:
            entry.archive(payment)
        else:
            due = entry.campaign.dates.next_time(payment.start, payment.period, after=now)
            entry.update(payment, due=due, left=payment.left and payment.left - 1)
