from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.building.sizes import in_words
from characters.models import Character
from characters.registries import refuse_if_locked


def resize(actor: Member, character_id: UUID, **columns: Any) -> None:
    with journal(actor, "character.resized", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        refuse_if_locked(actor, character)
        entry.update(character, **columns)
        size = in_words(character, actor.rules)
        entry.describe(_("%(name)s is now: %(size)s.") % {"name": character, "size": size}, about=character)
