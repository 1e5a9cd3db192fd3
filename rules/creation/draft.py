"""A character being built: the sheet, and the choices that a sheet doesn't hold."""

from dataclasses import dataclass

from rules import scale
from rules.attributes import is_plain_number
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.text import gettext as _


@dataclass(frozen=True, slots=True)
class Charge:
    """A cost that is no trait, such as Scale or a homeworld. Negative gifts are faults."""

    label: str
    gifts: int = 0
    attribute_levels: int = 0


@dataclass(frozen=True, slots=True)
class GroupPoints:
    """Five-Point: what went into one skill group."""

    group: str
    points: int
    narrow: bool = False


@dataclass(frozen=True, slots=True)
class Draft:
    sheet: Sheet
    charges: tuple[Charge, ...] = ()
    groups: tuple[GroupPoints, ...] = ()
    #: Starting Fudge points given up for gifts; negative when gifts bought more of them.
    points_traded: int = 0
    #: A ratio to a human's height, where the sheet gives one.
    height: float | None = None
    #: What is amiss under any method, such as a template's unmet minimum.
    warnings: tuple[str, ...] = ()

    def rated(self, kind: TraitKind) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.sheet.of_kind(kind) if trait.level is not None)

    @property
    def skills(self) -> tuple[Trait, ...]:
        return self.rated(TraitKind.SKILL)

    def attributes(self, rules: Ruleset) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.rated(TraitKind.ATTRIBUTE) if is_priced(trait.name, rules))

    def all_charges(self, rules: Ruleset) -> tuple[Charge, ...]:
        charges = (scale_charge(self.sheet, rules), *self.charges)
        return tuple(charge for charge in charges if charge.gifts or charge.attribute_levels)

    def attribute_cost(self, trait: Trait, rules: Ruleset, *, rate: int = 1) -> int:
        if not is_priced(trait.name, rules):
            return 0
        cost = level_of(trait) * rate
        if name_key(trait.name) != name_key(rules.strength_trait):
            return cost
        return scale.sized(cost, scale.size_factor(self.sheet.mass_scale, rules, height=self.height))


def level_of(trait: Trait) -> int:
    return trait.level or 0


def is_priced(attribute: str, rules: Ruleset) -> bool:
    unpriced = {name_key(name) for name in rules.unpriced_attributes}
    return name_key(attribute) not in unpriced and not is_plain_number(attribute, rules)


def labelled(trait: Trait, rules: Ruleset) -> str:
    return trait.name if trait.level is None else f"{trait.name}: {rules.ladder.name(trait.level)}"


def scale_charge(sheet: Sheet, rules: Ruleset) -> Charge:
    if not rules.scale_is_bought:
        return Charge(_("Scale"))
    mass, strength = scale.shown(sheet.mass_scale, rules), scale.shown(sheet.strength_scale, rules)
    gifts = mass if rules.small_is_a_fault else max(mass, 0)
    return Charge(_("Scale"), gifts=gifts, attribute_levels=max(strength, 0))
