from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.sessions.feats import actions
from play.sessions.forms import SuccessForm


@member_view
@require_POST
def mark(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    return done(request, actions.mark_significant(request.member, roll_id))


@gm_view
@require_http_methods(["GET", "POST"])
def keep(request: MemberRequest, session_id: UUID) -> HttpResponse:
    form = bound(SuccessForm, request, member=request.member)
    if not form.is_bound:
        title = _("Record a success")
        return dialog(request, form, title=title, submit=_("Keep it"), template="sessions/success.html")
    actions.keep_success(request.member, session_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def drop(request: MemberRequest, feat_id: UUID) -> HttpResponse:
    actions.drop_success(request.member, feat_id)
    return done(request)
