"""Exact odds of one check against another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.checks import Check

#: Halving and doubling repeat their pattern within this many natural totals.
_PERIOD = 4


@dataclass(frozen=True, slots=True)
class OpposedOdds:
    win: Fraction
    tie: Fraction
    lose: Fraction


def opposed_odds(own: Check, other: Check) -> OpposedOdds:
    """`own.difficulty` is the minimum result: a win below it counts as a loss."""
    ahead = _chance(own, other, lambda result: result + 1)
    tie = _chance(own, other, lambda result: result) - ahead
    minimum = own.difficulty
    win = ahead if minimum is None else _chance(own, other, lambda result: max(result + 1, minimum))
    return OpposedOdds(win, tie, 1 - win - tie)


def chance_to_lead(own: Check, other: Check, *, by: int) -> Fraction:
    """That the relative degree is at least this."""
    # The difficulty only says how far out open-ended dice must be followed.
    return _chance(replace(own, difficulty=by), other, lambda result: result + by)


def _chance(own: Check, other: Check, needed: Callable[[int], int]) -> Fraction:
    """That `own` reaches what is needed against the other's result."""
    if not other.method.dice.is_open_ended:
        theirs = other.odds().fractions()
        mine = own.odds(max(abs(needed(result)) for result in theirs))
        return sum((chance * mine.at_least(needed(result)) for result, chance in theirs.items()), Fraction())
    return _against_open_ended(own, other, needed)


def _against_open_ended(own: Check, other: Check, needed: Callable[[int], int]) -> Fraction:
    """There are endless totals to sum over, but far enough out they form geometric series."""
    irregular = 2 * (len(own.method.hand) + own.method.depth_for(8))
    far = other.method.depth_for(irregular + own.offset + other.offset + abs(own.difficulty or 0))
    end = far + 2 * _PERIOD
    naturals = other.method.dice.odds(other.method.hand, end + 1)
    mine = cache(own.odds(max(abs(needed(other.result_of(n))) for n in (end, -end))).at_least)

    def wins(natural: int) -> Fraction:
        return naturals.exactly(natural) * mine(needed(other.result_of(natural)))

    def losses(depth: int) -> Fraction:
        return naturals.exactly(-depth) - wins(-depth)

    middle = sum(map(wins, range(1 - far, far)), Fraction())
    return middle + _series(wins, far) + naturals.at_least(far) - _series(losses, far)


def _series(term: Callable[[int], Fraction], start: int) -> Fraction:
    first, second = (
        sum(map(term, range(begin, begin + _PERIOD)), Fraction()) for begin in (start, start + _PERIOD)
    )
    return first / (1 - second / first) if first else first
