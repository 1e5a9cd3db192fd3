"""Healing by a move."""

from rules.wounds.health import Health, Patient, State
from rules.wounds.levels import Level
from rules.wounds.protocol import WoundSystem


def healed(patient: Patient, system: WoundSystem, *, levels: int | None) -> Health:
    """The worst wound is lowered, skipping Scratch. With no `levels` every wound goes. The dead stay so."""
    health = patient.health
    if health.has(State.DEAD, State.DOOMED) or not health.wounds:
        return health
    if levels is None:
        return health.with_wounds(()).with_conditions(
            each for each in health.conditions if each.wound is None
        )
    worst = max(health.wounds, key=lambda wound: (wound.grade, wound.points))
    if system.uses_levels and worst.grade - levels <= Level.SCRATCH:
        return health.without(worst.number)
    return system.lower(patient, worst.number, levels)
