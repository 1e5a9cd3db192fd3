from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.people.views.invitations import show_invitation
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import cleaned, dialog, done
from characters.queries import managed
from play.sessions.lending import actions, queries
from play.sessions.lending.forms import LoanForm


@member_view
@require_http_methods(["GET", "POST"])
def lend(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = managed(request.member, character_id)
    if request.method == "POST":
        actions.lend(request.member, character_id, **cleaned(LoanForm(request.POST)))
        return done(request, _("%(name)s is lent until the session ends.") % {"name": character})
    return dialog(
        request,
        None,
        title=_("Lend %(name)s") % {"name": character},
        intro=_("They play the character until the session ends, and read none of its private notes."),
        template="sessions/lend.html",
        character_id=character_id,
        borrowers=queries.borrowers(request.member, character),
    )


@gm_view
@require_POST
def lend_to_a_guest(request: MemberRequest, character_id: UUID) -> HttpResponse:
    return show_invitation(request, actions.lend_to_a_guest(request.member, character_id).pk)


@member_view
@require_POST
def give_back(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.give_back(request.member, character_id)
    return done(request)
