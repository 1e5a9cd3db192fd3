from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.clock import jobs
from play.clock.downtime import actions
from play.clock.downtime.forms import AnswerForm, PlanForm
from play.clock.models import Downtime
from play.clock.views import move_clock
from play.rolls.queries.choices import trait_names


@member_view
@require_http_methods(["GET", "POST"])
def plan(request: MemberRequest) -> HttpResponse:
    form = bound(PlanForm, request, member=request.member)
    if request.method == "POST":
        values = cleaned(form)
        actions.plan_downtime(
            request.member,
            values["character"].pk,
            text=values["text"],
            minutes=values["count"] * values["unit"],
            private=values["private"],
        )
        return done(request, _("It is in the GM's tray."))
    return dialog(request, form, title=_("Plan downtime"), submit=_("Tell the GM"))


@member_view
@require_POST
def withdraw(request: MemberRequest, downtime_id: UUID) -> HttpResponse:
    actions.withdraw(request.member, downtime_id)
    return done(request, _("Withdrawn."))


@gm_view
@require_http_methods(["GET", "POST"])
def answer(request: MemberRequest, downtime_id: UUID) -> HttpResponse:
    member = request.member
    asked = visible(Downtime, member, downtime_id)
    form = bound(AnswerForm, request, member=member, plan=asked)
    if request.method == "POST":
        cleaned(form)
        actions.answer(member, downtime_id, **form.terms())
        return done(request, _("Answered."))
    return dialog(
        request,
        form,
        title=_("%(name)s's downtime") % {"name": asked.character},
        intro=asked.text,
        submit=_("Answer"),
        template="clock/answer.html",
        trait_names=trait_names(member, [asked.character]),
    )


@gm_view
@require_POST
def spend(request: MemberRequest) -> HttpResponse:
    return move_clock(request, jobs.DOWNTIME, actions.spend_downtime)
