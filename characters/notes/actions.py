from uuid import UUID

from campaigns.access import editable, require_gm
from campaigns.journal import journal
from campaigns.models import Audience, Member, UndoBy
from campaigns.texts import keep_both, version_of
from characters import editing
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Note
from characters.queries import managed


def add_note(
    actor: Member, character_id: UUID, *, text: str, title: str = "", audience: str = Audience.OWNER
) -> Note:
    with journal(actor, "note.added", undo_by=UndoBy.ACTOR) as entry:
        character = managed(actor, character_id)
        if audience == Audience.GM:
            require_gm(actor)
        require_room(Note.objects.visible_to(actor).filter(character=character), MAX_OTHER_PARTS)
        note = entry.create(Note, character=character, title=title, text=text, audience=audience)
        editing.describe_new(entry, note)
        return note


def write_note(actor: Member, note_id: UUID, *, text: str, version: str) -> bool:
    """Save the text that was typed over `version`. True if another's edit came first, and both were kept."""
    with journal(actor, "note.written", undo_by=UndoBy.ACTOR) as entry:
        note = editable(Note, actor, note_id)
        kept = keep_both(note.text, typed=text, version=version, editor=actor.name)
        if version_of(kept) == version_of(note.text):
            return False
        editing.revise(entry, note, {"text": kept})
        return version_of(kept) != version_of(text)


def edit_note(actor: Member, note_id: UUID, **values: str) -> None:
    """Change its title, or who it is for."""
    with journal(actor, "note.edited", undo_by=UndoBy.ACTOR) as entry:
        note = editable(Note, actor, note_id)
        if values.get("audience") == Audience.GM:
            require_gm(actor)
        editing.revise(entry, note, values)


def remove_note(actor: Member, note_id: UUID) -> None:
    with journal(actor, "note.removed", undo_by=UndoBy.ACTOR) as entry:
        editing.remove(entry, editable(Note, actor, note_id))
