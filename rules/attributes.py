"""Most attributes are levels on the ladder. The limit on initiative points is a plain number."""

from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind

_HUMAN_POINTS_LIMIT = 6


def is_plain_number(attribute: str, rules: Ruleset) -> bool:
    return rules.initiative_points and attribute.casefold() == rules.points_limit_trait.casefold()


def starting_level(attribute: str, rules: Ruleset) -> int:
    return _HUMAN_POINTS_LIMIT if is_plain_number(attribute, rules) else 0


def unwritten_attributes(sheet: Sheet, rules: Ruleset) -> list[Trait]:
    """The campaign's attributes that a sheet lacks, each at the level that it counts as."""
    return [
        Trait(TraitKind.ATTRIBUTE, name, starting_level(name, rules))
        for name in rules.attributes
        if not sheet.find(name, TraitKind.ATTRIBUTE)
    ]
