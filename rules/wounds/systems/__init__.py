"""Every wound system that a campaign can choose. A new one is a module here, and a line in `SYSTEMS`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.wounds.protocol import WoundSystem
from rules.wounds.systems.body_parts import BodyParts
from rules.wounds.systems.hit_points import HitPoints
from rules.wounds.systems.margin import MarginWounds
from rules.wounds.systems.non_linear import NonLinear
from rules.wounds.systems.track import WoundTrack

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

SYSTEMS: dict[str, type[WoundSystem]] = {
    WoundTrack.key: WoundTrack,
    NonLinear.key: NonLinear,
    HitPoints.key: HitPoints,
    BodyParts.key: BodyParts,
    MarginWounds.key: MarginWounds,
}


def wound_system(rules: Ruleset) -> WoundSystem:
    return SYSTEMS[rules.wounds](rules)


def uses_locations(rules: Ruleset) -> bool:
    return rules.hit_locations or SYSTEMS[rules.wounds].uses_parts


def infects(rules: Ruleset) -> bool:
    return rules.infection and SYSTEMS[rules.wounds].uses_infection
