from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import not_found, visible
from campaigns.log import reading
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from play.sessions import actions, queries
from play.sessions.attendance import queries as attendance
from play.sessions.attendance.forms import ChecklistForm
from play.sessions.attendance.views import CHECKLIST
from play.sessions.feats.queries import learners
from play.sessions.forms import LogFilter, TextForm, TitleForm
from play.sessions.models import GameSession, Purpose
from play.sessions.recap import draft_recap
from play.sessions.statistics import dice_statistics


@member_view
@require_safe
def session_list(request: MemberRequest) -> HttpResponse:
    return page(request, "sessions/list.html", queries.listed(request.member, page=request.GET.get("page")))


@member_view
@require_safe
def read(request: MemberRequest, session_id: UUID) -> HttpResponse:
    member = request.member
    session = visible(GameSession, member, session_id)
    filters = LogFilter(request.GET, member=member)
    wanted = cleaned(filters)
    character = wanted["character"]
    entries = queries.entries_in(session, kind=wanted["kind"])
    log = reading.page(member, entries, about=character and character.pk, before=wanted["before"], size=50)
    if wanted["before"]:
        return render(request, "sessions/session.html#entries", {"log": log})
    context = {
        "session": queries.in_full(member, session),
        "learners": [] if session.is_open else learners(member, session),
        "register": attendance.register(member, session),
        "filters": filters,
        "filtered_by": character and str(character.pk),
        "characters": queries.names_to_filter_by(member),
        "log": log,
        "dice": dice_statistics(member, session, **({"character": character} if character else {})),
    }
    return page(request, "sessions/session.html", context)


@member_view
@require_safe
def wrap_up(request: MemberRequest, session_id: UUID) -> HttpResponse:
    member = request.member
    session = visible(GameSession, member, session_id)
    shown = queries.in_full(member, session)
    party = learners(member, session)
    needs_draft = member.is_gm and not session.is_open and not shown.texts[Purpose.RECAP]
    context = {
        "session": shown,
        "uses_feats": member.rules.advancement == "feats",
        "learners": [each for each in party if each.lines],
        "unlucky": [each.name for each in party if not each.lines],
        "undecided": [
            f"{line.terms.skill} ({each.name})"
            for each in party
            for line in each.lines
            if line.flagged and not line.feat_id
        ],
        "draft": draft_recap(member, session) if needs_draft else "",
    }
    return page(request, "sessions/wrap_up.html", context)


@gm_view
@require_POST
def start(request: MemberRequest) -> HttpResponse:
    """The table's button asks who is here, unless that is plain. The checklist then posts back."""
    member = request.member
    lines = attendance.checklist(member, starting=True)
    if "ask" in request.POST and not attendance.is_a_full_table(lines):
        words = {"title": _("Who’s here"), "submit": _("Start the session")}
        return dialog(request, None, template=CHECKLIST, lines=lines, starting=True, **words)
    ticked = cleaned(ChecklistForm(request.POST, lines=lines)) if "ticked" in request.POST else {}
    actions.start_session(member, **cleaned(TitleForm(request.POST)), **ticked)
    return done(request)


@gm_view
@require_POST
def end(request: MemberRequest, session_id: UUID) -> HttpResponse:
    actions.end_session(request.member, session_id)
    wrap_up_url = reverse("sessions:wrap_up", args=[request.member.campaign_id, session_id])
    return done(request, go_to=f"{wrap_up_url}#content")


@gm_view
@require_POST
def reopen(request: MemberRequest, session_id: UUID) -> HttpResponse:
    actions.reopen_session(request.member, session_id)
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def rename(request: MemberRequest, session_id: UUID) -> HttpResponse:
    form = bound(
        TitleForm, request, initial={"title": visible(GameSession, request.member, session_id).title}
    )
    if not form.is_bound:
        return dialog(request, form, title=_("Name this session"))
    actions.rename_session(request.member, session_id, **cleaned(form))
    return done(request)


@member_view
@require_POST
def write(request: MemberRequest, session_id: UUID, purpose: str) -> HttpResponse:
    if purpose not in Purpose.values:
        raise not_found()
    actions.write_text(request.member, session_id, Purpose(purpose), **cleaned(TextForm(request.POST)))
    if "finish" in request.POST:
        return done(request, go_to=reverse("table:home", args=[request.member.campaign_id]))
    return done(request, _("Saved."))
