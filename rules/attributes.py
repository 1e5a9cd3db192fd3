"""Most attributes are levels on the ladder. The limit on initiative points is a plain number."""

from rules.ruleset import Ruleset, options_of
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.text import gettext as _

HUMAN_POINTS_LIMIT = 6


def attribute_named(name: str, rules: Ruleset) -> str | None:
    return next((each for each in rules.attributes if name_key(each) == name_key(name)), None)


def is_plain_number(attribute: str, rules: Ruleset) -> bool:
    return rules.initiative_points and name_key(attribute) == name_key(rules.points_limit_trait)


def starting_level(attribute: str, rules: Ruleset) -> int:
    return HUMAN_POINTS_LIMIT if is_plain_number(attribute, rules) else 0


def unwritten_level(attribute: str, rules: Ruleset, *, overall_level: int | None) -> int:
    return starting_level(attribute, rules) or overall_level or 0


def unwritten_attributes(sheet: Sheet, rules: Ruleset) -> list[Trait]:
    """The campaign's attributes that a sheet lacks, each at the level that it counts as."""
    return [
        Trait(TraitKind.ATTRIBUTE, name, unwritten_level(name, rules, overall_level=sheet.overall_level))
        for name in (() if sheet.is_thing else rules.attributes)
        if (held := sheet.find(name)) is None or (held.level is None and held.kind is not TraitKind.ATTRIBUTE)
    ]


def jobs_left_without(old: Ruleset, new: Ruleset) -> dict[str, list[str]]:
    """Each attribute that is dropped while rules in use still name it, with the titles of those rules."""
    jobs: dict[str, list[str]] = {}
    for field, option in options_of(Ruleset).items():
        if field.endswith("_trait") and option.when(new):
            name = getattr(new, field)
            if attribute_named(name, old) and not attribute_named(name, new):
                jobs.setdefault(name, []).append(_(option.title))
    return jobs
