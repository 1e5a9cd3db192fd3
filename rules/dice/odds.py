"""Exact odds, kept as whole numbers of ways until a fraction is asked for."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate


@dataclass(frozen=True)
class Odds:
    ways: Mapping[int, int]
    out_of: int

    def map(self, change: Callable[[int], int]) -> Odds:
        ways: dict[int, int] = defaultdict(int)
        for total, count in self.ways.items():
            ways[change(total)] += count
        return Odds(dict(ways), self.out_of)

    def exactly(self, total: int) -> Fraction:
        return Fraction(self.ways.get(total, 0), self.out_of)

    def at_least(self, total: int) -> Fraction:
        totals, below = self._running
        return Fraction(below[-1] - below[bisect_left(totals, total)], self.out_of)

    @cached_property
    def _running(self) -> tuple[list[int], list[int]]:
        """The totals in order, and the ways to fall short of each."""
        totals = sorted(self.ways)
        return totals, list(accumulate((self.ways[total] for total in totals), initial=0))

    def fractions(self) -> dict[int, Fraction]:
        """Every possible total, lowest first."""
        return {total: self.exactly(total) for total in sorted(self.ways)}


def percent(chance: Fraction) -> str:
    """Rounded for reading, but never to a certainty that it isn't."""
    tenths = round(chance * 1000)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{tenths / 10:g}%"
