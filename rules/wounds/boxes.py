"""Which box each wound marks on a track.

A wound keeps its own severity, and its box is worked out afresh. So healing goes by the original
severity, and taking back an early wound lets the later ones fall into the boxes that it frees.
"""

from collections.abc import Iterable, Sequence

from rules.wounds.health import Wound
from rules.wounds.levels import Level

#: Where a wound lands when even the Near Death boxes are full.
PAST_THE_END = Level.NEAR_DEATH + 1


def place(wounds: Iterable[Wound], boxes: Sequence[int], *, scratch_limit: bool = False) -> list[int]:
    """The level of each wound's box; 0 for a Scratch that the limit leaves without one."""
    free = [0, *boxes]
    placed = []
    for wound in wounds:
        level = wound.grade
        while level < PAST_THE_END and not free[level]:
            level += 1
        if scratch_limit and wound.grade == Level.SCRATCH and level > Level.VERY_HURT:
            level = 0
        elif level < PAST_THE_END:
            free[level] -= 1
        placed.append(level)
    return placed
