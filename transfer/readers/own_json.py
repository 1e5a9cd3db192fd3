"""Penuche's own character JSON, as the API gives it and a sheet copies it out."""

from typing import Any

from pydantic import BaseModel, ValidationError

from characters.documents.schema import CharacterIn, GearItem, TraitDetails
from rules.aspects import level_with
from rules.sheets import SkillDifficulty, Trait, TraitKind
from transfer.readers.decoding import storable
from transfer.readers.documents import level, mapping, number, sequence, shown, words
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.vocabulary import difficulty_called

_RATED = {"attributes": TraitKind.ATTRIBUTE, "skills": TraitKind.SKILL, "passions": TraitKind.PASSION}
_LISTED = {"gifts": TraitKind.GIFT, "faults": TraitKind.FAULT, "powers": TraitKind.POWER}
_PASSED_ON = ("size", "npc", "minor", "secret_numbers", "overall_level")
#: Worked out afresh for the new character, or about an earlier reading.
_IGNORED = ("id", "status", "penalty", "conditions", "owed", "budget", "unread", "remarks")


def read_character(draft: ParsedCharacter, document: dict[str, Any], filler: Filler) -> None:
    """Whatever is left of the document at the end is listed as unread."""
    rest = {name: value for name, value in document.items() if name not in _IGNORED}
    draft.is_own_json = True
    draft.name, draft.concept = words(rest.pop("name", "")), words(rest.pop("concept", ""))
    draft.scale, draft.strength_scale, draft.speed_scale = (
        number(draft, name, rest.pop(name, None)) for name in ("scale", "strength_scale", "speed_scale")
    )
    draft.hidden = words(rest.pop("hidden", "")).lower() in ("true", "1", "yes")
    draft.gm_notes = _prose(rest, "gm_notes")
    draft.notes.extend(filter(None, [_prose(rest, "notes")]))
    draft.extras = _valid(draft, CharacterIn, {name: rest.pop(name) for name in _PASSED_ON if name in rest})
    _traits(draft, rest, filler)
    for item in sequence(draft, "gear", rest.pop("gear", None)):
        _gear(draft, item)
    for name, value in _members(rest, "pools").items():
        if (amount := number(draft, name, value)) is not None:
            draft.pools[name] = amount
    for name in filter(None, map(words, sequence(draft, "wounds", rest.pop("wounds", None)))):
        draft.wounds[name] = draft.wounds.get(name, 0) + 1
    draft.unread.extend(shown(name, value) for name, value in rest.items() if value)


def _prose(rest: dict[str, Any], label: str) -> str:
    return storable(rest.pop(label)).strip() if isinstance(rest.get(label), str) else ""


def _members(rest: dict[str, Any], label: str) -> dict[str, Any]:
    found = rest.pop(label) if isinstance(rest.get(label), dict) else {}
    return {words(name): value for name, value in found.items()}


def _valid(draft: ParsedCharacter, schema: type[BaseModel], values: dict[str, Any]) -> dict[str, Any]:
    """The values that the API would take. One bad field costs only itself."""
    kept = {}
    for name, value in values.items():
        try:
            value = storable(value) if isinstance(value, str) else value
            kept[name] = getattr(schema.model_validate({"name": "x", name: value}), name)
            if name not in schema.model_fields:
                raise AttributeError(name)
        except (ValidationError, AttributeError):
            kept.pop(name, None)
            draft.unread.append(shown(name, value))
    return kept


def _traits(draft: ParsedCharacter, rest: dict[str, Any], filler: Filler) -> None:
    difficulties, details = _members(rest, "skill_difficulty"), _members(rest, "details")

    def add(kind: TraitKind, name: str, value: Any, own: dict[str, Any]) -> None:
        listed = details.get(kind) if isinstance(details.get(kind), dict) else {}
        more = _valid(draft, TraitDetails, mapping((listed or {}).get(name)) | own)
        value = more.pop("level", None) if value is None else value
        found = level(draft, name, value, filler) if value is not None or kind in _RATED.values() else None
        stated = difficulties.get(name) if kind is TraitKind.SKILL else None
        difficulty = difficulty_called(words(stated))
        if stated and not difficulty:
            draft.unread.append(shown(name, stated))
        if found or kind not in _RATED.values():
            third = more.pop("third", found.third if found else 0)
            trait = Trait(
                kind, name, found.value if found else None, third, difficulty or SkillDifficulty.MOST
            )
            draft.add(trait, shown(name, value))
            draft.details.setdefault((kind, name), more)

    for label, kind in _RATED.items():
        for name, value in _members(rest, label).items():
            add(kind, name, value, {})
    for name, boxes in _members(rest, "aspects").items():
        add(TraitKind.ASPECT, name or "?", level_with(number(draft, name, boxes) or 1), {})
    for label, kind in _LISTED.items():
        for item in sequence(draft, label, rest.pop(label, None)):
            own = mapping(item)
            if name := words(own.pop("name", item)):
                add(kind, name, None, own)
            else:
                draft.unread.append(shown(label, item))


def _gear(draft: ParsedCharacter, item: Any) -> None:
    values = mapping(item)
    if name := words(values.pop("name", item)):
        draft.carry(name)
        draft.gear[-1] |= _valid(draft, GearItem, values)
    else:
        draft.unread.append(shown("gear", item))
