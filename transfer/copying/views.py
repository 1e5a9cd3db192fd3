from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaigns.access import not_found, visible
from campaigns.web.members import MemberRequest, member_view
from characters.documents.writing import reply_for
from characters.models import Character
from characters.queries import party
from play.sessions.models import GameSession
from transfer import queries
from transfer.copying.party import party_csv
from transfer.copying.sessions import session_markdown
from transfer.copying.sheets import FORMS, written
from transfer.downloads import file_name, text_file


@require_GET
@member_view
def copy_sheet(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member, form = request.member, request.GET.get("form", "text")
    if form not in FORMS:
        raise not_found()
    character = visible(Character, member, character_id)
    document = reply_for(member, character)
    text = written(document, member.rules, form, queries.standing(member, [character])[character.pk])
    if "download" in request.GET:
        suffix, content_type = FORMS[form]
        return text_file(text, name=file_name(document["name"], suffix), content_type=content_type)
    context = {"text": text, "form": form, "name": document["name"], "character_id": character_id}
    return render(request, "transfer/copy.html", context)


@require_GET
@member_view
def party_table(request: MemberRequest) -> HttpResponse:
    member = request.member
    text = party_csv(queries.outlines(member, list(party(member))))
    return text_file(text, name=file_name(f"{member.campaign.name} party", "csv"), content_type="text/csv")


@require_GET
@member_view
def session_log(request: MemberRequest, session_id: UUID) -> HttpResponse:
    session = visible(GameSession, request.member, session_id)
    text = session_markdown(request.member, session)
    return text_file(text, name=file_name(str(session), "md"), content_type="text/markdown")
