"""Taking away a small piece of the GM's preparation. They all go the same way."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, CampaignRow, Member
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import done


def remove(actor: Member, model: type[CampaignRow], row_id: UUID) -> str:
    with journal(actor, "world.removed") as entry:
        require_gm(actor)
        row = entry.archive(visible(model, actor, row_id))
        told = _("Removed: %(what)s") % {"what": row}
        entry.describe(told, about=row, audience=Audience.GM)
    return told


@gm_view
@require_POST
def remove_view(
    request: MemberRequest, model: type[CampaignRow], row_id: UUID, then: str = ""
) -> HttpResponse:
    told = remove(request.member, model, row_id)
    return done(request, told, go_to=then and reverse(then, args=[request.member.campaign_id]))
