"""Objective creation: everything has a price in skill levels, and trades for everything else."""

import math
from collections.abc import Iterator

from rules.creation.budget import Budget, Choice, Line, Table, Topic
from rules.creation.draft import Draft, is_priced, labelled, level_of
from rules.creation.limits import cap_line, left_or_over
from rules.explained import Explained, Step
from rules.options.traits import DIFFICULTIES
from rules.ruleset import Ruleset
from rules.sheets import SkillDifficulty, Trait, TraitKind, name_key
from rules.text import gettext as _

#: A skill's weight says how much it covers: a broad group costs double, and a whole field triple.
BROAD_GROUP, WHOLE_FIELD = 2, 3
_FIELD_CAP = 1


def budget(draft: Draft, rules: Ruleset) -> Budget:
    attributes, skills = attribute_levels(draft, rules), skill_levels(draft, rules)
    gifts = Explained.sum(*_gift_steps(draft, rules))
    total = Explained.sum(
        Step(
            _("Attribute levels, at %(n)s each") % {"n": rules.attribute_rate},
            attributes.value * rules.attribute_rate,
        ),
        Step(_("Skill levels, at 1 each"), skills.value),
        Step(_("Gifts, powers and faults"), gifts.value),
    )
    lines = (
        Line(Topic.ATTRIBUTES, _("Attribute levels"), left_or_over(attributes.value), attributes.steps),
        Line(Topic.SKILLS, _("Skill levels"), left_or_over(skills.value), skills.steps),
        cap_line(Topic.SKILLS, _("High skills"), draft.skills, rules.bought_skill_caps, rules),
        Line(Topic.GIFTS, _("Gifts and faults, in skill levels"), left_or_over(gifts.value), gifts.steps),
    )
    headline = _("Budget: %(left)s") % {"left": left_or_over(total.value)}
    return Budget(headline, lines, total.value, total.steps, tuple(_warnings(draft, total.value, rules)))


def price(trait: Trait, draft: Draft, rules: Ruleset) -> int | None:
    match trait.kind:
        case TraitKind.ATTRIBUTE:
            return draft.attribute_cost(trait, rules) * rules.attribute_rate
        case TraitKind.SKILL:
            return skill_cost(trait, rules)
        case TraitKind.GIFT:
            return math.ceil(trait.weight * rules.gift_rate)
        case TraitKind.POWER:
            return math.ceil(trait.weight * rules.power_rate)
        case TraitKind.FAULT:
            return -math.floor(trait.weight * rules.fault_rate)
    return None


def advice(topic: Topic, rules: Ruleset) -> str:
    return {
        Topic.ATTRIBUTES: _(
            "Lowering one attribute pays for raising another. A level is worth %(attribute)s skill levels."
        ),
        Topic.SKILLS: _("Each level above untrained costs 1. Easy skills start higher, and hard ones lower."),
        Topic.GIFTS: _(
            "In skill levels, a gift costs %(gift)s and a power %(power)s. A fault gives you %(fault)s."
        ),
    }[topic] % {
        "attribute": rules.attribute_rate,
        "gift": rules.gift_rate,
        "power": rules.power_rate,
        "fault": rules.fault_rate,
    }


def asks(rules: Ruleset) -> set[Choice]:
    trades_points = rules.fudge_points and rules.fudge_point_gifts
    return {Choice.BREADTH, Choice.WEIGHT} | ({Choice.FUDGE_POINTS} if trades_points else set())


def tables(rules: Ruleset) -> tuple[Table, ...]:
    def row(level: int) -> tuple[str, ...]:
        skills = (Trait(TraitKind.SKILL, "", level, difficulty=each) for each in DIFFICULTIES)
        return (rules.ladder.name(level), *(str(skill_cost(skill, rules)) for skill in skills))

    levels = [
        level for level in rules.ladder.levels if rules.skill_default - 1 <= level <= rules.starting_level
    ]
    columns = (_("Level"), *map(_, DIFFICULTIES.values()))
    return (Table(_("What a skill costs"), columns, tuple(map(row, levels))),)


def breadths() -> dict[float, str]:
    return {
        1: _("One skill"),
        BROAD_GROUP: _("A broad group, at double cost"),
        WHOLE_FIELD: _("A whole field, at triple cost"),
    }


def skill_cost(skill: Trait, rules: Ruleset) -> int:
    if skill.level is None:
        return 0
    cost = (
        skill.level - rules.default_level(skill.difficulty) + (skill.difficulty is SkillDifficulty.VERY_HARD)
    )
    return math.ceil(cost * skill.weight)


def free_attribute_levels(draft: Draft, rules: Ruleset) -> int:
    if rules.free_attribute_levels is not None:
        return rules.free_attribute_levels
    # An attribute of the player's own choosing counts only once it leaves the baseline.
    names = {name_key(name) for name in rules.attributes if is_priced(name, rules)}
    names |= {name_key(trait.name) for trait in draft.attributes(rules) if trait.level}
    return len(names) if rules.high_powered else math.ceil(len(names) / 2)


def attribute_levels(draft: Draft, rules: Ruleset) -> Explained[int]:
    raised = (trait for trait in draft.attributes(rules) if trait.level)
    charges = (charge for charge in draft.all_charges(rules) if charge.attribute_levels)
    return Explained.sum(
        Step(_("Free"), free_attribute_levels(draft, rules)),
        *(Step(labelled(trait, rules), -draft.attribute_cost(trait, rules)) for trait in raised),
        *(Step(charge.label, -charge.attribute_levels) for charge in charges),
    )


def skill_levels(draft: Draft, rules: Ruleset) -> Explained[int]:
    return Explained.sum(
        Step(_("Free"), rules.free_skill_levels),
        *(Step(labelled(skill, rules), -skill_cost(skill, rules)) for skill in draft.skills),
    )


def _gift_steps(draft: Draft, rules: Ruleset) -> Iterator[Step]:
    yield Step(_("Free gifts: %(n)s") % {"n": rules.free_gifts}, rules.free_gifts * rules.gift_rate)
    if rules.free_powers:
        yield Step(_("Free powers: %(n)s") % {"n": rules.free_powers}, rules.free_powers * rules.power_rate)
    for trait in draft.sheet.of_kind(TraitKind.GIFT, TraitKind.POWER, TraitKind.FAULT):
        yield Step(trait.name, -(price(trait, draft, rules) or 0))
    for charge in draft.all_charges(rules):
        if charge.gifts:
            yield Step(
                charge.label, -charge.gifts * (rules.gift_rate if charge.gifts > 0 else rules.fault_rate)
            )
    if draft.points_traded and rules.fudge_point_gifts:
        yield Step(_("Fudge points traded"), draft.points_traded * rules.fudge_point_gifts * rules.gift_rate)


def _warnings(draft: Draft, balance: int, rules: Ruleset) -> Iterator[str]:
    if balance < 0:
        yield _("Over budget by %(n)s in skill levels. Lower something, or take a fault.") % {"n": -balance}
    for skill in draft.skills:
        if skill.weight == WHOLE_FIELD and level_of(skill) > _FIELD_CAP:
            yield _("%(skill)s covers a whole field, so it stops at %(level)s.") % {
                "skill": skill.name,
                "level": rules.ladder.name(_FIELD_CAP),
            }
