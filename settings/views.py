from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.models import CampaignRow
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import done
from settings.actions import remove


@gm_view
@require_POST
def remove_view(
    request: MemberRequest, model: type[CampaignRow], row_id: UUID, then: str = ""
) -> HttpResponse:
    told = remove(request.member, model, row_id)
    return done(request, told, go_to=then and reverse(then, args=[request.member.campaign_id]))
