"""Who hits whom, from results alone."""

from collections.abc import Sequence
from statistics import median_low

from rules.ruleset import Ruleset

#: The difficulty of hitting someone who is unaware or helpless.
HELPLESS = -2
#: A tie with the best foe still lets a lone fighter hit one who is this far behind.
FAR_BEHIND = 2
#: How many steps of Scale make a smaller foe one level harder to hit.
SCALE_PER_LEVEL = 4


def minimum_to_hit(rules: Ruleset, *, scale_gap: int) -> int:
    """`scale_gap` is the target's Mass Scale less the attacker's."""
    if not rules.size_changes_minimum or scale_gap == 0:
        return rules.minimum_to_hit
    if scale_gap > 0:
        return rules.minimum_to_hit - 1
    return rules.minimum_to_hit + min(4, -(scale_gap // SCALE_PER_LEVEL))


def open_to_a_hit(margins: Sequence[int]) -> list[int]:
    """Which foes a fighter may choose among, from the margin over each of them."""
    closest = min(margins, default=-1)
    if closest < 0:
        return []
    return [index for index, margin in enumerate(margins) if closest > 0 or margin >= FAR_BEHIND]


def unopposed_degree(*, result: int, difficulty: int) -> int | None:
    """None for a miss. Just reaching the difficulty is a graze."""
    return max(1, result - difficulty) if result >= difficulty else None


def story_result(results: Sequence[int]) -> int:
    return median_low(results)
