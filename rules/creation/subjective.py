"""Subjective creation: the player writes what fits the character, within caps on the high levels."""

from collections.abc import Iterator

from rules.creation.budget import Budget, Choice, Line, Table, Topic
from rules.creation.draft import Draft
from rules.creation.limits import cap_line, left_or_over
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Trait
from rules.text import gettext as _


def budget(draft: Draft, rules: Ruleset) -> Budget:
    lines = tuple(_lines(draft, rules))
    return Budget(_("Over the caps") if any(line.warning for line in lines) else _("Within the caps"), lines)


def price(trait: Trait, draft: Draft, rules: Ruleset) -> None:
    return None


def advice(topic: Topic, rules: Ruleset) -> str:
    return {
        Topic.ATTRIBUTES: _("Set each attribute where you picture it. Only the high levels are capped."),
        Topic.SKILLS: _("List what this character is known for. A specific skill overrides a broad one."),
        Topic.GIFTS: _("Take what makes the character interesting. The GM says if it is too much."),
    }[topic]


def asks(rules: Ruleset) -> set[Choice]:
    return set()


def tables(rules: Ruleset) -> tuple[Table, ...]:
    return ()


def _lines(draft: Draft, rules: Ruleset) -> Iterator[Line]:
    upward = rules.slots_trade_up
    attributes = draft.attributes(rules)
    yield cap_line(
        Topic.ATTRIBUTES, _("Attributes"), attributes, rules.attribute_caps, rules, trade_up=upward
    )
    yield cap_line(Topic.SKILLS, _("Skills"), draft.skills, rules.skill_caps, rules, trade_up=upward)
    if rules.most_skills is not None:
        left = rules.most_skills - len(draft.skills)
        steps = (Step(_("Allowed"), rules.most_skills), Step(_("Taken"), -len(draft.skills)))
        warning = _("There are more skills than the %(n)s allowed.") % {"n": rules.most_skills}
        yield Line(
            Topic.SKILLS,
            _("Skills altogether"),
            left_or_over(left),
            steps,
            warning=warning if left < 0 else "",
        )
    for charge in draft.charges:
        if charge.gifts:
            counts_as = _("Counts as %(n)s in gifts") if charge.gifts > 0 else _("Counts as %(n)s in faults")
            yield Line(Topic.GIFTS, charge.label, counts_as % {"n": abs(charge.gifts)})
