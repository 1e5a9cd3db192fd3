"""The limits that hold under every method."""

from collections.abc import Iterator, Sequence

from rules.attributes import is_plain_number, starting_level
from rules.creation import slots
from rules.creation.budget import Line, Topic
from rules.creation.draft import Draft, level_of
from rules.options.creation import Slots
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind
from rules.text import gettext as _


def warnings(draft: Draft, rules: Ruleset) -> Iterator[str]:
    yield from too_high(draft, rules)
    yield from raised_numbers(draft.sheet, rules)
    yield from missing_powers(draft.sheet, rules)


def too_high(draft: Draft, rules: Ruleset) -> Iterator[str]:
    for trait in (*draft.attributes(rules), *draft.skills):
        if level_of(trait) > rules.starting_level:
            yield _("%(trait)s is above %(level)s, the best starting level.") % {
                "trait": trait.name,
                "level": rules.ladder.name(rules.starting_level),
            }


def raised_numbers(sheet: Sheet, rules: Ruleset) -> Iterator[str]:
    for trait in sheet.of_kind(TraitKind.ATTRIBUTE):
        if is_plain_number(trait.name, rules) and level_of(trait) > (
            usual := starting_level(trait.name, rules)
        ):
            yield _("%(trait)s is above the usual %(usual)s, which is the GM's to allow.") % {
                "trait": trait.name,
                "usual": usual,
            }


def missing_powers(sheet: Sheet, rules: Ruleset) -> Iterator[str]:
    if not rules.required_powers:
        return
    for power in sheet.of_kind(TraitKind.POWER):
        if missing := [name for name in power.requires if sheet.find(name) is None]:
            yield _("%(power)s requires %(missing)s.") % {"power": power.name, "missing": ", ".join(missing)}


def cap_line(
    topic: Topic,
    label: str,
    traits: Sequence[Trait],
    caps: Sequence[Slots],
    rules: Ruleset,
    *,
    trade_up: bool = False,
) -> Line:
    """Traits below the lowest capped level need no slot."""
    allowed = slots.counts(caps)
    capped = [
        level_of(trait) for trait in traits if caps and level_of(trait) >= min(row.level for row in caps)
    ]
    result = slots.fit(allowed, capped, trade_up=trade_up)
    figure = slots.figure(result, rules.ladder) if caps else _("No caps")
    note = _("Room for %(slots)s. One slot swaps for two a rung lower.") % {
        "slots": slots.in_words(allowed, rules.ladder)
    }
    warning = f"{label}: {figure}." if result.over else ""
    return Line(topic, label, figure, note=note if allowed else "", warning=warning, is_cap=True)


def left_or_over(amount: int) -> str:
    return (_("%(n)s left") if amount >= 0 else _("%(n)s over")) % {"n": abs(amount)}
