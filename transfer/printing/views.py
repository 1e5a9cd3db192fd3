from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaigns.access import visible
from campaigns.house_rules.queries import reference
from campaigns.log import reading
from campaigns.web.members import MemberRequest, member_view
from characters.models import Character
from characters.queries import party as party_of
from play.sessions import queries as sessions
from play.sessions.models import GameSession
from transfer.printing import queries


def _paper(request: MemberRequest, name: str, **context: Any) -> HttpResponse:
    return render(
        request, f"transfer/print/{name}.html", context | {"rungs": queries.rungs(request.member.rules)}
    )


@require_GET
@member_view
def sheet(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = visible(Character, request.member, character_id)
    return _paper(request, "sheet", **queries.papers(request.member, [character])[0])


@require_GET
@member_view
def blank_sheet(request: MemberRequest) -> HttpResponse:
    return _paper(request, "blank", **queries.blank(request.member.rules))


@require_GET
@member_view
def party(request: MemberRequest) -> HttpResponse:
    characters = list(party_of(request.member)[: queries.MAX_CARDS])
    papers = queries.papers(request.member, characters)
    return _paper(request, "party", papers=papers, size=queries.type_size(papers))


@require_GET
@member_view
def bestiary(request: MemberRequest) -> HttpResponse:
    creatures = queries.bestiary(request.member).filter(
        name__icontains=request.GET.get("q", "").replace("\0", "")
    )
    shown = list(creatures[: queries.MAX_CARDS])
    more = creatures.count() - len(shown)
    return _paper(request, "bestiary", papers=queries.papers(request.member, shown), more=more)


@require_GET
@member_view
def rules(request: MemberRequest) -> HttpResponse:
    return _paper(request, "rules", groups=reference(request.member.rules))


@require_GET
@member_view
def session(request: MemberRequest, session_id: UUID) -> HttpResponse:
    member, found = request.member, visible(GameSession, request.member, session_id)
    log = (
        reading.visible_to(member, sessions.entries_in(found), oldest_first=True)
        if "log" in request.GET
        else ()
    )
    entries = [entry for entry in log if not entry.undone and entry.kind != "undo"]
    return _paper(request, "session", session=sessions.in_full(member, found), entries=entries)
