from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from rules.errors import Refused
from transfer.importing import characters, mending, notes, previews, uploads
from transfer.importing.actions.characters import import_characters
from transfer.importing.actions.notes import import_notes
from transfer.importing.forms import (
    CharactersForm,
    CorrectionForm,
    DestinationForm,
    MoveForm,
    NoteForm,
    WordsForm,
)
from transfer.models import Upload
from transfer.readers.pieces import Role


def _to_preview(request: MemberRequest, upload_id: UUID) -> HttpResponse:
    return done(request, go_to=reverse("transfer:preview", args=[request.member.campaign_id, upload_id]))


@require_POST
@member_view
def read_characters(request: MemberRequest) -> HttpResponse:
    form = bound(CharactersForm, request, rules=request.member.rules)
    return _to_preview(request, characters.read_characters(request.member, **cleaned(form)).pk)


@require_POST
@gm_view
def read_notes(request: MemberRequest) -> HttpResponse:
    files = {str(file.name): file.file for file in request.FILES.getlist("notes") if file.file}
    if not files:
        raise Refused(_("Choose a ZIP of your vault, or some Markdown, Word or HTML files."))
    return _to_preview(request, notes.read_vault(request.member, files).pk)


@require_GET
@member_view
def preview(request: MemberRequest, upload_id: UUID) -> HttpResponse:
    upload = uploads.upload_of(request.member, upload_id)
    context = previews.preview(request.member, upload)
    context["words_form"] = WordsForm(words=previews.strange_words(upload), rules=request.member.rules)
    template = "transfer/preview.html#list" if request.htmx else "transfer/preview.html"
    return render(request, template, context | {"form": DestinationForm()})


def _changed(request: MemberRequest) -> HttpResponse:
    """No journal entry invalidates a preview, so the reply itself asks it to refresh."""
    response = done(request)
    response["HX-Trigger"] = "corrected"
    return response


@require_http_methods(["GET", "POST"])
@member_view
def correct(request: MemberRequest, upload_id: UUID, position: int) -> HttpResponse:
    member = request.member
    candidate = uploads.candidate_of(member, upload_id, position)
    is_note = candidate.upload.kind == Upload.Kind.NOTES
    if is_note:
        form = bound(NoteForm, request, initial=uploads.document_of(candidate))
    else:
        form = bound(
            CorrectionForm, request, draft=characters.draft_of(candidate, member), rules=member.rules
        )
    if request.method == "GET":
        template = "shell/dialog.html" if is_note else "transfer/correct.html"
        return dialog(request, form, title=_("Correct %s") % form.initial["name"], template=template)
    if is_note:
        notes.correct_note(candidate, **cleaned(form))
    else:
        characters.correct_character(member, candidate, **cleaned(form))
    return _changed(request)


@require_http_methods(["GET", "POST"])
@member_view
def piece(request: MemberRequest, upload_id: UUID, start: int) -> HttpResponse:
    member = request.member
    found = mending.piece_of(uploads.upload_of(member, upload_id), start)
    is_heading = found["role"] == Role.HEADING
    form = bound(MoveForm, request, is_heading=is_heading, rules=member.rules)
    if request.method == "GET":
        title = _("What stands under this heading?") if is_heading else _("What is this?")
        return dialog(request, form, title=title, template="transfer/piece.html", piece=found)
    if "split" in request.POST:
        mending.split_character(member, upload_id, start)
    else:
        mending.move_piece(member, upload_id, start, **cleaned(form))
    return _changed(request)


@require_POST
@member_view
def join(request: MemberRequest, upload_id: UUID, start: int) -> HttpResponse:
    mending.join_character(request.member, upload_id, start)
    return _changed(request)


@require_POST
@member_view
def words(request: MemberRequest, upload_id: UUID) -> HttpResponse:
    offered = previews.strange_words(uploads.upload_of(request.member, upload_id))
    form = bound(WordsForm, request, words=offered, rules=request.member.rules)
    mending.map_words(request.member, upload_id, **cleaned(form))
    return _changed(request)


@require_POST
@member_view
def leave_out(request: MemberRequest, upload_id: UUID, position: int) -> HttpResponse:
    uploads.leave_out(request.member, upload_id, position, left_out="back" not in request.POST)
    return _changed(request)


@require_POST
@member_view
def discard(request: MemberRequest, upload_id: UUID) -> HttpResponse:
    uploads.discard(request.member, upload_id)
    return done(request, go_to=reverse("transfer:home", args=[request.member.campaign_id]))


@require_POST
@member_view
def confirm(request: MemberRequest, upload_id: UUID) -> HttpResponse:
    member = request.member
    if uploads.upload_of(member, upload_id).kind == Upload.Kind.NOTES:
        if not (count := import_notes(member, upload_id)):
            return done(
                request,
                _("No article has changed."),
                go_to=reverse("world:contents", args=[member.campaign_id]),
            )
        message, route = ngettext("Imported %s article.", "Imported %s articles.", count), "world:contents"
    else:
        choices = cleaned(DestinationForm(request.POST)) if member.is_gm else {}
        made = import_characters(member, upload_id, **choices)
        if (count := len(made)) == 1:
            return done(request, go_to=reverse("characters:sheet", args=[member.campaign_id, made[0].pk]))
        message = ngettext("Imported %s character.", "Imported %s characters.", count)
        route = "world:bestiary" if choices.get("destination") == "bestiary" else "characters:list"
    return done(request, message % count, go_to=reverse(route, args=[member.campaign_id]))
