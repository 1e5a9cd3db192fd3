from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member, Viewer
from campaigns.panels import Link, Section, add_link, panel
from campaigns.prepared import prepared

add_link(Link(_("People and settings"), "people:members", "user-plus", order=70, section=Section.CAMPAIGN))


@panel(
    "home",
    "table",
    template="people/home_panel.html",
    order=5,
    watch=["campaigns.member", "campaigns.campaign"],
)
def company(member: Member) -> dict[str, Any] | None:
    archived = member.campaign.archived
    alone = member.is_gm and member.campaign.takes_changes and not _others.exists(member.viewer)
    return {"archived": archived} if archived or alone else None


@prepared
def _others(viewer: Viewer) -> QuerySet[Member]:
    return Member.objects.visible_to(viewer).exclude(pk=viewer.pk).exclude(user=None)
