from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, Min, QuerySet
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Campaign, Member, Viewer
from campaigns.prepared import prepared
from play.clock.due import Due
from play.clock.models import Countdown
from rules.calendar import Every


@dataclass(frozen=True)
class Dial:
    id: UUID
    name: str
    size: int
    filled: int
    is_full: bool
    hidden: bool
    owner: str
    #: Such as "every 2 hours".
    pace: str
    can_tick: bool


def countdowns(member: Member) -> list[Dial]:
    return [dial(member, each) for each in _countdowns(member.viewer)]


def dial(member: Member, countdown: Countdown) -> Dial:
    return Dial(
        countdown.pk,
        countdown.name,
        countdown.size,
        countdown.filled,
        is_full=countdown.is_full,
        hidden=countdown.is_secret,
        owner=countdown.owner.name if countdown.owner else "",
        pace=str(countdown.every or ""),
        can_tick=countdown.is_editable_by(member),
    )


def filling(member: Member) -> Iterator[Due]:
    """When each one that game time ticks will be full."""
    for each in _countdowns(member.viewer):
        if each.every and each.due_at is not None and not each.is_full:
            rest = Every(each.every.count * (each.size - each.filled - 1), each.every.unit)
            url = address("clock:edit_countdown", member.campaign_id, each.pk)
            yield Due(
                member.campaign.dates.later(each.due_at, rest),
                _("The countdown is full: %(name)s") % {"name": each.name},
                is_secret=each.is_secret,
                edit_url=url if member.is_gm else "",
            )


def ticking(campaign: Campaign) -> QuerySet[Countdown]:
    return Countdown.objects.filter(campaign=campaign, filled__lt=F("size"))


def next_tick(campaign: Campaign) -> int | None:
    return ticking(campaign).aggregate(at=Min("due_at"))["at"]


@prepared
def _countdowns(viewer: Viewer) -> QuerySet[Countdown]:
    return Countdown.objects.visible_to(viewer).select_related("owner")
