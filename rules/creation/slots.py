"""Slots: room for so many traits at each level, where one slot swaps for two a rung lower."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.ladder import Ladder
from rules.options.creation import Slots
from rules.text import gettext as _


@dataclass(frozen=True, slots=True)
class Fit:
    #: The slots still open, by level.
    left: Mapping[int, int]
    #: The levels of the traits that found no slot.
    over: tuple[int, ...]


def counts(rows: Iterable[Slots]) -> Counter[int]:
    return Counter(row.level for row in rows for _slot in range(row.count))


def fit(slots: Mapping[int, int], levels: Iterable[int], *, trade_up: bool = False) -> Fit:
    """Seat the best traits first, making only the swaps that they need."""
    left, over = Counter(slots), []
    for level in sorted(levels, reverse=True):
        if not (_split_for(left, level) or (trade_up and _merge_for(left, level))):
            over.append(level)
    return Fit(+left, tuple(over))


def in_words(slots: Mapping[int, int], ladder: Ladder) -> str:
    rungs = sorted((level for level in slots if slots[level]), reverse=True)
    return ", ".join(f"{slots[level]} {ladder.name(level)}" for level in rungs)


def figure(result: Fit, ladder: Ladder) -> str:
    if result.over:
        return _("%(slots)s too many") % {"slots": in_words(Counter(result.over), ladder)}
    if result.left:
        return _("%(slots)s left") % {"slots": in_words(result.left, ladder)}
    return _("All used")


def _split_for(left: Counter[int], level: int) -> bool:
    source = min((rung for rung in +left if rung >= level), default=None)
    if source is None:
        return False
    left[source] -= 1
    # Each swap on the way down leaves its other half open.
    left.update(range(level, source))
    return True


def _merge_for(left: Counter[int], level: int) -> bool:
    taken: Counter[int] = Counter()
    needed = 1
    for rung in range(level - 1, min(left, default=level) - 1, -1):
        taken[rung] = min(left[rung], needed * 2)
        needed = needed * 2 - taken[rung]
        if not needed:
            left.subtract(taken)
            return True
    return False
