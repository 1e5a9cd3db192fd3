"""Quick ways to throw the same dice many times."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

from rules.chance import FaceSource
from rules.checks import Check
from rules.combat import points
from rules.combat.clashes import Effort
from rules.combat.field import Field, Fighter
from rules.dice.parts import Throw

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


def points_of(field: Field, fighter: Fighter) -> Lottery[int]:
    check = points.check_for(field, fighter)
    ways = check.method.naturals().ways
    prizes = [points.points_from(field, fighter, check.read(Throw(natural))).value for natural in ways]
    return Lottery(prizes, [*ways.values()])


class CountedFaces:
    """Tells whether a rule threw any dice. If it threw none, its answer can be used again."""

    def __init__(self, generator: Random) -> None:
        self.generator = generator
        self.thrown = 0

    def throw(self, die: Sequence[int]) -> int:
        self.thrown += 1
        return die[int(self.generator.random() * len(die))]


class Verdicts:
    """Throws a check's dice one by one, and reads each run of faces only the first time that it comes up."""

    def __init__(self, check: Check) -> None:
        self.check = check
        #: By the faces so far: the die to throw next, or the verdict.
        self.next: dict[tuple[int, ...], Sequence[int] | bool] = {}

    def roll(self, source: FaceSource) -> bool:
        faces: tuple[int, ...] = ()
        while (known := self.next.get(faces)) is not None:
            if isinstance(known, bool):
                return known
            faces += (source.throw(known),)
        noted = _Noted(self.next, faces, source)
        success = bool(self.check.roll(noted).success)
        self.next[noted.faces] = success
        return success


class _Noted:
    """Gives the faces that are down already, then throws on, noting which die followed which faces."""

    def __init__(
        self, dice: dict[tuple[int, ...], Sequence[int] | bool], down: tuple[int, ...], source: FaceSource
    ) -> None:
        self.dice, self.down, self.source = dice, list(down), source
        self.faces: tuple[int, ...] = ()

    def throw(self, die: Sequence[int]) -> int:
        self.dice[self.faces] = die
        self.faces += (self.down.pop(0) if self.down else self.source.throw(die),)
        return self.faces[-1]
