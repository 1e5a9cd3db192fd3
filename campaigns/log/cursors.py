"""Where a member has read up to: the id of the last entry that they were told of."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Entry, Member, Viewer
from campaigns.prepared import prepared

START = "start"


def cursor_of(member: Member) -> str:
    return str(_told.first(member.viewer) or START)


@prepared
def _told(viewer: Viewer) -> QuerySet[Entry, UUID]:
    return Entry.objects.told_to(viewer).order_by("-number").values_list("pk", flat=True)
