"""A fighter's state in a simulated fight, with what has been worked out about it kept for next time."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

from rules.checks import Check
from rules.combat.clashes import Effort
from rules.combat.field import fitness
from rules.sheets import Effect
from rules.wounds.health import Patient
from rules.wounds.protocol import WoundSystem

T = TypeVar("T")


class Lottery(Generic[T]):
    """Draws with a check's exact odds, which is much quicker than throwing each die."""

    def __init__(self, prizes: Sequence[T], ways: Sequence[int]) -> None:
        self.prizes = prizes
        total = sum(ways)
        self.bounds = [count / total for count in accumulate(ways[:-1])]

    def draw(self, generator: Random) -> T:
        return self.prizes[bisect(self.bounds, generator.random())]


def efforts_of(check: Check) -> Lottery[Effort]:
    """What the check adds to its trait, which is its first step."""
    ways = check.method.naturals().ways
    trait = check.steps[0].amount
    return Lottery([Effort(check.result_of(natural) - trait, natural) for natural in ways], [*ways.values()])


class CountedFaces:
    """Tells whether a rule threw any dice. If it threw none, its answer can be used again."""

    def __init__(self, generator: Random) -> None:
        self.generator = generator
        self.thrown = 0

    def throw(self, die: Sequence[int]) -> int:
        self.thrown += 1
        return die[int(self.generator.random() * len(die))]


class Body:
    __slots__ = ("after", "fitness", "patient", "penalty", "system", "timed")

    def __init__(self, system: WoundSystem, patient: Patient) -> None:
        self.system = system
        self.patient = patient
        self.fitness = fitness(system, patient)
        self.penalty = 0 if self.fitness.down else system.penalty(patient).value
        self.timed = tuple(effect for effect in patient.sheet.effects if effect.rounds is not None)
        #: The body that an injury leads to, where no dice came into it.
        self.after: dict[object, Body] = {}

    def ticked(self, counted: Sequence[Effect]) -> Body:
        """A round later, for those effects that were there when it began."""
        if not counted:
            return self
        effects = (
            replace(effect, rounds=(effect.rounds or 0) - 1)
            if any(effect is old for old in counted)
            else effect
            for effect in self.patient.sheet.effects
        )
        lasting = tuple(effect for effect in effects if effect.rounds is None or effect.rounds > 0)
        return Body(self.system, Patient(replace(self.patient.sheet, effects=lasting), self.patient.health))
