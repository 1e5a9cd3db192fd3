"""Corebook creation: a character's worth is added up, and a new one is a starting professional."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.creation import slots
from rules.creation.budget import Budget, Choice, Line, Table, Topic
from rules.creation.draft import Draft, labelled, level_of
from rules.creation.limits import left_or_over
from rules.explained import Explained, Step
from rules.options.creation import Slots
from rules.ruleset import Ruleset
from rules.sheets import Trait, TraitKind
from rules.text import gettext as _

_GIFT, _ATTRIBUTE_LEVEL = 3, 2
_BROAD_START, _NARROW_START = -1, -2
_DISTINCTIONS = (TraitKind.GIFT, TraitKind.FAULT)


def budget(draft: Draft, rules: Ruleset) -> Budget:
    charges = (
        Step(charge.label, charge.gifts * _GIFT + charge.attribute_levels * _ATTRIBUTE_LEVEL)
        for charge in draft.all_charges(rules)
    )
    gifts = _steps(draft.sheet.of_kind(*_DISTINCTIONS, TraitKind.POWER), draft, rules)
    parts = {
        (Topic.ATTRIBUTES, _("Worth of attributes")): Explained.sum(
            *_steps(draft.attributes(rules), draft, rules)
        ),
        (Topic.SKILLS, _("Worth of skills")): Explained.sum(*_steps(draft.skills, draft, rules)),
        (Topic.GIFTS, _("Worth of distinctions")): Explained.sum(*gifts, *charges),
    }
    lines = tuple(Line(topic, label, str(part.value), part.steps) for (topic, label), part in parts.items())
    worth = Explained.sum(*(Step(label, part.value) for (_topic, label), part in parts.items()))
    if rules.starting_worth is None:
        return Budget(
            _("Worth %(n)s") % {"n": worth.value}, (*_professional(draft, rules), *lines), steps=worth.steps
        )
    left = rules.starting_worth - worth.value
    headline = _("Worth %(n)s: %(left)s") % {"n": worth.value, "left": left_or_over(left)}
    warning = _("Worth %(n)s more than the %(most)s allowed.") % {"n": -left, "most": rules.starting_worth}
    return Budget(headline, lines, left, worth.steps, (warning,) if left < 0 else ())


def price(trait: Trait, draft: Draft, rules: Ruleset) -> int | None:
    match trait.kind:
        case TraitKind.ATTRIBUTE:
            return draft.attribute_cost(trait, rules, rate=_ATTRIBUTE_LEVEL)
        case TraitKind.SKILL:
            return level_of(trait) - (_NARROW_START if "/" in trait.name else _BROAD_START)
        case TraitKind.GIFT | TraitKind.POWER:
            return math.ceil(trait.weight * _GIFT)
        case TraitKind.FAULT:
            return -math.floor(trait.weight * _GIFT)
    return None


def advice(topic: Topic, rules: Ruleset) -> str:
    return {
        Topic.ATTRIBUTES: _("Each attribute level above %(baseline)s is worth 2."),
        Topic.SKILLS: _(
            "Each level is worth 1. A broad skill starts at %(broad)s, a Broad/Narrow one at %(narrow)s."
        ),
        Topic.GIFTS: _("A boon is worth 3, a bane -3, and a distinction that is neither, nothing."),
    }[topic] % {
        "baseline": rules.ladder.name(0),
        "broad": rules.ladder.name(_BROAD_START),
        "narrow": rules.ladder.name(_NARROW_START),
    }


def asks(rules: Ruleset) -> set[Choice]:
    return set()


def tables(rules: Ruleset) -> tuple[Table, ...]:
    rows = (
        (_("An attribute level"), str(_ATTRIBUTE_LEVEL)),
        (_("A skill level"), "1"),
        (_("A boon"), str(_GIFT)),
        (_("A bane"), str(-_GIFT)),
    )
    return (Table(_("Worth"), (_("Trait"), _("Worth")), rows),)


def _steps(traits: Iterable[Trait], draft: Draft, rules: Ruleset) -> Iterator[Step]:
    return (Step(labelled(trait, rules), price(trait, draft, rules) or 0) for trait in traits)


def _professional(draft: Draft, rules: Ruleset) -> Iterator[Line]:
    # Every attribute is on the sheet from the start, so one left at the baseline needs no place.
    raised = [trait for trait in draft.attributes(rules) if level_of(trait) > 0]
    above_baseline = [row for row in rules.professional_attributes if row.level > 0]
    yield _pattern(Topic.ATTRIBUTES, _("A professional's attributes"), raised, above_baseline, rules)
    yield _pattern(Topic.SKILLS, _("A professional's skills"), draft.skills, rules.professional_skills, rules)
    count = len(draft.sheet.of_kind(*_DISTINCTIONS))
    wanted = _("A professional has %(fewest)s to %(most)s distinctions.") % {
        "fewest": rules.fewest_distinctions,
        "most": rules.most_distinctions,
    }
    fits = rules.fewest_distinctions <= count <= rules.most_distinctions
    yield Line(Topic.GIFTS, _("Distinctions"), str(count), note=wanted, warning="" if fits else wanted)


def _pattern(
    topic: Topic, label: str, traits: Sequence[Trait], rows: Sequence[Slots], rules: Ruleset
) -> Line:
    """A trait may sit in a higher place than it needs, but places don't split."""
    left, over = slots.counts(rows), []
    for level in sorted(map(level_of, traits), reverse=True):
        place = min((rung for rung in +left if rung >= level), default=None)
        if place is None:
            over.append(level)
        else:
            left -= Counter([place])
    figure = slots.figure(slots.Fit(left, tuple(over)), rules.ladder)
    note = _("Choose %(slots)s.") % {"slots": slots.in_words(slots.counts(rows), rules.ladder)}
    return Line(topic, label, figure, note=note, warning=f"{label}: {figure}." if over else "")
