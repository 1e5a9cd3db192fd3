"""Characters as the rules take them."""

from collections.abc import Iterable
from uuid import UUID

from campaigns.models import Member
from characters.models import Character, Effect, Gear, Trait
from characters.parts import parts_of
from rules.sheets import Sheet


def sheets_of(characters: Iterable[Character], *, seen_by: Member | None = None) -> dict[UUID, Sheet]:
    """The whole truth, for the rules; or only what one member may see, for a screen."""
    by_id = {character.pk: character for character in characters}
    traits, gear = parts_of(Trait, by_id, seen_by=seen_by), parts_of(Gear, by_id, seen_by=seen_by)
    effects = parts_of(Effect, by_id, seen_by=seen_by)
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
        is_npc=character.follows_npc_rules,
        is_thing=character.is_thing,
        minor=character.minor,
        overall_level=character.overall_level_for(seen_by) if seen_by else character.overall_level,
        id=str(character.pk),
    )


def sheet_of(character: Character, *, seen_by: Member | None = None) -> Sheet:
    return sheets_of([character], seen_by=seen_by)[character.pk]
