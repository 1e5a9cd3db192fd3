"""Odds for Fudge dice where it matters which faces came up, and not only their sum."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import comb

from rules.dice.odds import Odds
from rules.dice.parts import Die, Hand

#: The number of ways to throw so many minuses and so many pluses.
Splits = dict[tuple[int, int], int]


def count_pools(hand: Hand, total: Callable[[tuple[int, ...]], int]) -> Odds:
    """`total` reads each distinct set of faces, sorted."""
    splits: Splits = {(0, 0): 1}
    for die, count in Counter(hand).items():
        merged: Splits = defaultdict(int)
        for minuses, pluses, ways in _splits_of(die, count):
            for (more_minuses, more_pluses), more_ways in splits.items():
                merged[minuses + more_minuses, pluses + more_pluses] += ways * more_ways
        splits = merged
    totals: dict[int, int] = defaultdict(int)
    for (minuses, pluses), ways in splits.items():
        totals[total((-1,) * minuses + (0,) * (len(hand) - minuses - pluses) + (1,) * pluses)] += ways
    return Odds(dict(totals), sum(totals.values()))


def _splits_of(die: Die, count: int) -> Iterator[tuple[int, int, int]]:
    """Like dice follow the multinomial distribution."""
    sides = Counter(max(face, die.floor) for face in die.faces)
    for minuses in range(count + 1):
        for pluses in range(count - minuses + 1):
            showings = sides[-1] ** minuses * sides[1] ** pluses * sides[0] ** (count - minuses - pluses)
            if showings:
                yield minuses, pluses, comb(count, minuses) * comb(count - minuses, pluses) * showings
