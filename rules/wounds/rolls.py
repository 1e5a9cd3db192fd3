"""Rolling what wounds demand, when nobody at the table is to be asked."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules import checks
from rules.chance import FaceSource
from rules.trait_checks import check_for
from rules.wounds.health import Patient, State
from rules.wounds.outcomes import Demand, Outcome
from rules.wounds.protocol import WoundSystem


@dataclass(frozen=True, slots=True)
class Rolled:
    demand: Demand
    roll: checks.Outcome
    #: The patient afterwards.
    patient: Patient
    notes: tuple[str, ...]


def roll_all(
    system: WoundSystem, patient: Patient, demands: tuple[Demand, ...], faces: FaceSource
) -> Iterator[Rolled]:
    """Each in turn, then any that those give rise to. The dead roll nothing."""
    waiting = list(demands)
    while waiting and not patient.health.has(State.DEAD, State.DOOMED):
        demand = waiting.pop(0)
        check = check_for(
            patient.sheet, demand.trait, system.rules, penalty=demand.penalty, difficulty=demand.difficulty
        )
        roll = check.roll(faces)
        outcome = system.resolve(patient, demand, success=bool(roll.success))
        patient = outcome.upon(patient)
        waiting += outcome.demands
        yield Rolled(demand, roll, patient, outcome.notes)


def settle(system: WoundSystem, patient: Patient, outcome: Outcome, faces: FaceSource) -> Patient:
    """The patient once the outcome has landed and every roll that it demands has been made."""
    patient = outcome.upon(patient)
    if outcome.demands:
        for rolled in roll_all(system, patient, outcome.demands, faces):
            patient = rolled.patient
    return patient
