"""The one mechanism behind every roll: a trait, listed modifiers and a dice method."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.chance import FaceSource
from rules.dice.method import CHARTED, PLAIN, Method
from rules.dice.odds import Odds
from rules.dice.parts import Face, Throw
from rules.explained import Step
from rules.text import gettext as _

#: A natural total, or a margin, this far from zero can be a critical.
CRITICAL = 4


@dataclass(frozen=True, slots=True)
class Check:
    #: The trait first, then each modifier. Empty for a situational roll.
    steps: tuple[Step, ...] = ()
    method: Method = PLAIN
    difficulty: int | None = None
    #: A natural ±4 gives a result beyond Superb, or below Terrible, whatever the trait.
    criticals_decide: bool = False

    @property
    def level(self) -> int:
        """The trait after its modifiers."""
        return sum(step.amount for step in self.steps)

    def plus(self, *steps: Step) -> Check:
        return replace(self, steps=(*self.steps, *steps))

    def roll(self, source: FaceSource) -> Outcome:
        return self.read(self.method.throw(source))

    def read(self, throw: Throw) -> Outcome:
        """The outcome of dice that were already thrown."""
        steps = (*self.steps, *self.method.steps(throw.natural))
        result = self.result_of(throw.natural)
        if lift := result - sum(step.amount for step in steps):
            steps = (*steps, Step(_("Critical"), lift))
        return Outcome(self, throw.natural, throw.faces, steps, result)

    def result_of(self, natural: int) -> int:
        result = self.level + self.method.adjust(natural)
        if self.criticals_decide and abs(natural) >= CRITICAL:
            return max(result, CRITICAL) if natural > 0 else min(result, -CRITICAL)
        return result

    def odds(self, reach: int = CHARTED) -> Odds:
        """Of each result. With open-ended dice, results further than `reach` from zero are lumped."""
        return self.method.naturals(reach + self.offset).map(self.result_of)

    @property
    def offset(self) -> int:
        return abs(self.level + self.method.shift) + CRITICAL

    def chance(self, difficulty: int | None = None) -> Fraction:
        """Of reaching the difficulty: the check's own, unless another is given."""
        needed = (self.difficulty or 0) if difficulty is None else difficulty
        return self.odds(abs(needed)).at_least(needed)


@dataclass(frozen=True, slots=True)
class Outcome:
    check: Check
    natural: int
    faces: tuple[Face, ...]
    #: They add up to the result.
    steps: tuple[Step, ...]
    #: The rolled degree.
    result: int

    @property
    def margin(self) -> int | None:
        return None if self.check.difficulty is None else self.result - self.check.difficulty

    @property
    def success(self) -> bool | None:
        return None if self.margin is None else self.margin >= 0


def succeeds(result: int, *, difficulty: int | None, opposed_by: int | None = None) -> bool | None:
    """An opponent must be beaten, and a difficulty is then the minimum result. None if there is neither."""
    if difficulty is None and opposed_by is None:
        return None
    return (difficulty is None or result >= difficulty) and (opposed_by is None or result > opposed_by)


def critical(kind: str, *, natural: int, margin: int | None) -> int:
    """+1 for a critical success, -1 for a critical failure, else 0. `kind` is the `criticals` option."""
    if kind != "off" and abs(natural) >= CRITICAL:
        return 1 if natural > 0 else -1
    if kind == "margin" and margin is not None and abs(margin) >= CRITICAL:
        return 1 if margin > 0 else -1
    return 0
