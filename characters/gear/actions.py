from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters import editing
from characters.gear.queries import as_listed
from characters.limits import MAX_GEAR, require_room
from characters.models import Character, Gear


def add_gear(actor: Member, character_id: UUID | None, *, name: str, **values: Any) -> Gear:
    """With no character it goes in the stash. A listed item brings its numbers, where none were given."""
    with journal(actor, "gear.added", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id) if character_id else None
        require_room(Gear.objects.visible_to(actor).filter(character=character), MAX_GEAR)
        values = as_listed(name, actor.rules) | values | {"name": name}
        gear = entry.create(Gear, character=character, audience=editing.audience_for(character), **values)
        editing.describe_new(entry, gear)
        return gear


def edit_gear(actor: Member, gear_id: UUID, **values: Any) -> None:
    with journal(actor, "gear.edited", undo_by=UndoBy.ACTOR) as entry:
        gear = editable(Gear, actor, gear_id)
        in_use = values.pop("in_use", gear.in_use)
        editing.revise(entry, gear, values)
        if in_use != gear.in_use:
            entry.update(gear, in_use=in_use)
            wording = _("%(name)s takes up %(gear)s.") if in_use else _("%(name)s puts away %(gear)s.")
            editing.record(entry, wording % {"name": editing.holder_of(gear), "gear": gear}, about=gear)


def remove_gear(actor: Member, gear_id: UUID) -> None:
    with journal(actor, "gear.removed", undo_by=UndoBy.ACTOR) as entry:
        editing.remove(entry, editable(Gear, actor, gear_id))
