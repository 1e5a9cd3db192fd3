"""Exact odds against icepool. Each side builds its dice afresh, with its caches empty."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from statistics import median
from time import perf_counter

import icepool

from benchmarks.figures import Figure, interleaved
from benchmarks.servers import Installations
from rules.dice.notation import parse_method

Chances = dict[int, Fraction]


def _fudge() -> icepool.Die:
    return icepool.Die([-1, 0, 1])


def _padded(total: int) -> int:
    return total - (total > 0) + (total < 0)


DICE: dict[str, Callable[[], icepool.Die]] = {
    "4dF": lambda: 4 @ _fudge(),
    "4dF padded": lambda: (4 @ _fudge()).map(_padded),
    "4dF green": lambda: 3 @ _fudge() + icepool.Die([0, 0, 1]),
    "5dF dl1": lambda: _fudge().highest(5, 4),
    "12dF kh4": lambda: _fudge().highest(12, 4),
    "20dF": lambda: 20 @ _fudge(),
    "10d10": lambda: 10 @ icepool.Die(range(1, 11)),
}


async def measure(installations: Installations) -> list[Figure]:
    times = {notation: await _race(notation) for notation in DICE}
    closest = max(times, key=lambda notation: times[notation][0] / times[notation][1])
    ours, theirs = times[closest]
    what = f"Exact odds, uncached: the closest of {len(DICE)} races, `{closest}`"
    return [Figure.timed(what, ours, against=("icepool", theirs), most=1)]


async def _race(notation: str) -> tuple[float, float]:
    assert _ours(notation) == _theirs(notation), f"the odds of {notation} differ"
    samplers = {"ours": partial(_time, _ours, notation), "theirs": partial(_time, _theirs, notation)}
    taken = await interleaved(samplers, rounds=50, warm_up=2)
    return median(taken["ours"]), median(taken["theirs"])


async def _time(work: Callable[[str], Chances], notation: str) -> float:
    began = perf_counter()
    work(notation)
    return perf_counter() - began


def _ours(notation: str) -> Chances:
    return parse_method.__wrapped__(notation).odds().fractions()


def _theirs(notation: str) -> Chances:
    # It keeps each pool that it has summed, and has no public way to forget them.
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    die = DICE[notation]()
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
