"""Changes to the head of a sheet: its name, Scale and portrait."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.access import editable, require_gm
from campaigns.changes import column
from campaigns.journal import journal
from campaigns.models import Audience, Member, UndoBy
from characters import editing
from characters.models import Character
from characters.registries import refuse_if_locked

SCALES = frozenset({"mass_scale", "strength_scale", "speed_scale"})
GMS_FIELDS = frozenset({"overall_level", "minor", "in_scene"})


def edit_character(actor: Member, character_id: UUID, **values: Any) -> None:
    with journal(actor, "character.edited", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if GMS_FIELDS & values.keys():
            require_gm(actor)
        if SCALES & values.keys():
            refuse_if_locked(actor, character)
        changed = {name: value for name, value in values.items() if getattr(character, name) != value}
        old = character.name
        entry.update(character, **changed)
        if changed.pop("name", None):
            editing.record(
                entry, _("%(old)s is now called %(new)s.") % {"old": old, "new": character}, about=character
            )
        if changed:
            fields = ", ".join(str(column(character, name).verbose_name) for name in changed)
            entry.describe(
                _("%(name)s: changed %(fields)s.") % {"name": character, "fields": fields},
                about=character,
                audience=Audience.GM if GMS_FIELDS & changed.keys() else Audience.TABLE,
            )


def set_portrait(actor: Member, character_id: UUID, picture: pictures.Encoded | None) -> None:
    with journal(actor, "character.portrait", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if picture or character.portrait_id:
            entry.update(character, portrait=pictures.store(entry, picture) if picture else None)
            wording = _("%(name)s has a new portrait.") if picture else _("%(name)s: removed the portrait.")
            editing.record(entry, wording % {"name": character}, about=character)
