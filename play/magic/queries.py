from typing import Any
from uuid import UUID

from campaigns.models import Member
from play.magic.models import Petition


def waiting(member: Member, *, character_id: UUID | None = None) -> list[dict[str, Any]]:
    found = Petition.objects.visible_to(member).with_ancestors()
    return [
        {
            "id": each.pk,
            "kind": each.kind,
            "goal": each.goal,
            "name": each.character.name,
            "who": each.character_id,
        }
        for each in (found.filter(character=character_id) if character_id else found)
        if each.is_editable_by(member)
    ]
