from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.panels import Link, add_link, panel

add_link(Link(_("People"), "people:members", "user-plus", order=70))


@panel(
    "home",
    "table",
    template="people/home_panel.html",
    order=5,
    watch=["campaigns.member", "campaigns.campaign"],
)
def company(member: Member) -> dict[str, Any] | None:
    archived = member.campaign.archived
    alone = (
        member.is_gm
        and not Member.objects.visible_to(member).exclude(pk=member.pk).exclude(user=None).exists()
    )
    return {"archived": archived} if archived or alone else None
