"""Characters as the rules take them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.batches import in_batches
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character, Effect, Gear, Trait
from characters.parts import parts_of
from rules import sheets
from rules.sheets import Sheet

#: All that a trait's snapshot is made from, but for `requires`.
_COLUMNS = (
    *("id", "audience", "kind", "name", "level", "third", "difficulty", "group", "modifier", "applies_to"),
    *("odf", "ddf", "weight", "detection"),
)


def sheets_of(characters: Iterable[Character], *, seen_by: Member | None = None) -> dict[UUID, Sheet]:
    """The whole truth, for the rules; or only what one member may see, for a screen."""
    by_id = {character.pk: character for character in characters}
    traits = defaultdict(list)
    for some in in_batches(by_id):
        for row in _stored_traits(seen_by.viewer if seen_by else None, some):
            traits[row[0]].append(_trait_from(row[1:]))
    gear, effects = parts_of(Gear, by_id, seen_by=seen_by), parts_of(Effect, by_id, seen_by=seen_by)
    return {
        pk: replace(sheet_from(each, (), gear[pk], effects[pk], seen_by=seen_by), traits=tuple(traits[pk]))
        for pk, each in by_id.items()
    }


@prepared
def _stored_traits(viewer: Viewer | None, character_ids: Collection[UUID]) -> QuerySet[Trait, Any]:
    rows = Trait.objects.visible_to(viewer) if viewer else Trait.objects.all()
    requires = Cast("requires", TextField())
    return rows.filter(character__in=character_ids).values_list("character_id", requires, *_COLUMNS)


@lru_cache(maxsize=8192)
def _trait_from(stored: tuple[Any, ...]) -> sheets.Trait:
    """Making models of a fight's traits would be a third of its time. The row is the key: none is stale."""
    requires, *values = stored
    return Trait(requires=json.loads(requires), **dict(zip(_COLUMNS, values, strict=True))).snapshot()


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
        is_npc=character.follows_npc_rules,
        is_thing=character.is_thing,
        minor=character.minor,
        overall_level=character.overall_level_for(seen_by) if seen_by else character.overall_level,
        id=str(character.pk),
    )


def sheet_of(character: Character, *, seen_by: Member | None = None) -> Sheet:
    return sheets_of([character], seen_by=seen_by)[character.pk]


def as_seen_by(member: Member, character: Character, whole: Sheet) -> Sheet:
    """For a caller that has the whole truth. Most sheets hold no secret, and needn't be read again."""
    if member.is_gm:
        return whole
    parts: list[sheets.Trait | sheets.Gear | sheets.Effect] = [*whole.traits, *whole.gear, *whole.effects]
    if any(part.secret for part in parts) or not character.is_visible_to(member):
        return sheet_of(character, seen_by=member)
    return replace(whole, overall_level=character.overall_level_for(member))
