"""Most attributes are levels on the ladder. The limit on initiative points is a plain number."""

from rules.ruleset import Ruleset

_HUMAN_POINTS_LIMIT = 6


def is_plain_number(attribute: str, rules: Ruleset) -> bool:
    return rules.initiative_points and attribute.casefold() == rules.points_limit_trait.casefold()


def starting_level(attribute: str, rules: Ruleset) -> int:
    return _HUMAN_POINTS_LIMIT if is_plain_number(attribute, rules) else 0
