"""The questions that every wound system answers, with the answers that most of them share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from rules.explained import Explained, Step
from rules.options.wound_systems import SystemKind
from rules.ruleset import Ruleset
from rules.sheets import Effect
from rules.text import gettext as _
from rules.wounds.charts import Row
from rules.wounds.health import Health, Injury, Patient, State, Wound
from rules.wounds.outcomes import STUN, Demand, Outcome, Treatment
from rules.wounds.stun import stun_effect

NO_PENALTY: Explained[int] = Explained(0)


class WoundSystem(SystemKind, ABC):
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    # What does this damage do?

    def grades(self) -> tuple[str, ...]:
        """The names of grades 1, 2, 3…; none in a system that only counts points."""
        return ()

    def grade_for(self, points: int) -> int:
        return int(points > 0)

    def points_for(self, grade: int) -> int:
        """The least damage that gives this grade."""
        return grade

    def name(self, injury: Injury | Wound) -> str:
        if not injury.grade:
            return _("No harm")
        if grades := self.grades():
            return grades[injury.grade - 1]
        return _("%(points)s damage") % {"points": injury.points}

    def name_on(self, patient: Patient, injury: Injury) -> str:
        """What the injury is called on this body, which may have fewer kinds of wound."""
        return self.name(injury)

    def guarded(self, patient: Patient, injury: Injury, *, began_down: bool) -> Injury:
        """The injury as the campaign's death guards leave it."""
        return injury

    def take(self, patient: Patient, injury: Injury) -> Outcome:
        return self.suffer(patient, injury) if injury.grade else Outcome(patient.health)

    @abstractmethod
    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        """Record an injury that does some harm."""

    def stun(self) -> Effect:
        """Being Stunned, for a GM who sets it by hand."""
        return stun_effect(very=False)

    # How is the character now?

    @abstractmethod
    def penalty(self, patient: Patient) -> Explained[int]:
        """What the wounds take from every roll. Stun and fatigue are effects, and count apart."""

    def offers(self, patient: Patient) -> tuple[Step, ...]:
        """Penalties that reach only some rolls, for the roller to pick."""
        return ()

    def settled(self, patient: Patient) -> Health:
        """The patient's health, less any condition whose cause has gone."""
        return patient.health

    def states(self, patient: Patient) -> set[State]:
        return {condition.state for condition in self.settled(patient).conditions}

    def can_act(self, patient: Patient) -> bool:
        return not self.states(patient)

    def conditions(self, patient: Patient) -> tuple[str, ...]:
        states = self.states(patient)
        if State.DEAD in states:
            states = {State.INCAPACITATED, State.DEAD}
        elif State.DOOMED in states:
            states.add(State.INCAPACITATED)
        return tuple(state.label for state in State if state in states)

    def wound_names(self, patient: Patient) -> tuple[str, ...]:
        return tuple(self.name(wound) for wound in patient.health.wounds)

    def headline(self, patient: Patient) -> str:
        """The character's state in a word or two."""
        if conditions := self.conditions(patient):
            return conditions[-1]
        return self.worst(patient) or _("Unhurt")

    def worst(self, patient: Patient) -> str:
        wounds = patient.health.wounds
        return self.name(max(wounds, key=lambda wound: wound.grade)) if wounds else ""

    @abstractmethod
    def chart(self, patient: Patient) -> tuple[Row, ...]: ...

    def sized_by(self) -> str:
        """The trait that the chart's shape gives away, if any."""
        return ""

    # Which rolls are owed, and what do they change?

    def resolve(self, patient: Patient, demand: Demand, *, success: bool) -> Outcome:
        return Outcome(patient.health)

    def treatments(self, patient: Patient) -> tuple[Treatment, ...]:
        return ()

    def treat(self, patient: Patient, treatment: Treatment, *, margin: int, delay: int = 0) -> Outcome:
        """`margin` is the healer's result less the difficulty; the roll was not a failure."""
        return Outcome(patient.health)

    # What does passing time change?

    def timers(self, patient: Patient, now: int) -> Iterable[int]:
        """The minutes from now, each 1 or more, after which something falls due."""
        return ()

    def elapse(self, patient: Patient, minutes: int, now: int) -> Outcome:
        """The minutes up to `now` have passed; never more of them than the nearest timer allowed."""
        return Outcome(patient.health)

    def end_fight(self, patient: Patient) -> Outcome:
        return Outcome(patient.health)

    # Healing by hand, or by a Fudge point.

    def lower(self, patient: Patient, number: int, levels: int = 1) -> Health:
        health = patient.health
        wounds = (
            replace(wound, grade=wound.grade - levels, mended=0) if wound.number == number else wound
            for wound in health.wounds
        )
        return health.with_wounds(wound for wound in wounds if wound.grade > 0)

    def lower_all(self, patient: Patient, levels: int) -> Health:
        for wound in patient.health.wounds:
            patient = patient.having(self.lower(patient, wound.number, levels))
        return patient.health

    def soften(self, patient: Patient, number: int) -> Health:
        """The wound turns out to be the slightest there is."""
        health = patient.health.changed(number, grade=1, points=1, mended=0)
        return health.with_conditions(c for c in health.conditions if c.wound != number)

    def spare(self, patient: Patient) -> Health:
        """A fatal wound turns out not to be. The character is out of the fight, and out of danger."""
        health = patient.health
        fatal = [c.wound for c in health.conditions if c.state in (State.DYING, State.DOOMED)]
        health = health.cleared(State.DYING, State.DOOMED)
        return health.suffering(State.INCAPACITATED, wound=fatal[-1]) if fatal else health


def killed(patient: Patient, *, wound: int | None) -> Health:
    """A player's character is dead only once the GM says so."""
    state = State.DEAD if patient.sheet.is_npc else State.DOOMED
    return patient.health.cleared(State.DYING).suffering(state, wound=wound)


def unstunned(patient: Patient, wound: int) -> Patient:
    """Any stun comes from the latest wound, since a new one replaces the old."""
    if not patient.health.wounds or patient.health.wounds[-1].number != wound:
        return patient
    effects = tuple(effect for effect in patient.sheet.effects if effect.kind != STUN)
    return Patient(replace(patient.sheet, effects=effects), patient.health)


def drained(health: Health, points: int, *, location: str | None = None) -> Health:
    """Take points off the oldest wounds first, at one location or at any."""
    kept = []
    for wound in health.wounds:
        healed = min(points, wound.points) if location in (None, wound.location) else 0
        points -= healed
        if healed < wound.points:
            kept.append(replace(wound, points=wound.points - healed))
    return health.with_wounds(kept)
