"""Building a character. Each method is a module that fits `Method`."""

from dataclasses import replace
from typing import Protocol

from rules.creation import corebook, five_point, limits, objective, subjective
from rules.creation.budget import Budget, Choice, Table, Topic
from rules.creation.draft import Draft
from rules.ruleset import Ruleset
from rules.sheets import Trait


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
    return replace(own, warnings=(*own.warnings, *limits.warnings(draft, rules)))


def level_warnings(draft: Draft, rules: Ruleset) -> tuple[str, ...]:
    """The caps alone. They still bind an uncommitted trait, which is free of the budget."""
    caps = (line.warning for line in method(rules).budget(draft, rules).lines if line.is_cap)
    return (*filter(None, caps), *limits.too_high(draft, rules))
