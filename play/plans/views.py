from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.links import link_to
from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.plans import actions, queries
from play.plans.calendar import calendar_for
from play.plans.forms import DetailsForm, MoveForm, PlanForm, ProxyForm, ReplyForm
from play.plans.models import Plan

TIMES_DIALOG = "plans/times.html"


@gm_view
@require_http_methods(["GET", "POST"])
def propose(request: MemberRequest) -> HttpResponse:
    gm = request.member
    form = bound(PlanForm, request, title=gm.campaign.name, like=queries.latest_plan(gm))
    if not form.is_bound:
        return dialog(
            request, form, title=_("Plan a session"), submit=_("Ask the table"), template=TIMES_DIALOG
        )
    cleaned(form)
    actions.propose(gm, times=form.times(), **form.details())
    return done(request, _("The players are being asked."))


@gm_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, plan_id: UUID) -> HttpResponse:
    plan = visible(Plan, request.member, plan_id)
    form = bound(DetailsForm, request, initial=DetailsForm.stored(plan))
    if not form.is_bound:
        return dialog(request, form, title=plan.title)
    actions.change_plan(request.member, plan_id, **cleaned(form))
    return done(request, _("The plan is saved."))


@gm_view
@require_http_methods(["GET", "POST"])
def move(request: MemberRequest, plan_id: UUID) -> HttpResponse:
    summary = queries.summary(request.member, visible(Plan, request.member, plan_id))
    form = bound(MoveForm, request, summary=summary)
    if not form.is_bound:
        intro = _("Everyone is asked afresh about a new time.")
        return dialog(request, form, title=_("Change the time"), intro=intro, template=TIMES_DIALOG)
    actions.change_times(request.member, plan_id, keep=cleaned(form)["keep"], add=form.times())
    return done(request, _("The plan is saved."))


@gm_view
@require_POST
def cancel(request: MemberRequest, plan_id: UUID) -> HttpResponse:
    actions.cancel(request.member, plan_id)
    return done(request, _("The session is called off."))


@gm_view
@require_POST
def settle(request: MemberRequest, time_id: UUID) -> HttpResponse:
    actions.settle(request.member, time_id)
    return done(request, _("The time is settled."))


@member_view
@require_POST
def answer(request: MemberRequest, time_id: UUID) -> HttpResponse:
    """The tray's item goes with its last answer, so a toast says what came of it."""
    plan = actions.answer(request.member, time_id, **cleaned(ReplyForm(request.POST)))
    summary = queries.summary(request.member, plan)
    if summary.settled and (place := summary.settled.place):
        full = _("Every seat is taken. You are number %(place)s on the waiting list.")
        return done(request, full % {"place": place})
    plans = queries.upcoming(request.member)
    if queries.to_lend(request.member, plans) and plans[0].plan == plan:
        return done(request, _("Your answer is in. You can lend your character under Sessions."))
    is_finished = all(each.reply for each in summary.open_times)
    return done(request, _("Your answer is in. You can change it under Sessions.") if is_finished else "")


@gm_view
@require_http_methods(["GET", "POST"])
def answer_for(request: MemberRequest, plan_id: UUID) -> HttpResponse:
    gm = request.member
    form = bound(ProxyForm, request, gm=gm, summary=queries.summary(gm, visible(Plan, gm, plan_id)))
    if not form.is_bound:
        return dialog(request, form, title=_("Answer for a player"))
    values = cleaned(form)
    actions.answer(gm, values["time"], reply=values["reply"], member_id=values["player"].pk)
    return done(request)


@member_view
@require_safe
def download(request: MemberRequest) -> HttpResponse:
    return calendar_for(request.member)


@member_view
@require_http_methods(["GET", "POST"])
def subscribe(request: MemberRequest) -> HttpResponse:
    """A GM who is looking through a player's eyes isn't shown that player's link."""
    member = request.member
    found = actions.make_feed(member) if request.method == "POST" else queries.feed_of(member)
    is_shown = found and not request.previewer
    link = link_to(request, f"{reverse('plans:feed')}?key={found.key}") if found and is_shown else None
    return dialog(request, None, title=_("Add to your calendar"), template="plans/calendar.html", link=link)


@member_view
@require_POST
def revoke(request: MemberRequest) -> HttpResponse:
    actions.revoke_feed(request.member)
    return done(request, _("The link no longer works."))


@require_safe
def feed(request: HttpRequest) -> HttpResponse:
    """The key is in the query, since Django logs the path of a request that fails."""
    response = calendar_for(queries.subscriber(request.GET.get("key", "")))
    response["X-Robots-Tag"] = "noindex"
    return response
