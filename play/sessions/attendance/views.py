from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.sessions.attendance import actions, queries
from play.sessions.attendance.forms import ChecklistForm, MarkForm

CHECKLIST = "sessions/checklist.html"


@gm_view
@require_http_methods(["GET", "POST"])
def take(request: MemberRequest) -> HttpResponse:
    lines = queries.checklist(request.member, starting=False)
    stored = {"present": [each.id for each in lines if each.is_ticked]}
    form = bound(ChecklistForm, request, lines=lines, initial=stored)
    if not form.is_bound:
        return dialog(request, form, title=_("Who’s here"), template=CHECKLIST, lines=lines)
    actions.set_attendance(request.member, **cleaned(form))
    return done(request)


@member_view
@require_POST
def mark(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.mark(request.member, character_id, **cleaned(MarkForm(request.POST)))
    return done(request)
