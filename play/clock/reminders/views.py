from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.clock.models import Reminder
from play.clock.reminders import actions
from play.clock.reminders.forms import ReminderForm

DIALOG = "clock/reminder.html"


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(ReminderForm, request, campaign=request.member.campaign)
    if request.method == "POST":
        cleaned(form)
        actions.set_reminder(request.member, **form.terms())
        return done(request, _("The reminder is set."))
    return dialog(request, form, title=_("Set a reminder"), submit=_("Set it"), template=DIALOG)


@gm_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, reminder_id: UUID) -> HttpResponse:
    reminder = editable(Reminder, request.member, reminder_id)
    form = bound(ReminderForm, request, campaign=request.member.campaign, reminder=reminder)
    if request.method == "POST":
        cleaned(form)
        actions.change_reminder(request.member, reminder_id, **form.terms())
        return done(request, _("The reminder is set."))
    return dialog(request, form, title=_("Change the reminder"), template=DIALOG, reminder_id=reminder_id)


@gm_view
@require_POST
def remove(request: MemberRequest, reminder_id: UUID) -> HttpResponse:
    actions.remove_reminder(request.member, reminder_id)
    return done(request, _("The reminder is removed."))
