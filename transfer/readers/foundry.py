"""Actors exported from Foundry VTT's `fudge-rpg` system."""

from typing import Any

from rules.localising import local_name
from rules.sheets import Trait, TraitKind
from rules.text import gettext as _
from transfer.readers.documents import MAX_MARKUP, level, mapping, number, plain_text, sequence, shown, words
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.phrases import key
from transfer.readers.secrets import without_secret_elements

_POOLS = {"fp": "Fudge points", "ep": "EP", "mana": "Mana"}
_WOUNDS = {
    "scratch": "Scratch",
    "hurt": "Hurt",
    "veryhurt": "Very Hurt",
    "incapacitated": "Incapacitated",
    "neardeath": "Near Death",
}
ITEM_TYPES = ("attributeset", "skill", "gift", "fault", "equipment", "traitladder")


def is_foundry(document: dict[str, Any]) -> bool:
    return "system" in document or "items" in document or ("data" in document and "type" in document)


def is_journal(document: dict[str, Any]) -> bool:
    """Before Foundry 10 an entry had `content`, and no pages."""
    return bool({"pages", "content"} & set(document)) and not {"skills", "attributes", "items"} & set(
        document
    )


def read_actor(draft: ParsedCharacter, actor: dict[str, Any], filler: Filler) -> None:
    system = _system(actor)
    draft.name = words(actor.get("name"))
    draft.scale = number(draft, "scale", system.get("scale"))
    for field, name in _POOLS.items():
        if (amount := number(draft, name, _current(system.get(field)))) is not None and (
            amount or field == "fp"
        ):
            draft.pools[local_name(name)] = amount
    wounds = mapping(system.get("wounds"))
    for field, name in _WOUNDS.items():
        if (marked := number(draft, name, _current(wounds.get(field))) or 0) > 0:
            draft.wounds[name] = min(marked, 20)
    if notes := _open_text(draft, system.get("notes")):
        draft.notes.append(notes)
    for item in sequence(draft, "items", actor.get("items")):
        _item(draft, mapping(item), filler)


def _system(document: dict[str, Any]) -> dict[str, Any]:
    """Before Foundry 10 the key was `data`."""
    return mapping(document.get("system") or document.get("data"))


def _current(value: Any) -> Any:
    return mapping(value).get("value") if isinstance(value, dict) else value


def _item(draft: ParsedCharacter, item: dict[str, Any], filler: Filler) -> None:
    name, kind, system = words(item.get("name")), key(words(item.get("type"))), _system(item)
    if kind == "attributeset":
        _attributes(draft, system, filler)
    elif not name or kind not in ITEM_TYPES or kind == "traitladder":
        draft.unread.append(shown(kind or "item", name))
    elif kind == "skill":
        groups = system.get("groups")
        group = words(groups[0] if isinstance(groups, list) and groups else system.get("group"))
        if found := level(draft, name, system.get("level"), filler):
            draft.add(Trait(TraitKind.SKILL, name, found.value, group=group), shown(name, found.value))
    elif kind == "equipment":
        odf, ddf, quantity = (
            number(draft, f"{name}, {k}", system.get(k)) for k in ("odf", "ddf", "quantity")
        )
        several = quantity if quantity and quantity > 1 else None
        draft.carry(
            name,
            odf=odf or None,
            ddf=ddf,
            quantity=several,
            description=_open_text(draft, system.get("description"), of=name),
        )
    else:
        draft.add(Trait(TraitKind(kind), name))
    if kind in ("skill", "gift", "fault") and (
        description := _open_text(draft, system.get("description"), of=name)
    ):
        draft.details[TraitKind(kind), name] = {"description": description}


def _attributes(draft: ParsedCharacter, system: dict[str, Any], filler: Filler) -> None:
    for attribute in map(mapping, sequence(draft, "attributes", system.get("attributes"))):
        name = words(attribute.get("name"))
        if found := level(draft, name, attribute.get("level"), filler):
            draft.add(Trait(TraitKind.ATTRIBUTE, name, found.value), shown(name, found.value))
    strength, capacity = words(system.get("muscleweapon")), words(system.get("damagecap"))
    if strength and capacity and (strength, capacity) != ("Strength", "Damage Capacity"):
        draft.remark(
            _("In Foundry, %(strength)s added to damage and %(capacity)s soaked it. See House rules."),
            strength=strength,
            capacity=capacity,
        )


def _open_text(draft: ParsedCharacter, markup: Any, *, of: str = "") -> str:
    """Its secret blocks go to the GM's notes, under the name of the item that they were on."""

    def keep_for_the_gm(inside: str) -> str:
        if secret := plain_text(inside):
            draft.gm_notes = "\n".join(filter(None, [draft.gm_notes, f"{of}: {secret}" if of else secret]))
        return ""

    if not isinstance(markup, str):
        return ""
    return plain_text(without_secret_elements(markup[:MAX_MARKUP], keep_for_the_gm))
