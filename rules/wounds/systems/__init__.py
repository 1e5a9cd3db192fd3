"""Every wound system. Each runs one kind of `rules.options.wound_systems`."""

from __future__ import annotations

from rules.ruleset import Ruleset
from rules.wounds.protocol import WoundSystem
from rules.wounds.systems.body_parts import BodyParts
from rules.wounds.systems.hit_points import HitPoints
from rules.wounds.systems.margin import MarginWounds
from rules.wounds.systems.non_linear import NonLinear
from rules.wounds.systems.track import WoundTrack

SYSTEMS: dict[str, type[WoundSystem]] = {
    WoundTrack.key: WoundTrack,
    NonLinear.key: NonLinear,
    HitPoints.key: HitPoints,
    BodyParts.key: BodyParts,
    MarginWounds.key: MarginWounds,
}


def wound_system(rules: Ruleset) -> WoundSystem:
    return SYSTEMS[rules.wounds](rules)


def infects(rules: Ruleset) -> bool:
    return rules.infection and SYSTEMS[rules.wounds].uses_infection
