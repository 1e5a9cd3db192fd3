from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import done, page
from play.magic import actions, petitions, queries
from play.magic.curses import queries as curses
from play.magic.wizardry import queries as wizardry


@member_view
@require_safe
def index(request: MemberRequest) -> HttpResponse:
    member = request.member
    petitions.require(member, "uses_magic")
    context = {
        "petitions": queries.waiting(member),
        "spells": curses.pages(member),
        "curses": curses.holding(member),
        "worlds": wizardry.worlds(member),
        "ages": wizardry.ages(member.rules),
    }
    return page(request, "magic/index.html", context)


@member_view
@require_POST
def withdraw(request: MemberRequest, petition_id: UUID) -> HttpResponse:
    actions.withdraw(request.member, petition_id)
    return done(request)
