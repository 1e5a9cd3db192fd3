"""The five wound levels of the core rules, and the tracks that are built from them."""

from __future__ import annotations

from enum import IntEnum

from rules.options.tracks import TrackRow, ready_made
from rules.ruleset import Ruleset


class Level(IntEnum):
    NONE = 0
    SCRATCH = 1
    HURT = 2
    VERY_HURT = 3
    INCAPACITATED = 4
    NEAR_DEATH = 5


def track_of(rules: Ruleset) -> tuple[TrackRow, ...]:
    if rules.track == "custom":
        return rules.custom_track
    return ready_made(rules.track, doubled=rules.double_degree and rules.damage_method == "factors")
