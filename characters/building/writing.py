"""Putting traits on a sheet inside an open journal entry. The caller authorises and describes."""

from typing import Any

from campaigns.journal import OpenEntry
from characters.building.models import Build
from characters.limits import MAX_TRAITS, require_room
from characters.models import Character, Trait
from characters.traits import names
from rules.attributes import is_plain_number
from rules.creation import picks
from rules.ruleset import Ruleset
from rules.sheets import TraitKind


def build_of(entry: OpenEntry, character: Character) -> Build:
    found = Build.objects.visible_to(entry.actor).with_ancestors().filter(character=character).first()
    return found or entry.create(Build, character=character)


def write_trait(entry: OpenEntry, character: Character, kind: str, name: str, **values: Any) -> Trait:
    """Change the trait of that name, or add it with whatever the catalogue knows of it."""
    trait = names.held(entry.actor, character, kind, name)
    names.require_allowed_number(entry.actor, name, values.get("level"), was=trait.level if trait else None)
    if trait:
        return entry.update(trait, **values)
    names.require_free(entry.actor, character, kind, name)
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
