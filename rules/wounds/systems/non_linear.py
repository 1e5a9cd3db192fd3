"""Non-linear wounds: each hit is a wound of its own, and small ones never add up to death."""

import math
from collections.abc import Iterable
from dataclasses import replace

from rules.explained import Explained, Step
from rules.options.wound_systems import NonLinearKind
from rules.sheets import Effect
from rules.signs import signed
from rules.text import gettext as _
from rules.text import pgettext
from rules.wounds.charts import Box, Row, span
from rules.wounds.health import DAY, HOUR, Care, Condition, Health, Injury, Patient, State, Wound
from rules.wounds.outcomes import Demand, Outcome, Treatment
from rules.wounds.protocol import WoundSystem, killed

FLESH, SEVERE, CRITICAL, TRAUMATIC = GRADES = (1, 2, 3, 4)

_DAMAGE = (1, 4, 9, 15)
#: Past the traumatic threshold, each this many points make the resistance roll a level harder.
_POINTS_A_LEVEL = 3


class NonLinear(NonLinearKind, WoundSystem):
    def grades(self) -> tuple[str, ...]:
        return (
            pgettext("kind of wound", "Flesh"),
            pgettext("kind of wound", "Severe"),
            pgettext("kind of wound", "Critical"),
            pgettext("kind of wound", "Traumatic"),
        )

    def grade_for(self, points: int) -> int:
        return sum([points >= least for least in _DAMAGE])

    def points_for(self, grade: int) -> int:
        return _DAMAGE[grade - 1] if grade else 0

    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        health = patient.health.wounded(injury)
        if injury.grade == FLESH:
            return Outcome(health)
        beyond = max(0, injury.points - _DAMAGE[-1]) if injury.grade == TRAUMATIC else 0
        demand = self._resistance(health.wounds[-1], harder=beyond // _POINTS_A_LEVEL)
        return Outcome(health, demands=(demand if injury.lethal else replace(demand, lethal=False),))

    def stun(self) -> Effect:
        return replace(super().stun(), modifier=-2)

    def penalty(self, patient: Patient) -> Explained[int]:
        grades = [wound.grade for wound in patient.health.wounds]
        amounts = ((grade, _penalty(grade, grades.count(grade))) for grade in GRADES)
        return Explained.sum(*(Step(self._plural(grade), amount) for grade, amount in amounts if amount))

    def settled(self, patient: Patient) -> Health:
        """Nobody goes on dying of a wound that has healed below critical."""
        health = patient.health
        if not health.conditions:
            return health
        mortal = {None, *(wound.number for wound in health.wounds if wound.grade >= CRITICAL)}
        perils = (State.DYING, State.DOOMED)
        return health.with_conditions(
            c for c in health.conditions if c.state not in perils or c.wound in mortal
        )

    def conditions(self, patient: Patient) -> tuple[str, ...]:
        return super().conditions(patient) or ((_("Hindered"),) if self.penalty(patient).value else ())

    def worst(self, patient: Patient) -> str:
        return _("Healthy")

    def chart(self, patient: Patient) -> tuple[Row, ...]:
        return tuple(self._row(grade, patient.health) for grade in GRADES)

    def resolve(self, patient: Patient, demand: Demand, *, success: bool) -> Outcome:
        wound = patient.health.find(demand.wound)
        if wound is None or patient.health.has(State.DEAD):
            return Outcome(patient.health)
        if demand.kind == "resistance":
            return self._resisted(patient, demand, success=success)
        if success or (demand.kind == "poison" and not wound.poison_every):
            return Outcome(patient.health)
        worse = replace(wound, grade=min(wound.grade + 1, TRAUMATIC))
        note = _("%(wound)s worsens to %(now)s.") if worse != wound else _("%(wound)s festers.")
        return Outcome(
            patient.health.changed(wound.number, grade=worse.grade, mended=0),
            demands=(self._resistance(worse),),
            notes=(note % {"wound": self._called(wound), "now": self.name(worse)},),
        )

    def treatments(self, patient: Patient) -> tuple[Treatment, ...]:
        treatments = []
        if patient.health.has(State.DYING):
            sentence = _("First aid turns Dying into Incapacitated.")
            treatments.append(Treatment("first-aid", _("First aid for the dying"), sentence))
        for wound in patient.health.wounds:
            named = {"wound": self._called(wound, among=patient.health)}
            if wound.poison_every:
                title, sentence = _("Treat poison: %(wound)s") % named, _("Treating a poison ends it.")
                treatments.append(
                    Treatment("antidote", title, sentence, wound.poison_difficulty, wound.number)
                )
            if not wound.first_aid:
                title = _("First aid: %(wound)s") % named
                sentence = _("First aid makes a wound’s infection rolls a level easier.")
                treatments.append(Treatment("first-aid", title, sentence, wound=wound.number))
        return tuple(treatments)

    def treat(self, patient: Patient, treatment: Treatment, *, margin: int, delay: int = 0) -> Outcome:
        health, notes = patient.health, []
        if treatment.kind == "antidote" and treatment.wound:
            cured = health.changed(treatment.wound, poison_every=0, poison_in=0, poison_difficulty=0)
            return Outcome(cured, notes=(_("The poison is gone."),))
        if treatment.wound:
            health = health.changed(treatment.wound, first_aid=True)
            notes.append(_("The wound is dressed."))
        if dying := [condition for condition in health.conditions if condition.state is State.DYING]:
            health = self._unconscious(health.cleared(State.DYING), dying[-1].wound)
            notes.append(_("No longer dying, but Incapacitated."))
        return Outcome(health, notes=tuple(notes))

    def spare(self, patient: Patient) -> Health:
        health = patient.health
        fatal = [c.wound for c in health.conditions if c.state in (State.DYING, State.DOOMED)]
        return self._unconscious(health.cleared(State.DYING, State.DOOMED), fatal[-1]) if fatal else health

    def timers(self, patient: Patient, now: int) -> Iterable[int]:
        pace = self._pace(patient)
        for wound in patient.health.wounds:
            if wound.poison_every:
                yield max(1, wound.poison_in)
            elif patient.mends:
                yield max(1, math.ceil((self.rules.step_days * DAY - wound.mended) / pace))
        if patient.health.wounds and self._can_fester(patient):
            yield DAY - now % DAY

    def _can_fester(self, patient: Patient) -> bool:
        return self.rules.infection and not patient.sheet.is_thing

    def elapse(self, patient: Patient, minutes: int, now: int) -> Outcome:
        """Healing comes first; then all the moment's rolls share the penalty that it leaves."""
        outcome = self._mended(patient, minutes)
        health, demands = outcome.health, []
        penalty = self.penalty(patient.having(health)).value
        for wound in health.wounds:
            if wound.poison_every:
                left = wound.poison_in - minutes
                health = health.changed(wound.number, poison_in=left if left > 0 else wound.poison_every)
                if left <= 0:
                    demands.append(self._test("poison", health, wound, wound.poison_difficulty, penalty))
            if self._can_fester(patient) and now % DAY == 0:
                demands.append(
                    self._test("infection", health, wound, health.surroundings - wound.first_aid, penalty)
                )
        return Outcome(health, demands=tuple(demands), notes=outcome.notes)

    def _mended(self, patient: Patient, minutes: int) -> Outcome:
        served = minutes * self._pace(patient)
        wounds, notes = [], []
        for wound in patient.health.wounds:
            if wound.poison_every or not patient.mends:
                wounds.append(wound)
            elif wound.mended + served < self.rules.step_days * DAY:
                wounds.append(replace(wound, mended=wound.mended + served))
            elif wound.grade == FLESH:
                notes.append(_("%(wound)s has healed.") % {"wound": self._called(wound)})
            else:
                wounds.append(replace(wound, grade=wound.grade - 1, mended=0))
                names = {"wound": self._called(wound), "now": self.name(wounds[-1])}
                notes.append(_("%(wound)s heals to %(now)s.") % names)
        return Outcome(patient.health.with_wounds(wounds), notes=tuple(notes))

    def _pace(self, patient: Patient) -> int:
        rapid = patient.sheet.find(self.rules.rapid_healing_gift) is not None
        return 2 ** (rapid + (patient.health.care is Care.HOSPITAL))

    def _resisted(self, patient: Patient, demand: Demand, *, success: bool) -> Outcome:
        health = patient.health
        if demand.grade == SEVERE:
            return Outcome(health) if success else Outcome(health, (self.stun(),), notes=(_("Stunned."),))
        if demand.grade == CRITICAL and success:
            return Outcome(health, notes=(_("Can still act. The GM may add a lasting injury."),))
        if not demand.lethal:
            return Outcome(self._unconscious(health, demand.wound), notes=(_("Incapacitated."),))
        if demand.grade == TRAUMATIC and not success:
            return Outcome(killed(patient, wound=demand.wound), notes=(_("The wound is fatal."),))
        note = _("Dying, probably with a lasting injury.") if demand.grade == TRAUMATIC else _("Dying.")
        dying = Condition(State.DYING, demand.wound, self.rules.dying_minutes)
        if not any((c.state, c.wound) == (dying.state, dying.wound) for c in health.conditions):
            health = health.with_conditions((*health.conditions, dying))
        return Outcome(health, notes=(note,))

    def _unconscious(self, health: Health, wound: int | None) -> Health:
        return health.suffering(State.INCAPACITATED, wound=wound, minutes=self.rules.waking_hours * HOUR)

    def _resistance(self, wound: Wound, *, harder: int = 0) -> Demand:
        reason = _("Resist: %(wound)s") % {"wound": self._called(wound)}
        difficulty = wound.grade - 1 + harder
        return Demand("resistance", reason, self.rules.capacity_trait, difficulty, wound.number, wound.grade)

    def _test(self, kind: str, health: Health, wound: Wound, difficulty: int, penalty: int) -> Demand:
        reason = _("Poison: %(wound)s") if kind == "poison" else _("Infection: %(wound)s")
        reason %= {"wound": self._called(wound, among=health)}
        return Demand(
            kind, reason, self.rules.infection_trait, difficulty, wound.number, wound.grade, penalty
        )

    def _called(self, wound: Wound, *, among: Health | None = None) -> str:
        """Wounds that would read the same `among` the others are counted off."""
        names = (_("Flesh wound"), _("Severe wound"), _("Critical wound"), _("Traumatic wound"))
        name = names[wound.grade - 1]
        others = among.wounds if among else ()
        twins = [
            each.number for each in others if (each.grade, each.location) == (wound.grade, wound.location)
        ]
        if len(twins) > 1:
            name = f"{name} {twins.index(wound.number) + 1}"
        return f"{name} ({wound.location})" if wound.location else name

    def _plural(self, grade: int) -> str:
        names = (_("Flesh wounds"), _("Severe wounds"), _("Critical wounds"), _("Traumatic wounds"))
        return names[grade - 1]

    def _row(self, grade: int, health: Health) -> Row:
        wounds = [wound for wound in health.wounds if wound.grade == grade]
        each = _("−1 a pair") if grade == FLESH else _("%(penalty)s each") % {"penalty": signed(1 - grade)}
        return Row(
            self.grades()[grade - 1],
            (*(Box(_mark(wound), wound.number) for wound in wounds), Box()),
            reach=span(_DAMAGE[grade - 1], _DAMAGE[grade] if grade < TRAUMATIC else None),
            effect=each,
            grade=grade,
            current=bool(_penalty(grade, len(wounds))),
            endless=True,
        )


def _penalty(grade: int, count: int) -> int:
    return -(count // 2) if grade == FLESH else (1 - grade) * count


def _mark(wound: Wound) -> str:
    return "poisoned" if wound.poison_every else "dressed" if wound.first_aid else "marked"
