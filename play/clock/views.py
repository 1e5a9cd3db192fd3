from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.jobs.views import can_follow, follow
from campaigns.long_work.rehearsal import TooLong, briefly
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.clock import actions, forms, jobs, queries
from play.clock.alarms import on_activities_listed
from rules.errors import Refused


@member_view
@require_safe
def game_time(request: MemberRequest) -> HttpResponse:
    return render(request, "clock/page.html")


@gm_view
@require_http_methods(["GET", "POST"])
def calendar(request: MemberRequest) -> HttpResponse:
    member = request.member
    form = bound(forms.CalendarForm, request, initial=forms.CalendarForm.stored(member.campaign))
    if request.method == "POST":
        cleaned(form)
        actions.set_calendar(member, form.calendar())
        return done(request, _("The date is set."))
    intro = _("Say what the date is now. No time passes.")
    return dialog(request, form, title=_("Set the date"), intro=intro, template="clock/calendar.html")


@gm_view
@require_POST
def drop_calendar(request: MemberRequest) -> HttpResponse:
    actions.set_calendar(request.member, None)
    return done(request, _("The clock counts days again."))


@gm_view
@require_http_methods(["GET", "POST"])
def advance(request: MemberRequest) -> HttpResponse:
    activities = [name for listed in on_activities_listed for name in listed(request.member.campaign)]
    form = bound(forms.AdvanceForm, request)
    form.offer(activities)
    if request.method == "POST":
        values = cleaned(form)
        minutes = values["count"] * values["unit"]
        how = {"rolling": values["rolling"], "activity": values.get("activity", "")}
        return move_clock(request, jobs.ADVANCE, actions.advance_clock, minutes=minutes, **how)
    reply = dialog(
        request,
        form,
        title=_("Let time pass"),
        submit=_("Advance"),
        intro=_("Healing and timed effects fall due in order. One undo takes it all back."),
        template="clock/advance.html",
        at_risk=queries.facing_infection(request.member),
    )
    # The form for care leads back here, and is aimed at itself.
    reply["HX-Retarget"], reply["HX-Reswap"] = "#dialog", "innerHTML"
    return reply


@gm_view
@require_POST
def go_on(request: MemberRequest) -> HttpResponse:
    return move_clock(request, jobs.GO_ON, actions.go_on, **cleaned(forms.GoOnForm(request.POST)))


@gm_view
@require_http_methods(["GET", "POST"])
def care(request: MemberRequest) -> HttpResponse:
    member = request.member
    form = bound(forms.CareForm, request, people=queries.convalescents(member), rules=member.rules)
    if request.method == "POST":
        cleaned(form)
        actions.set_care(member, form.choices())
        if "then_advance" in request.GET:
            return redirect("clock:advance", member.campaign_id)
        return done(request, _("Care is set."))
    return dialog(
        request,
        form,
        title=_("Care and surroundings"),
        template="clock/care.html",
        **queries.care_notes(member),
    )


def move_clock(request: MemberRequest, kind: str, action: jobs.Action, **arguments: Any) -> HttpResponse:
    """Most advances are over in a moment. One that isn't is taken back, and begun again as a job."""
    member = request.member
    if not can_follow(request):
        return time_passed(request, action(member, **arguments))
    if job := jobs.under_way(member):
        if (job.kind, job.arguments["arguments"]) != (kind, arguments):
            raise Refused(_("Time is still passing. Wait for the clock to get there."))
        return follow(request, job)
    try:
        with briefly():
            return time_passed(request, action(member, **arguments))
    except TooLong:
        return follow(request, jobs.start(member, kind, arguments))


def time_passed(request: MemberRequest, minutes: int) -> HttpResponse:
    return done(request, jobs.in_words(request.member, minutes))
