"""Characters as the rules take them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Member
from characters.models import Character, Effect, Gear, Trait
from rules.sheets import Sheet


def sheets_of(characters: Iterable[Character], *, seen_by: Member | None = None) -> dict[UUID, Sheet]:
    """The whole truth, for the rules; or only what one member may see, for a screen."""
    by_id = {character.pk: character for character in characters}
    traits, gear, effects = (
        by_character(by_id.values(), model.objects.visible_to(seen_by) if seen_by else model.objects.all())
        for model in (Trait, Gear, Effect)
    )
    return {
        pk: sheet_from(each, traits[pk], gear[pk], effects[pk], seen_by=seen_by) for pk, each in by_id.items()
    }


def sheet_from(
    character: Character,
    traits: Iterable[Trait],
    gear: Iterable[Gear],
    effects: Iterable[Effect],
    *,
    seen_by: Member | None = None,
) -> Sheet:
    """For a caller that has the rows already."""
    return Sheet(
        name=character.name,
        mass_scale=character.mass_scale,
        strength_scale=character.strength_scale,
        speed_scale=character.speed_scale,
        traits=tuple(trait.snapshot() for trait in traits),
        gear=tuple(item.snapshot() for item in gear),
        effects=tuple(effect.snapshot() for effect in effects),
        is_npc=character.is_npc,
        minor=character.minor,
        overall_level=character.overall_level if seen_by is None or seen_by.is_gm else None,
        id=str(character.pk),
    )


def sheet_of(character: Character, *, seen_by: Member | None = None) -> Sheet:
    return sheets_of([character], seen_by=seen_by)[character.pk]


def by_character(characters: Iterable[Character], rows: QuerySet[Any]) -> dict[UUID, list[Any]]:
    parts = defaultdict(list)
    for row in rows.filter(character_id__in=[character.pk for character in characters]):
        parts[row.character_id].append(row)
    return parts
