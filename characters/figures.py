"""What a trait or an item adds to rolls and damage, as every sheet, printout, card and copy words it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.models import Gear, Trait
from rules import scale
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.signs import signed
from rules.wounds.systems import wound_system

SHIELDS = {
    0: gettext_lazy("Not a shield"),
    1: gettext_lazy("Small shield"),
    2: gettext_lazy("Medium shield"),
    3: gettext_lazy("Large shield"),
}


def figures_of(part: Trait | Gear, rules: Ruleset) -> list[str]:
    if isinstance(part, Trait):
        return [*_modifier(part), *_factors(part)]
    return [*_factors(part), *_handling(part, rules)]


def _modifier(trait: Trait) -> Iterator[str]:
    if trait.modifier:
        words = {"modifier": signed(trait.modifier), "rolls": trait.applies_to or _("some rolls")}
        yield _("%(modifier)s on %(rolls)s") % words


def _factors(part: Trait | Gear) -> Iterator[str]:
    if part.odf is not None:
        yield _("Offence %(factor)s") % {"factor": signed(part.odf)}
    if part.ddf:
        yield _("Defence %(factor)s") % {"factor": signed(part.ddf)}


def _handling(gear: Gear, rules: Ruleset) -> Iterator[str]:
    if gear.covers and uses_locations(rules):
        yield ", ".join(gear.covers)
    if gear.shield in SHIELDS and gear.shield:
        yield str(SHIELDS[gear.shield])
    if gear.ranged:
        yield _("Ranged")
    if gear.stuns and wound_system(rules).uses_levels:
        yield _("Stuns")
    if gear.made_for is not None:
        yield _("Made for %(size)s") % {"size": scale.describe(gear.made_for, rules)}
    if gear.tech is not None and rules.tech_and_wizardry:
        yield _("%(level)s Tech") % {"level": rules.ladder.name(gear.tech)}
