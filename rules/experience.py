"""What it costs, in experience points, to improve a character."""

import math
from dataclasses import dataclass, replace

from rules import scale
from rules.attributes import attribute_named, is_plain_number, unwritten_attributes
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.ladder import MAX_LEVEL
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.text import gettext as _
from rules.trait_checks import rating
from rules.trait_names import kind_meant

RATED = (TraitKind.ATTRIBUTE, TraitKind.SKILL)


@dataclass(frozen=True, slots=True)
class Advance:
    """One step: a level gained, a gift or power taken, or a fault bought off."""

    trait: Trait
    #: The level that it rises to; None for what is not rated.
    level: int | None
    cost: Explained[int]
    needs_approval: bool


def uses_points(rules: Ruleset) -> bool:
    return rules.advancement == "experience"


def is_offered(rules: Ruleset) -> bool:
    """Under experience feats, characters improve by rolling and nothing is bought or granted."""
    return rules.advancement in ("experience", "awards")


def advance(
    sheet: Sheet, wanted: Trait, rules: Ruleset, *, related: str = "", height: float | None = None
) -> Advance:
    """The next step for `wanted`, which need not be on the sheet yet. Creation's caps no longer bind."""
    kind = kind_meant(sheet, wanted.kind, wanted.name, rules)
    if kind is not wanted.kind:
        wanted = Trait(kind, attribute_named(wanted.name, rules) or wanted.name)
    held = sheet.find(wanted.name, kind)
    trait = held or wanted
    level = _next_level(sheet, trait, rules) if trait.kind in RATED else None
    if level is None:
        steps = [_unrated_price(trait, rules, held=held is not None)]
    else:
        steps = _rated_price(sheet, trait, level, rules, related=related, height=height)
    if not uses_points(rules):
        return Advance(trait, level, Explained(0), needs_approval=True)
    if rules.ep_doubled:
        steps.append(Step(_("Costs are doubled"), sum(step.amount for step in steps)))
    exceptional = level is None or level >= rules.legendary_level
    return Advance(trait, level, Explained.sum(*steps), exceptional or rules.ep_approval == "all")


def next_steps(sheet: Sheet, rules: Ruleset, *, height: float | None = None) -> list[Advance]:
    """One for each trait that can rise or be bought off. Every character has the campaign's attributes."""
    sheet = replace(sheet, traits=(*sheet.traits, *unwritten_attributes(sheet, rules)))
    return [
        advance(sheet, trait, rules, height=height)
        for kind in (TraitKind.SKILL, TraitKind.ATTRIBUTE, TraitKind.FAULT)
        for trait in sheet.of_kind(kind)
        if (trait.level or 0) < MAX_LEVEL and not is_plain_number(trait.name, rules)
    ]


def skill_price(level: int, rules: Ruleset) -> int:
    rows = sorted(rules.ep_costs, key=lambda row: row.level)
    return next((row.cost for row in reversed(rows) if row.level <= level), rows[0].cost)


def ep_for_points(points: int, rules: Ruleset) -> int:
    if not uses_points(rules) or rules.points_per_ep is None or not rules.fudge_points:
        raise Refused(_("Fudge points don't buy EP in this campaign."))
    if points < 1 or points % rules.points_per_ep:
        raise Refused(_("Fudge points buy EP in lots of %(lot)s.") % {"lot": rules.points_per_ep})
    return points // rules.points_per_ep


def price_of_point(rules: Ruleset) -> int:
    if not uses_points(rules) or rules.ep_per_point is None or not rules.fudge_points:
        raise Refused(_("EP don't buy Fudge points in this campaign."))
    return rules.ep_per_point


def _next_level(sheet: Sheet, trait: Trait, rules: Ruleset) -> int:
    """A new skill rises from the level that it is rolled at now, which a related skill may have lifted."""
    is_skill, usual = trait.kind is TraitKind.SKILL, sheet.overall_level or 0
    untrained = rating(sheet, trait.name, rules, difficulty=trait.difficulty).level if is_skill else usual
    level = (untrained if trait.level is None else trait.level) + 1
    if level > MAX_LEVEL or is_plain_number(trait.name, rules):
        raise Refused(_("%(trait)s can rise no further.") % {"trait": trait.name})
    return level


def _rated_price(
    sheet: Sheet, trait: Trait, level: int, rules: Ruleset, *, related: str, height: float | None
) -> list[Step]:
    price = skill_price(level, rules)
    steps = [Step(_("Raise to %(level)s") % {"level": rules.ladder.name(level)}, price)]
    if trait.kind is TraitKind.SKILL:
        if rules.ep_surcharge and related and level > sheet.level(related, default=sheet.overall_level or 0):
            steps.append(Step(_("Above %(attribute)s") % {"attribute": related}, rules.ep_surcharge))
        return steps
    whole = price * rules.ep_attribute_multiple
    steps.append(
        Step(_("An attribute costs ×%(times)s") % {"times": rules.ep_attribute_multiple}, whole - price)
    )
    if name_key(trait.name) == name_key(rules.strength_trait):
        factor = scale.size_factor(sheet.mass_scale, rules, height=height)
        steps.append(Step(_("Size"), scale.sized(whole, factor) - whole))
    return [step for step in steps if step.amount]


def _unrated_price(trait: Trait, rules: Ruleset, *, held: bool) -> Step:
    name = {"trait": trait.name}
    if trait.kind is TraitKind.ASPECT:
        raise Refused(_("Aspects change with the story. They can't be bought."))
    if trait.kind is TraitKind.FAULT:
        if not held:
            raise Refused(_("There is no fault called “%(trait)s” on this sheet.") % name)
        return Step(_("Buying off a fault"), math.ceil(rules.ep_gift * (trait.weight or 1)))
    if held:
        raise Refused(_("%(trait)s is already on this sheet.") % name)
    if trait.kind is TraitKind.POWER:
        return Step(_("A new power"), rules.ep_power)
    return Step(_("A new gift"), rules.ep_gift)
