"""How traits read on a sheet."""

from django.utils.translation import gettext as _

from characters.models import Trait
from rules.attributes import is_plain_number
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

_THIRDS = {1: "+", -1: "−"}


def level_in_words(trait: Trait, rules: Ruleset, *, shift: int = 0) -> str:
    if trait.level is None:
        return ""
    if is_number(trait, rules):
        return str(trait.level)
    return rules.ladder.name(trait.level + shift) + _THIRDS.get(trait.third, "")


def is_number(trait: Trait, rules: Ruleset) -> bool:
    return trait.kind == TraitKind.ATTRIBUTE and is_plain_number(trait.name, rules)


def headings(rules: Ruleset) -> dict[TraitKind, tuple[str, str]]:
    """Each kind's title and its invitation to add one, in the order of the sheet."""
    plain = {
        TraitKind.ATTRIBUTE: (_("Attributes"), _("Add an attribute")),
        TraitKind.SKILL: (_("Skills"), _("Add a skill")),
        TraitKind.PASSION: (_("Passions"), _("Add a passion")),
        TraitKind.ASPECT: (_("Aspects"), _("Add an aspect")),
        TraitKind.GIFT: (_("Gifts"), _("Add a gift")),
        TraitKind.FAULT: (_("Faults"), _("Add a fault")),
        TraitKind.POWER: (_("Powers"), _("Add a power")),
    }
    distinctions = {
        TraitKind.GIFT: (_("Boons"), _("Add a boon")),
        TraitKind.FAULT: (_("Banes"), _("Add a bane")),
    }
    margin = {
        TraitKind.ATTRIBUTE: (_("Faculties"), _("Add a faculty")),
        TraitKind.SKILL: (_("Aptitudes"), _("Add an aptitude")),
    }
    return plain | (distinctions if rules.distinctions else {}) | (margin if rules.margin_conflicts else {})


def is_offered(kind: TraitKind, rules: Ruleset) -> bool:
    return kind is not TraitKind.PASSION or rules.margin_conflicts
