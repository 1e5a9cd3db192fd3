"""A fighter's state in a simulated fight, with what has been worked out about it kept for next time."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from rules.chance import FaceSource
from rules.combat.clashes import Effort
from rules.combat.field import fitness
from rules.combat.forecast.draws import Lottery, Verdicts
from rules.sheets import Effect, Scope
from rules.trait_checks import check_for, effects_on
from rules.wounds.health import Injury, Patient, State
from rules.wounds.outcomes import Demand, Outcome
from rules.wounds.protocol import WoundSystem

#: The most bodies that are kept for their likeness.
MAX_BODIES = 20_000
#: A body that no other stands for is seldom met again once it has this many wounds.
_FEW_WOUNDS = 3
#: The id of each effect that the round under way counts against. A stun that replaces one lacks it.
_COUNTED = "counted"


def counted(patient: Patient, ids: Collection[str]) -> Patient:
    effects = patient.sheet.effects
    return _under(patient, (replace(each, id=_COUNTED) if each.id in ids else each for each in effects))


def _under(patient: Patient, effects: Iterable[Effect]) -> Patient:
    return Patient(replace(patient.sheet, effects=tuple(effects)), patient.health)


class Body:
    __slots__ = (
        "after",
        "counted",
        "efforts",
        "fitness",
        "has_one_roll_effects",
        "id",
        "later",
        "noted",
        "patient",
        "penalty",
        "recurs",
        "timed",
    )

    def __init__(self, id_: str, system: WoundSystem, patient: Patient) -> None:
        self.id = id_
        self.patient = patient
        self.fitness = fitness(system, patient)
        self.penalty = 0 if self.fitness.down else system.penalty(patient).value
        self.timed = tuple(effect for effect in patient.sheet.effects if effect.rounds is not None)
        self.counted = tuple(effect for effect in self.timed if effect.id == _COUNTED)
        self.has_one_roll_effects = any(effect.ends_with_roll for effect in patient.sheet.effects)
        self.recurs = len(patient.health.wounds) < _FEW_WOUNDS
        #: What each injury leads to, and what the start and the end of a round do.
        self.after: dict[Injury, Body | Trial] = {}
        self.noted: Body | None = None
        self.later: Body | None = None
        #: By trait and scope.
        self.efforts: dict[tuple[str, Scope], Lottery[Effort]] = {}


@dataclass(slots=True)
class Trial:
    """The first of the rolls that a wound demands."""

    patient: Patient
    demands: tuple[Demand, ...]
    verdicts: Verdicts
    after: dict[bool, Body | Trial] = field(default_factory=dict)


class Bodies:
    """Wounds land as `rules.wounds.rolls.settle` lands them, and take the same dice.

    With `merges`, only the grades of a fighter's wounds count, so one body stands for all that have them.
    """

    def __init__(self, system: WoundSystem, *, merges: bool) -> None:
        self.system = system
        self.merges = merges
        self._alike: dict[object, Body] = {}
        self._verdicts: dict[object, Verdicts] = {}

    def of(self, id_: str, patient: Patient) -> Body:
        if not self.merges:
            return Body(id_, self.system, patient)
        grades = sorted([wound.grade for wound in patient.health.wounds])
        key = (id_, patient.sheet.effects, frozenset(self.system.states(patient)), *grades)
        if (body := self._alike.get(key)) is None:
            body = Body(id_, self.system, patient)
            if len(self._alike) < MAX_BODIES:
                self._alike[key], body.recurs = body, True
        return body

    def struck(self, body: Body, injury: Injury, faces: FaceSource) -> Body:
        if (step := body.after.get(injury)) is None:
            step = self._following(body.id, body.patient, self.system.take(body.patient, injury), ())
            if body.recurs:
                body.after[injury] = step
        return self._rolled(body, step, faces)

    def tried(self, body: Body, demand: Demand, faces: FaceSource) -> Body:
        """After a roll that was owed before the forecast began."""
        unchanged = Outcome(body.patient.health)
        return self._rolled(body, self._following(body.id, body.patient, unchanged, (demand,)), faces)

    def after_rolling(self, body: Body, scope: Scope) -> Body:
        sheet = body.patient.sheet
        spent = [effect for effect in effects_on(sheet, scope) if effect.ends_with_roll]
        return self.of(body.id, _under(body.patient, (each for each in sheet.effects if each not in spent)))

    def counting(self, body: Body) -> Body:
        """With a round, or a turn, counting against each effect that lasts some."""
        if body.noted is None:
            effects = body.patient.sheet.effects
            noted = (each if each.rounds is None else replace(each, id=_COUNTED) for each in effects)
            body.noted = self.of(body.id, _under(body.patient, noted))
        return body.noted

    def _rolled(self, body: Body, step: Body | Trial, faces: FaceSource) -> Body:
        while isinstance(step, Trial):
            success = step.verdicts.roll(faces)
            if success not in step.after:
                outcome = self.system.resolve(step.patient, step.demands[0], success=success)
                step.after[success] = self._following(body.id, step.patient, outcome, step.demands[1:])
            step = step.after[success]
        return step

    def ticked(self, body: Body, counted: Sequence[Effect]) -> Body:
        """A round later, for those effects that were there when it began."""
        if not counted:
            return body
        if counted is not body.counted:
            return self._aged(body, counted)
        body.later = body.later or self._aged(body, counted)
        return body.later

    def _aged(self, body: Body, counted: Sequence[Effect]) -> Body:
        effects = (
            replace(effect, id="", rounds=(effect.rounds or 0) - 1)
            if any(effect is old for old in counted)
            else effect
            for effect in body.patient.sheet.effects
        )
        lasting = tuple(effect for effect in effects if effect.rounds is None or effect.rounds > 0)
        return self.of(body.id, _under(body.patient, lasting))

    def _following(
        self, id_: str, patient: Patient, outcome: Outcome, waiting: tuple[Demand, ...]
    ) -> Body | Trial:
        patient, demands = outcome.upon(patient), waiting + outcome.demands
        if not demands or patient.health.has(State.DEAD, State.DOOMED):
            return self.of(id_, patient)
        first, sheet = demands[0], patient.sheet
        key = (id_, first.trait, first.penalty, first.difficulty, sheet.effects)
        if key not in self._verdicts:
            self._verdicts[key] = Verdicts(
                check_for(
                    sheet, first.trait, self.system.rules, penalty=first.penalty, difficulty=first.difficulty
                )
            )
        return Trial(patient, demands, self._verdicts[key])
