from collections.abc import Iterator

from django.db.models import Min, QuerySet
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Campaign, Member, Viewer
from campaigns.prepared import prepared
from play.clock.due import Due
from play.clock.models import Reminder


def pending(member: Member) -> Iterator[Due]:
    for each in _pending(member.viewer):
        text = _("%(name)s (%(every)s)") % {"name": each, "every": each.every} if each.every else each.name
        url = address("clock:edit_reminder", member.campaign_id, each.pk) if member.is_gm else ""
        yield Due(each.due_at or 0, text, is_secret=each.is_secret, edit_url=url)


def next_reminder(campaign: Campaign) -> int | None:
    return Reminder.objects.filter(campaign=campaign).aggregate(at=Min("due_at"))["at"]


@prepared
def _pending(viewer: Viewer) -> QuerySet[Reminder]:
    return Reminder.objects.visible_to(viewer).filter(due_at__isnull=False)
