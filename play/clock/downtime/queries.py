from collections.abc import Iterator
from typing import Any

from django.db.models import F, Max, Q, QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from play.clock.due import Due
from play.clock.models import Downtime
from rules.clock import duration

PAST_LISTED = 20


def unfinished(viewer: Member | Viewer) -> QuerySet[Downtime]:
    """It waits for the GM's answer, or for the clock."""
    return Downtime.objects.visible_to(viewer).filter(Q(ends_at=None) | Q(ends_at__gt=F("campaign__clock")))


def under_way(member: Member) -> QuerySet[Downtime]:
    return Downtime.objects.visible_to(member).filter(ends_at__gt=member.campaign.clock)


def minutes_to_go(member: Member) -> int:
    end = under_way(member).aggregate(end=Max("ends_at"))["end"]
    return end - member.campaign.clock if end else 0


def current(member: Member) -> dict[str, Any]:
    plans = _unfinished(member.viewer)
    left = max((each.ends_at or 0 for each in plans), default=0) - member.campaign.clock
    return {"plans": [_shown(member, each) for each in plans], "left": duration(left) if left > 0 else ""}


def past(member: Member) -> list[dict[str, Any]]:
    over = Downtime.objects.visible_to(member).with_ancestors().filter(ends_at__lte=member.campaign.clock)
    return [_shown(member, each) for each in over.order_by("-ends_at", "-created")[:PAST_LISTED]]


def ending(member: Member) -> Iterator[Due]:
    for each in _unfinished(member.viewer):
        if each.ends_at is not None:
            words = {"name": each.character, "text": Truncator(each.text).chars(80)}
            yield Due(each.ends_at, _("%(name)s finishes: %(text)s") % words, is_secret=each.is_secret)


def _shown(member: Member, plan: Downtime) -> dict[str, Any]:
    is_answered = plan.ends_at is not None
    return {
        "id": plan.pk,
        "who": plan.character.name,
        "text": plan.text,
        "span": duration(plan.minutes),
        "reply": plan.remark,
        "until": "" if plan.ends_at is None else member.campaign.date(plan.ends_at),
        "private": plan.is_secret,
        "can_answer": member.is_gm and not is_answered,
        "can_withdraw": member.is_gm or (plan.is_editable_by(member) and not is_answered),
    }


@prepared
def _unfinished(viewer: Viewer) -> QuerySet[Downtime]:
    return unfinished(viewer).select_related("character")
