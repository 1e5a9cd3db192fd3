"""What a definition reads from a sheet: whether it has the rule, and the numbers that follow its traits."""

import re

from rules.own_rules.definitions import Amount, Definition, MoveDefinition, Pick, TrackDefinition, Who
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.trait_checks import rating

#: What may follow a gift's name: a specialty, a count, or both. "Magic Potential (Fire) x2".
_QUALIFIED = re.compile(r"(?: ?\(.*?\)|: .*?)??(?: ?[x×(]? ?(?P<count>[0-9]{1,2})\)?)?")


def has(definition: Definition, sheet: Sheet) -> bool:
    """Apart from the characters whom the GM has ticked, who have it whatever it says."""
    if isinstance(definition, MoveDefinition) and not _has_the_traits(definition, sheet):
        return False
    if sheet.is_thing:
        # Everyone has Sanity, but a ship has only what a trait of its own grants.
        is_open = definition.who is Who.EVERYONE
        return is_open and any(counted(sheet, name) for name in definition.needs)
    among = {Who.EVERYONE: True, Who.NPCS: sheet.is_npc, Who.CHOSEN: False}.get(
        definition.who, not sheet.is_npc
    )
    return among and (not definition.needs or any(counted(sheet, name) for name in definition.needs))


def _has_the_traits(move: MoveDefinition, sheet: Sheet) -> bool:
    if move.about and not subjects_of(move, sheet):
        return False
    rolled = move.traits or ((move.trait,) if move.trait else ())
    enough = all if move.pick is Pick.LOWEST else any
    return not (move.no_default and rolled) or enough(is_trained(sheet, name) for name in rolled)


def bears_on(name: str, track: TrackDefinition, rules: Ruleset) -> bool:
    """Whether a trait of this name can change who has a track, or its bounds."""
    amount = track.max or Amount(trait=track.drains)
    if amount.trait and rules.broad_skills:  # Any skill may lend its level.
        return True
    read = (amount.trait, amount.gift, *track.needs)
    return name_key(name).startswith(tuple(name_key(each) for each in read if each))


def is_trained(sheet: Sheet, name: str) -> bool:
    """Athletic/Climbing counts as Climbing."""
    rated = (name_key(trait.name) for trait in sheet.traits if trait.level is not None)
    return any(name_key(name) in (key, key.rpartition("/")[2].strip()) for key in rated)


def subjects_of(move: MoveDefinition, sheet: Sheet) -> list[Trait]:
    return [trait for trait in sheet.traits if trait.kind == move.about]


def counted(sheet: Sheet, name: str) -> dict[Trait, int]:
    """The traits that go by a name, each with its count. A sheet has one of a name, so that bears it."""
    wanted, found = name_key(name), {}
    for trait in sheet.traits:
        key = name_key(trait.name)
        if key.startswith(wanted) and (match := _QUALIFIED.fullmatch(key, len(wanted))):
            found[trait] = int(match["count"] or 1)
    return found


def level_of(sheet: Sheet, name: str, rules: Ruleset) -> int:
    """A trait that the sheet lacks is taken for an attribute, which everyone has."""
    rated = rating(sheet, name, rules)
    return rated.level if rated.source or rated.kind is TraitKind.ATTRIBUTE else sheet.overall_level or 0


def amount_of(amount: Amount, sheet: Sheet, rules: Ruleset) -> int:
    if amount.trait:
        return amount.base + amount.times * level_of(sheet, amount.trait, rules)
    if amount.gift:
        return amount.base + amount.times * sum(counted(sheet, amount.gift).values())
    return amount.base
