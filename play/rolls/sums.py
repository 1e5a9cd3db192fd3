"""A roll's sum, as the rules work on it and as a row stores it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from play.rolls.models import Figures, Working
from rules.checks import Check
from rules.dice.notation import parse_method
from rules.dice.parts import Face, Throw
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.trait_checks import criticals_decide

TRAIT, LISTED, DICE, LATER = "trait", "listed", "dice", "later"


@dataclass(frozen=True)
class Sum:
    check: Check
    throw: Throw
    trait: str = ""
    trait_kind: str = ""
    #: The base level, which is then the check's first step. None for a situational roll.
    level: int | None = None
    #: Points spent and corrections made once the dice were down.
    later: tuple[Step, ...] = ()
    #: False where an NPC falls back on a default level: that is secret, but the trait's name is not.
    on_sheet: bool = False

    @classmethod
    def of(cls, row: Figures, rules: Ruleset) -> Sum:
        listed = steps_from(step for step in row.steps if step["part"] in (TRAIT, LISTED))
        method = parse_method(row.dice)
        return cls(
            Check(listed, method, criticals_decide=criticals_decide(rules, method)),
            Throw(row.natural or 0, tuple(Face(*face) for face in row.faces)),
            row.trait,
            row.trait_kind,
            row.level,
            steps_from(step for step in row.steps if step["part"] == LATER),
            on_sheet=isinstance(row, Working) and not row.roll.trait,
        )

    @property
    def result(self) -> int:
        return self.check.result_of(self.throw.natural) + sum(step.amount for step in self.later)

    @property
    def trait_is_secret(self) -> bool:
        return self.level is not None and self.check.steps[0].secret and self.on_sheet

    def then(self, step: Step) -> Sum:
        return replace(self, later=(*self.later, step))

    def without_secret_modifiers(self) -> Sum:
        first = int(self.level is not None)
        listed = (*self.check.steps[:first], *(step for step in self.check.steps[first:] if not step.secret))
        later = tuple(step for step in self.later if not step.secret)
        return replace(self, check=replace(self.check, steps=listed), later=later)

    def with_modifiers_disclosed(self) -> Sum:
        """Players have seen the result that these made, so taking them out of it would tell their size."""
        first = int(self.level is not None)
        listed = (
            *self.check.steps[:first],
            *(replace(step, secret=False) for step in self.check.steps[first:]),
        )
        return replace(self, check=replace(self.check, steps=listed))

    def columns(self) -> dict[str, Any]:
        steps = self.check.read(self.throw).steps
        first, listed = int(self.level is not None), len(self.check.steps)
        parts = {TRAIT: steps[:first], LISTED: steps[first:listed], DICE: steps[listed:], LATER: self.later}
        return {
            "trait": self.trait,
            "trait_kind": self.trait_kind,
            "level": self.level,
            "dice": str(self.check.method),
            "faces": [[face.value, face.kind, face.counts] for face in self.throw.faces],
            "natural": self.throw.natural,
            "steps": [step | {"part": part} for part, some in parts.items() for step in stored(some)],
            "result": self.result,
        }


def stored(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [{"label": str(step.label), "amount": step.amount, "secret": step.secret} for step in steps]


def steps_from(rows: Iterable[dict[str, Any]]) -> tuple[Step, ...]:
    return tuple(Step(row["label"], row["amount"], row["secret"]) for row in rows)
