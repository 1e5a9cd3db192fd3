"""Putting traits on a sheet inside an open journal entry. The caller authorises and describes."""

from typing import Any

from campaigns.journal import OpenEntry
from campaigns.models import Member
from characters.building.models import Build
from characters.limits import MAX_TRAITS, require_room
from characters.models import Character, Trait
from rules.attributes import is_plain_number
from rules.creation import picks
from rules.ruleset import Ruleset
from rules.sheets import TraitKind


def build_of(entry: OpenEntry, character: Character) -> Build:
    found = Build.objects.visible_to(entry.actor).with_ancestors().filter(character=character).first()
    return found or entry.create(Build, character=character)


def held(member: Member, character: Character, kind: str, name: str) -> Trait | None:
    """Case is folded here, because the two databases fold it differently."""
    traits = Trait.objects.visible_to(member).with_ancestors().filter(character=character, kind=kind)
    return next((trait for trait in traits if trait.name.casefold() == name.casefold()), None)


def write_trait(entry: OpenEntry, character: Character, kind: str, name: str, **values: Any) -> Trait:
    """Change the trait of that name, or add it with whatever the catalogue knows of it."""
    if trait := held(entry.actor, character, kind, name):
        return entry.update(trait, **values)
    require_room(Trait.objects.visible_to(entry.actor).filter(character=character), MAX_TRAITS)
    listed = picks.find(TraitKind(kind), name, entry.campaign.rules)
    known = listed.details() | {"name": listed.name, "level": 0 if picks.is_rated(listed.kind) else None}
    audience = character.audience_of_numbers
    return entry.create(Trait, character=character, kind=str(kind), audience=audience, **known | values)


def level_in_words(name: str, level: int | None, rules: Ruleset) -> str:
    if level is None:
        return ""
    return str(level) if is_plain_number(name, rules) else rules.ladder.name(level)


def in_words(name: str, level: int | None, rules: Ruleset) -> str:
    return name if level is None else f"{name} ({level_in_words(name, level, rules)})"
