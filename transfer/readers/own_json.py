"""Penuche's own character JSON, as the API gives it and a sheet copies it out."""

from typing import Any

from rules.sheets import Gear, SkillDifficulty, Trait, TraitKind
from transfer.readers.decoding import storable
from transfer.readers.documents import level, mapping, number, sequence, shown, words
from transfer.readers.drafts import Draft
from transfer.readers.filling import Filler
from transfer.readers.vocabulary import difficulty_called

_RATED = {"attributes": TraitKind.ATTRIBUTE, "skills": TraitKind.SKILL}
_LISTED = {
    "gifts": TraitKind.GIFT,
    "faults": TraitKind.FAULT,
    "powers": TraitKind.POWER,
    "aspects": TraitKind.ASPECT,
}
#: Worked out afresh for the new character, or about an earlier reading.
_IGNORED = ("id", "penalty", "conditions", "owed", "budget", "unread", "remarks")


def read_character(draft: Draft, document: dict[str, Any], filler: Filler) -> None:
    rest = {name: value for name, value in document.items() if name not in _IGNORED}
    draft.name, draft.concept = words(rest.pop("name", "")), words(rest.pop("concept", ""))
    draft.scale, draft.strength_scale, draft.speed_scale = (
        number(draft, name, rest.pop(name, None)) for name in ("scale", "strength_scale", "speed_scale")
    )
    draft.hidden = words(rest.pop("hidden", "")).lower() in ("true", "1", "yes")
    draft.gm_notes = _prose(draft, rest, "gm_notes")
    draft.notes.extend(filter(None, [_prose(draft, rest, "notes")]))
    _traits(draft, rest, filler)
    for item in sequence(draft, "gear", rest.pop("gear", None)):
        _gear(draft, item)
    for name, value in _members(draft, rest, "pools").items():
        if (amount := number(draft, name, value)) is not None:
            draft.pools[name] = amount
    for name in filter(None, map(words, sequence(draft, "wounds", rest.pop("wounds", None)))):
        draft.wounds[name] = draft.wounds.get(name, 0) + 1
    draft.unread.extend(shown(name, value) for name, value in rest.items() if value)


def _prose(draft: Draft, rest: dict[str, Any], label: str) -> str:
    return storable(rest.pop(label)).strip() if isinstance(rest.get(label), str) else ""


def _members(draft: Draft, rest: dict[str, Any], label: str) -> dict[str, Any]:
    """Anything but an object stays in `rest`, to be reported."""
    found = rest.pop(label) if isinstance(rest.get(label), dict) else {}
    return {words(name): value for name, value in found.items()}


def _traits(draft: Draft, rest: dict[str, Any], filler: Filler) -> None:
    difficulties, thirds, levels = (
        _members(draft, rest, n) for n in ("skill_difficulty", "thirds", "levels")
    )
    for label, kind in _RATED.items():
        for name, value in _members(draft, rest, label).items():
            stated = difficulties.get(name) if kind is TraitKind.SKILL else None
            difficulty = difficulty_called(words(stated))
            if stated and not difficulty:
                draft.unread.append(shown(name, stated))
            if found := level(draft, name, value, filler):
                third = {"1": 1, "-1": -1}.get(words(thirds.get(name)), found.third)
                trait = Trait(kind, name, found.value, third, difficulty or SkillDifficulty.MOST)
                draft.add(trait, shown(name, value))
    for label, kind in _LISTED.items():
        for item in sequence(draft, label, rest.pop(label, None)):
            if name := words(mapping(item).get("name", item)):
                found = level(draft, name, levels[name], filler) if name in levels else None
                draft.add(Trait(kind, name, found.value if found else None))
            else:
                draft.unread.append(shown(label, item))


def _gear(draft: Draft, item: Any) -> None:
    values = mapping(item)
    if name := words(values.get("name", item)):
        odf, ddf, shield = (number(draft, f"{name}, {k}", values.get(k)) for k in ("odf", "ddf", "shield"))
        draft.carry(Gear(name, odf=odf, ddf=ddf or 0, shield=shield or 0))
    else:
        draft.unread.append(shown("gear", item))
