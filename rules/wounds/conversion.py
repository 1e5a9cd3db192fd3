"""Carrying wounds from one system into another, by the damage that would have caused them."""

from collections.abc import Iterable

from rules.ruleset import Ruleset
from rules.wounds.health import Health, Injury, Patient, Wound
from rules.wounds.systems import SYSTEMS, wound_system


def carried_over(patient: Patient, wounds: Iterable[tuple[str, Wound]], rules: Ruleset) -> Health:
    """Each wound comes with its system's key. Old wounds neither stun, nor kill, nor call for a roll."""
    system = wound_system(rules)
    for key, wound in wounds:
        former = SYSTEMS[key](rules)
        points = former.points_for(wound.grade) if former.grades() else wound.points
        injury = Injury(system.grade_for(points), points, wound.location, lethal=False)
        if not wound.stun:
            patient = patient.having(system.take(patient, injury).health)
    return patient.health
