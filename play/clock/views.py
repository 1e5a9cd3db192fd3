from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.clock import actions, forms, queries
from play.clock.alarms import on_activities_listed
from rules.clock import duration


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
        return time_passed(request, actions.advance_clock(request.member, minutes, **how))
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
    return time_passed(request, actions.go_on(request.member, **cleaned(forms.GoOnForm(request.POST))))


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


def time_passed(request: MemberRequest, minutes: int) -> HttpResponse:
    words = {"span": duration(minutes), "names": "; ".join(map(str, queries.rung_now(request.member)))}
    told = _("Time passes: %(span)s. Reminder: %(names)s") if words["names"] else _("Time passes: %(span)s.")
    return done(request, told % words)
