from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.revealing import tell_who_sees
from play.rolls.actions.revealing import reveal_roll


@require_POST
@member_view
def reveal(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    return tell_who_sees(request, reveal_roll(request.member, roll_id))
