"""A roll's card offers nothing that the end of its session has ruled out."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from campaigns.caches.shared_loads import once_per_page
from campaigns.journal import OpenEntry
from campaigns.models import Campaign, Row
from campaigns.prepared import prepared
from play.rolls.models import Roll
from play.sessions.models import GameSession

#: Older cards are out of sight, and can wait for the next visit.
CARDS_REFRESHED = 10

Stretch = tuple[datetime | None, datetime]


def session_has_ended(campaign: Campaign, roll: Roll) -> bool:
    """By the time, since a card's roll comes without its entry."""
    stretches = _ended(campaign)
    return any(
        (began is None or began < roll.created) and roll.created <= ended for began, ended in stretches
    )


def refresh_cards(entry: OpenEntry, changed: Sequence[Row]) -> None:
    if any(isinstance(row, GameSession) for row in changed):
        rolls = Roll.objects.filter(campaign=entry.campaign).with_ancestors()
        for roll in rolls.order_by("-created")[:CARDS_REFRESHED]:
            entry.invalidate([str(roll.pk)], roll.readers())


@once_per_page
@prepared
def _ended(campaign_id: UUID) -> QuerySet[GameSession, Stretch]:
    ended = GameSession.objects.filter(campaign=campaign_id, is_open=False, until__isnull=False)
    return ended.values_list("after__created", "until__created")
