"""A draft cut to what a sheet can hold. The rest moves to a description, the notes or the unread lines."""

import re
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.limits import MAX_GEAR, MAX_OTHER_PARTS
from characters.models.note import MAX_TEXT
from characters.models.pool import MAX_AMOUNT
from rules import scale
from rules.ladder import MAX_LEVEL
from transfer.readers.drafts import ParsedCharacter

_NAME, _DESCRIPTION = 120, 500


def fitted(draft: ParsedCharacter, member: Member) -> dict[str, Any]:
    _fit_heading(draft)
    _fit_scales(draft, member)
    _fit_traits(draft)
    _fit_gear(draft)
    for at, (name, amount) in enumerate(list(draft.pools.items())):
        if not (
            member.is_gm and 0 <= amount <= MAX_AMOUNT and 0 < len(name) <= _NAME and at < MAX_OTHER_PARTS
        ):
            draft.unread.append(f"{name}: {draft.pools.pop(name)}")
            draft.remarks.append(_("%s: the GM can set this pool on the sheet.") % name[:_NAME])
    if not member.is_gm:
        draft.extras.pop("overall_level", None)
    if len("\n".join([*draft.notes, *draft.unread, draft.gm_notes])) > MAX_TEXT - 1000:
        draft.remarks.append(_("The notes are too long for a sheet, and are cut short."))
    return draft.as_json()


def _fit_heading(draft: ParsedCharacter) -> None:
    if len(draft.name) > 100 or len(draft.concept) > 200:
        draft.notes.insert(0, f"{draft.name} {draft.concept}")
        draft.name, draft.concept = draft.name[:100].strip(), draft.concept[:200]
        draft.remarks.append(_("The name or the concept is shortened. The whole of it is in the notes."))


def _fit_scales(draft: ParsedCharacter, member: Member) -> None:
    for name in ("scale", "strength_scale", "speed_scale"):
        value = getattr(draft, name)
        if value is not None and abs(value) > MAX_LEVEL:
            draft.unread.append(f"{name}: {value}")
            value = None
        if not draft.is_own_json and name != "speed_scale" and (value is not None or name == "scale"):
            value = scale.stored(value or 0, member.rules)
        setattr(draft, name, value)


def _fit_traits(draft: ParsedCharacter) -> None:
    traits, draft.traits = draft.traits, []
    for trait in traits:
        details = draft.details.pop((trait.kind, trait.name), {})
        name, description = _shortened(draft, trait.name, details.pop("description", ""))
        if name != trait.name and draft.find(name, trait.kind):
            draft.unread.append(trait.name)
            continue
        draft.add(replace(trait, name=name, group=trait.group[:80]))
        draft.details[trait.kind, name] = details | ({"description": description} if description else {})


def _fit_gear(draft: ParsedCharacter) -> None:
    draft.unread += [item["name"] for item in draft.gear[MAX_GEAR:]]
    del draft.gear[MAX_GEAR:]
    for item in draft.gear:
        item["name"], description = _shortened(draft, item["name"], item.pop("description", ""))
        if description:
            item["description"] = description
        for factor, low, high in (
            ("odf", -MAX_LEVEL, MAX_LEVEL),
            ("ddf", -MAX_LEVEL, MAX_LEVEL),
            ("shield", 0, 3),
        ):
            if not low <= (item.get(factor) or 0) <= high:
                draft.unread.append(f"{item['name']}: {factor} {item.pop(factor)}")


def _shortened(draft: ParsedCharacter, name: str, description: str) -> tuple[str, str]:
    if len(name) > _NAME:
        pause = re.search(r" \(| - |[:,.] ", name[1:_NAME])
        cut = pause.start() + 1 if pause else _NAME
        name, description = name[:cut].strip(), f"{name[cut:].strip(' -:,.')} {description}".strip()
    if len(description) > _DESCRIPTION:
        draft.notes.append(f"{name}: {description}")
        description = ""
    return name, description
