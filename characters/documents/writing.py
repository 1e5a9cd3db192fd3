"""From characters to JSON, as one member may see them."""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from campaigns.models import Audience, Member
from characters import registries
from characters.documents.schema import GearItem, TraitDetails
from characters.models import Character, Gear, Note, Pool, Trait
from characters.parts import parts_of
from characters.pools.kinds import is_used
from characters.wounds.queries import hurts
from rules import aspects, catalogues
from rules.sheets import SkillDifficulty, TraitKind

_UNRATED = (TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER)
_TRAIT_DEFAULTS = TraitDetails()
_GEAR_DEFAULTS = GearItem.model_construct(name="")


def documents_of(member: Member, characters: Sequence[Character]) -> dict[UUID, dict[str, Any]]:
    """The sheets alone, in the form that `create_character` takes."""
    ids = [each.pk for each in characters]
    traits, gear = parts_of(Trait, ids, seen_by=member), parts_of(Gear, ids, seen_by=member)
    notes, pools = parts_of(Note, ids, seen_by=member), parts_of(Pool, ids, seen_by=member)
    return {
        each.pk: {
            **_columns(each, member),
            **_traits(traits[each.pk], each),
            **_notes(notes[each.pk], member),
            "gear": [_departures(item, _GEAR_DEFAULTS, each) for item in gear[each.pk]],
            "pools": {pool.name: pool.amount for pool in pools[each.pk] if is_used(pool.kind, member.rules)},
        }
        for each in characters
    }


def replies_for(member: Member, characters: Sequence[Character]) -> list[dict[str, Any]]:
    """The sheets, with the state of play that other apps add."""
    replies = documents_of(member, characters)
    hurt = hurts(member, characters)
    for each in characters:
        replies[each.pk] |= {
            "id": each.pk,
            "status": each.status,
            "penalty": hurt[each.pk].penalty,
            "conditions": list(hurt[each.pk].conditions),
            "wounds": list(hurt[each.pk].wounds),
            "owed": [],
        }
    for extras in registries.on_characters_serialised:
        for pk, values in extras(member, characters).items():
            for key, value in values.items():
                held = replies[pk].get(key)
                replies[pk][key] = (
                    [*held, *(v for v in value if v not in held)] if isinstance(held, list) else value
                )
    return list(replies.values())


def reply_for(member: Member, character: Character) -> dict[str, Any]:
    return replies_for(member, [character])[0]


def _columns(character: Character, member: Member) -> dict[str, Any]:
    columns = {
        "name": character.name,
        "concept": character.concept,
        "scale": character.mass_scale,
        "strength_scale": character.strength_scale,
        "speed_scale": character.speed_scale,
        "size": character.size,
        "hidden": character.is_secret,
        "npc": character.is_npc,
    }
    if character.is_thing:
        columns |= {"thing": True, "shared": character.is_shared, "capacity": character.capacity}
    if member.is_gm:
        columns |= {name: getattr(character, name) for name in ("minor", "secret_numbers", "overall_level")}
    return columns


def _traits(traits: Sequence[Trait], character: Character) -> dict[str, Any]:
    def levels(kind: TraitKind) -> dict[str, int]:
        return {trait.name: trait.level or 0 for trait in traits if trait.kind == kind}

    details: dict[str, dict[str, Any]] = {}
    for trait in traits:
        found = _departures(trait, _TRAIT_DEFAULTS, character)
        if trait.kind not in _UNRATED:
            found.pop("level", None)
        elif (listed := catalogues.find(TraitKind(trait.kind), trait.name)) and listed.modifier:
            # Even at 0, or reading it back would restore the catalogue's.
            found["modifier"] = trait.modifier
        if found:
            details.setdefault(trait.kind, {})[trait.name] = found
    return {
        "attributes": levels(TraitKind.ATTRIBUTE),
        "skills": levels(TraitKind.SKILL),
        "passions": levels(TraitKind.PASSION),
        "skill_difficulty": {t.name: t.difficulty for t in traits if t.difficulty != SkillDifficulty.MOST},
        **{f"{kind}s": list(levels(kind)) for kind in _UNRATED},
        "aspects": {name: aspects.boxes_at(level) for name, level in levels(TraitKind.ASPECT).items()},
        "details": details,
    }


def _departures(row: Trait | Gear, defaults: BaseModel, character: Character) -> dict[str, Any]:
    """The fields that don't have their default."""
    hidden = row.is_secret and (row.kept_secret or not character.secret_numbers)
    values = {
        name: hidden if name == "hidden" else getattr(row, name) for name in type(defaults).model_fields
    }
    return {name: value for name, value in values.items() if value != getattr(defaults, name)}


def _notes(notes: Sequence[Note], member: Member) -> dict[str, str]:
    written = {"notes": _joined(note for note in notes if note.audience != Audience.GM)}
    if member.is_gm:
        written["gm_notes"] = _joined(note for note in notes if note.audience == Audience.GM)
    return written


def _joined(notes: Iterable[Note]) -> str:
    return "\n\n".join(f"{note.title}\n{note.text}" if note.title else note.text for note in notes)
