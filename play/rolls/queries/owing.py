"""Who owes a roll."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character
from characters.models.character import OUT_OF_TIME
from play.rolls.attempts import prepare
from play.rolls.models import OwedRoll, Owing
from play.rolls.owed import attempt_of, opponent_of


def owed_rolls(member: Member, *, character_id: UUID | None = None) -> list[dict[str, Any]]:
    """The member's own come first."""
    rows = _waiting(member.viewer, [character_id] if character_id else None)
    return sorted((owed_values(member, row) for row in rows), key=lambda owed: not owed["yours"])


def owed_json(member: Member, characters: Sequence[Character]) -> dict[UUID, dict[str, Any]]:
    listed: dict[UUID, dict[str, Any]] = {character.pk: {"owed": []} for character in characters}
    for owed in _waiting(member.viewer, listed):
        values = owed_values(member, owed)
        listed[owed.character_id]["owed"].append(
            {key: values[key] for key in ("id", "reason", "trait", "difficulty")}
        )
    return listed


@prepared
def _waiting(viewer: Viewer, character_ids: Collection[UUID] | None) -> QuerySet[OwedRoll]:
    """What NPCs owe is the GM's business."""
    rows = OwedRoll.objects.visible_to(viewer).with_ancestors().filter(state=Owing.WAITING)
    if character_ids is None:
        rows = rows.exclude(character__status__in=OUT_OF_TIME)
    else:
        rows = rows.filter(character__in=character_ids)
    return rows if viewer.is_gm else rows.filter(Q(character__is_npc=False) | OwedRoll.held_by(viewer))


def owed_values(member: Member, owed: OwedRoll) -> dict[str, Any]:
    return {
        "id": owed.pk,
        "character_id": owed.character_id,
        "kind": owed.kind,
        "who": owed.character.name,
        "trait": owed.trait,
        "either": levels_offered(member, owed),
        "reason": reason_for(member, owed),
        "difficulty": owed.difficulty,
        "important": owed.important,
        "yours": owed.is_editable_by(member),
    }


def reason_for(member: Member, owed: OwedRoll) -> str:
    """The opponent is named as it is read, since they may be hidden or revealed while it waits."""
    if owed.against and owed.against.is_visible_to(member):
        return _("Opposed roll, against %(name)s") % {"name": owed.against}
    other = opponent_of(owed, member)
    if other and (other.character is None or other.character.is_visible_to(member)):
        words = {"reason": owed.reason or _("Opposed roll"), "name": other.character or other.roller}
        return _("%(reason)s, against %(name)s") % words
    return owed.reason or owed.trait


def levels_offered(member: Member, owed: OwedRoll) -> list[tuple[str, int]]:
    """Each trait that the roll offers, at the level that this member knows it would be rolled at."""
    attempts = (attempt_of(owed, trait=each) for each in owed.either if owed.is_editable_by(member))
    return [(str(each.trait), prepare(each, member.rules, seen_by=member).check.level) for each in attempts]
