"""Building a character. Each method is a module that fits `Method`."""

from dataclasses import replace
from typing import Protocol

from rules.creation import corebook, five_point, limits, objective, subjective
from rules.creation.budget import Budget, Choice, Table, Topic
from rules.creation.draft import Draft
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait


class Method(Protocol):
    def budget(self, draft: Draft, rules: Ruleset) -> Budget:
        """Where the draft stands, with the working."""

    def price(self, trait: Trait, draft: Draft, rules: Ruleset) -> int | None:
        """What one trait costs, where the method has prices."""

    def advice(self, topic: Topic, rules: Ruleset) -> str:
        """What a player should know before choosing."""

    def asks(self, rules: Ruleset) -> set[Choice]: ...

    def tables(self, rules: Ruleset) -> tuple[Table, ...]: ...


METHODS: dict[str, Method] = {
    "subjective": subjective,
    "objective": objective,
    "five-point": five_point,
    "corebook": corebook,
}


def method(rules: Ruleset) -> Method:
    return METHODS[rules.creation]


def budget(draft: Draft, rules: Ruleset) -> Budget:
    """Going over is never refused: it gives warnings, which the GM may accept."""
    own = method(rules).budget(draft, rules)
    return replace(own, warnings=(*own.warnings, *draft.warnings, *limits.warnings(draft, rules)))


def caps_broken_by(trait: Trait, draft: Draft, rules: Ruleset) -> list[str]:
    """An uncommitted trait is free of the budget, but the caps on levels still bind it."""
    grown = replace(draft, sheet=replace(draft.sheet, traits=(*draft.sheet.traits, trait)))
    before = _cap_warnings(draft, rules)
    return [warning for warning in _cap_warnings(grown, rules) if warning not in before]


def has_balance(rules: Ruleset) -> bool:
    return budget(Draft(Sheet("")), rules).balance is not None


def locks_approved_sheets(rules: Ruleset) -> bool:
    return rules.approved_sheets == "approval"


def _cap_warnings(draft: Draft, rules: Ruleset) -> list[str]:
    caps = (line.warning for line in method(rules).budget(draft, rules).lines if line.is_cap)
    return [*filter(None, caps), *limits.too_high(draft, rules)]
