"""Ordinary dice, read so as to stand in for 4dF."""

from bisect import bisect_left

from rules.chance import D6
from rules.dice.parts import Dice, Die, Hand
from rules.text import gettext_noop as _

_AS_FUDGE = r"(?! ?sum\b)(?: ?fudge)?"


class StandIn(Dice):
    def __str__(self) -> str:
        return next(iter(self.choices))


class ThreeD6(StandIn):
    pattern = r"3 ?d ?6" + _AS_FUDGE
    title = _("Three six-sided dice")
    choices = {"3d6": _("3d6, read from the table")}

    def hand(self) -> Hand:
        return (Die(D6, "number"),) * 3

    def total(self, tallied: int) -> int:
        return bisect_left((4, 5, 7, 9, 11, 13, 15, 16), tallied) - 4


class Percentile(StandIn):
    pattern = r"1? ?d ?%" + _AS_FUDGE
    title = _("Percentile dice")
    choices = {"d%": _("d%, read from the table")}

    def hand(self) -> Hand:
        return (Die(tuple(range(1, 101)), "number"),)

    def total(self, tallied: int) -> int:
        return bisect_left((1, 6, 18, 38, 62, 82, 94, 99), tallied) - 4


class FourD6(StandIn):
    """Two positive dice, then two negative. The lowest face wins, with its sign."""

    pattern = r"4 ?d ?6" + _AS_FUDGE
    title = _("Four six-sided dice")
    choices = {"4d6": _("4d6, two positive and two negative")}
    start = (7, 7)

    def hand(self) -> Hand:
        return (Die(D6, "number"),) * 2 + (Die(D6, "negative"),) * 2

    def tally(self, so_far: tuple[int, int], die: Die, face: int) -> tuple[int, int]:
        positive, negative = so_far
        return (positive, min(negative, face)) if die.kind == "negative" else (min(positive, face), negative)

    def total(self, tallied: tuple[int, int]) -> int:
        positive, negative = tallied
        if positive == negative:
            return 0
        return positive if positive < negative else -negative
