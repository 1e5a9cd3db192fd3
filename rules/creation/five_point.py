"""Five-Point creation: points go into skill groups, and each brings a set of skill levels to fill."""

import math
from collections import Counter
from collections.abc import Iterator

from rules import catalogues
from rules.creation import slots
from rules.creation.budget import Budget, Choice, Line, Table, Topic
from rules.creation.draft import Draft, GroupPoints, labelled, level_of
from rules.creation.limits import left_or_over
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.ruleset import Ruleset
from rules.sheets import Trait, TraitKind, name_key
from rules.text import gettext as _
from rules.text import gettext_noop, ngettext

GENERAL = gettext_noop("General")

_BROAD = {1: {0: 3, -1: 1}, 2: {1: 2, 0: 4}, 3: {2: 1, 1: 3, 0: 4}, 4: {3: 1, 2: 2, 1: 3, 0: 3}}
_NARROW = {1: {1: 1, -1: 1}, 2: {2: 1, 1: 1, 0: 1}}
_GENERAL = {1: {0: 3}}
_ATTRIBUTE_LEVELS = {TraitKind.GIFT: 1, TraitKind.POWER: 2}


def budget(draft: Draft, rules: Ruleset) -> Budget:
    points = Explained.sum(
        Step(_("To spread"), rules.group_points),
        *(Step(name_of(each.group), -each.points) for each in draft.groups),
    )
    levels = Explained.sum(*_attribute_steps(draft, rules))
    faults = _faults(draft, rules)
    lines = (
        Line(Topic.ATTRIBUTES, _("Attribute levels and gifts"), left_or_over(levels.value), levels.steps),
        Line(Topic.SKILLS, _("Points"), left_or_over(points.value), points.steps),
        *_group_lines(draft, rules),
        Line(Topic.GIFTS, _("Gifts that you can still afford"), str(max(levels.value, 0))),
        Line(
            Topic.GIFTS,
            _("Compulsory faults"),
            f"{min(faults, rules.compulsory_faults):g} / {rules.compulsory_faults}",
        ),
    )
    headline = _("Points: %(left)s") % {"left": left_or_over(points.value)}
    return Budget(headline, lines, warnings=tuple(_warnings(draft, points.value, levels.value, rules)))


def price(trait: Trait, draft: Draft, rules: Ruleset) -> None:
    return None


def advice(topic: Topic, rules: Ruleset) -> str:
    gifts = rules.free_gifts
    return {
        Topic.ATTRIBUTES: ngettext(
            "Lowering one attribute pays for raising another. Keep %(gifts)s level for your gift.",
            "Lowering one attribute pays for raising another. Keep %(gifts)s levels for your gifts.",
            gifts,
        ),
        Topic.SKILLS: _("Fill the levels that your points bought. One level splits into two a rung lower."),
        Topic.GIFTS: _(
            "Gifts to take: %(gifts)s. Faults: %(faults)s. A gift or an extra fault is one attribute level."
        ),
    }[topic] % {"gifts": gifts, "faults": rules.compulsory_faults}


def name_of(group: str) -> str:
    """General is stored in English. The other groups are the campaign's own."""
    return _(GENERAL) if group == GENERAL else group


def asks(rules: Ruleset) -> set[Choice]:
    return {Choice.GROUPS, Choice.WEIGHT}


def tables(rules: Ruleset) -> tuple[Table, ...]:
    every = (*choices(rules.skill_groups[0]), *choices(GENERAL))
    rows = tuple((title_of(choice), slots.in_words(bought(choice), rules.ladder)) for choice in every)
    return (Table(_("What points buy"), (_("Points"), _("Skills")), rows),)


def title_of(choice: GroupPoints) -> str:
    if choice.group == GENERAL:
        return _("1, in any groups")
    return (_("%(n)s, narrow") if choice.narrow else _("%(n)s, broad")) % {"n": choice.points}


def choices(group: str) -> tuple[GroupPoints, ...]:
    """Every way to put points into a group."""
    if group == GENERAL:
        return (GroupPoints(group, 1),)
    return (*(GroupPoints(group, n) for n in _BROAD), *(GroupPoints(group, n, narrow=True) for n in _NARROW))


def group_of(skill: Trait, rules: Ruleset) -> str:
    """A skill that came by another road, with no group of this method's, goes where the catalogue puts it."""
    listed = catalogues.find(TraitKind.SKILL, skill.name)
    given = skill.group or (listed.group if listed else "")
    groups = {name_key(group): group for group in rules.skill_groups}
    return groups.get(name_key(given)) or groups.get(name_key(catalogues.five_point_group(given)), given)


def check(choice: GroupPoints, rules: Ruleset) -> None:
    if choice.group not in (*rules.skill_groups, GENERAL):
        raise Refused(_("The skill groups are: %(groups)s.") % {"groups": ", ".join(rules.skill_groups)})
    bought(choice)


def bought(choice: GroupPoints) -> Counter[int]:
    """How many skills at each level."""
    if choice not in choices(choice.group):
        raise Refused(_("A group takes 1 to 4 points, or 1 or 2 narrow ones. General takes 1."))
    table = _GENERAL if choice.group == GENERAL else _NARROW if choice.narrow else _BROAD
    return Counter(table[choice.points])


def _group_lines(draft: Draft, rules: Ruleset) -> Iterator[Line]:
    """A skill that its own group has no room for falls to the General point."""
    funded = {each.group: each for each in draft.groups if each.group != GENERAL}
    general = next((each for each in draft.groups if each.group == GENERAL), None)
    loose = [level_of(skill) for skill in draft.skills if group_of(skill, rules) not in funded]
    for name, choice in funded.items():
        levels = [level_of(skill) for skill in draft.skills if group_of(skill, rules) == name]
        result = slots.fit(bought(choice), levels)
        if general:
            loose += result.over
            result = slots.Fit(result.left, ())
        yield _group_line(choice, result, rules)
    if general:
        yield _group_line(general, slots.fit(bought(general), loose), rules)
    elif strays := [skill.name for skill in draft.skills if group_of(skill, rules) not in funded]:
        warning = _("No points pay for %(skills)s.") % {"skills": ", ".join(strays)}
        yield Line(Topic.SKILLS, _("Outside your groups"), str(len(strays)), warning=warning)


def _group_line(choice: GroupPoints, result: slots.Fit, rules: Ruleset) -> Line:
    figure = slots.figure(result, rules.ladder)
    note = _("These points buy %(slots)s.") % {"slots": slots.in_words(bought(choice), rules.ladder)}
    warning = f"{name_of(choice.group)}: {figure}." if result.over else ""
    return Line(Topic.SKILLS, name_of(choice.group), figure, note=note, warning=warning)


def _faults(draft: Draft, rules: Ruleset) -> float:
    charged = sum(-charge.gifts for charge in draft.all_charges(rules) if charge.gifts < 0)
    return charged + sum(fault.weight for fault in draft.sheet.of_kind(TraitKind.FAULT))


def _attribute_steps(draft: Draft, rules: Ruleset) -> Iterator[Step]:
    yield Step(_("Free"), rules.five_point_attribute_levels)
    yield Step(_("Free gifts"), rules.free_gifts)
    for trait in draft.attributes(rules):
        if trait.level:
            yield Step(labelled(trait, rules), -draft.attribute_cost(trait, rules))
    for trait in draft.sheet.of_kind(TraitKind.GIFT, TraitKind.POWER):
        yield Step(trait.name, -math.ceil(trait.weight * _ATTRIBUTE_LEVELS[trait.kind]))
    for charge in draft.all_charges(rules):
        if cost := charge.attribute_levels + max(charge.gifts, 0):
            yield Step(charge.label, -cost)
    if (extra := math.floor(_faults(draft, rules)) - rules.compulsory_faults) > 0:
        yield Step(_("Extra faults"), extra)


def _warnings(draft: Draft, points: int, levels: int, rules: Ruleset) -> Iterator[str]:
    if points < 0:
        yield _("More than %(n)s points are spent on skill groups.") % {"n": rules.group_points}
    if points <= 0 and len(draft.groups) < 2:
        yield _("Points must go into at least two groups.")
    if sum(each.points for each in draft.groups if each.narrow) > rules.narrow_points:
        yield _("At most %(n)s points can be narrow.") % {"n": rules.narrow_points}
    if levels < 0:
        yield _("Over by %(n)s in attribute levels. Lower one, drop a gift, or take a fault.") % {
            "n": -levels
        }
    if _faults(draft, rules) < rules.compulsory_faults:
        yield _("Faults are compulsory: take at least %(n)s.") % {"n": rules.compulsory_faults}
