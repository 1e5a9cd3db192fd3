from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.models import Audience
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.dialogs import part_dialog
from characters.models import Note
from characters.notes import actions
from characters.notes.forms import NoteForm, TextForm
from characters.queries import managed


@member_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    managed(member, character_id)
    initial = {"audience": Audience.GM if member.is_gm else Audience.OWNER}
    form = bound(NoteForm, request, member=member, is_new=True, initial=initial)
    if not form.is_bound:
        return dialog(request, form, title=_("Add a note"), submit=_("Add"))
    actions.add_note(member, character_id, **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, note_id: UUID) -> HttpResponse:
    note = editable(Note, request.member, note_id)
    initial = {"title": note.title, "audience": note.audience}
    form = bound(NoteForm, request, member=request.member, is_new=False, initial=initial)
    if not form.is_bound:
        return part_dialog(request, form, note)
    actions.edit_note(request.member, note_id, **form.changes())
    return done(request)


@member_view
@require_POST
def write(request: MemberRequest, note_id: UUID) -> HttpResponse:
    clashed = actions.write_note(request.member, note_id, **cleaned(TextForm(request.POST)))
    return done(request, _("Someone else wrote here too. Both texts are kept.") if clashed else _("Saved."))


@member_view
@require_POST
def remove(request: MemberRequest, note_id: UUID) -> HttpResponse:
    actions.remove_note(request.member, note_id)
    return done(request, _("Removed."))
