from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.clock.countdowns import actions
from play.clock.countdowns.forms import CountdownForm, TickForm
from play.clock.models import Countdown

DIALOG = "clock/countdown.html"


@member_view
@require_http_methods(["GET", "POST"])
def start(request: MemberRequest) -> HttpResponse:
    form = bound(CountdownForm, request, member=request.member)
    if request.method == "POST":
        cleaned(form)
        actions.start_countdown(request.member, **form.terms())
        return done(request, _("The countdown is on the table."))
    return dialog(request, form, title=_("Start a countdown"), submit=_("Start"), template=DIALOG)


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, countdown_id: UUID) -> HttpResponse:
    countdown = editable(Countdown, request.member, countdown_id)
    form = bound(CountdownForm, request, member=request.member, initial=CountdownForm.stored(countdown))
    if request.method == "POST":
        cleaned(form)
        actions.change_countdown(request.member, countdown_id, **form.terms())
        return done(request, _("The countdown is saved."))
    return dialog(request, form, title=countdown.name, template=DIALOG, countdown_id=countdown_id)


@member_view
@require_POST
def tick(request: MemberRequest, countdown_id: UUID) -> HttpResponse:
    actions.tick(request.member, countdown_id, **cleaned(TickForm(request.POST)))
    return done(request)


@member_view
@require_POST
def remove(request: MemberRequest, countdown_id: UUID) -> HttpResponse:
    actions.remove_countdown(request.member, countdown_id)
    return done(request, _("The countdown is removed."))
