"""Who owes a roll."""

from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.models import Member
from play.rolls.models import OwedRoll, Owing


def owed_rolls(member: Member, *, character_id: UUID | None = None) -> list[dict[str, Any]]:
    """The member's own come first. What NPCs owe is the GM's business."""
    rows = OwedRoll.objects.visible_to(member).with_ancestors().filter(state=Owing.WAITING)
    if character_id:
        rows = rows.filter(character_id=character_id)
    if not member.is_gm:
        rows = rows.filter(Q(character__is_npc=False) | Q(character__owner=member))
    return sorted((owed_values(member, row) for row in rows), key=lambda owed: not owed["yours"])


def owed_values(member: Member, owed: OwedRoll) -> dict[str, Any]:
    return {
        "id": owed.pk,
        "character_id": owed.character_id,
        "who": owed.character.name,
        "trait": owed.trait,
        "reason": owed.reason or owed.trait,
        "difficulty": owed.difficulty,
        "important": owed.important,
        "yours": owed.is_editable_by(member),
    }
