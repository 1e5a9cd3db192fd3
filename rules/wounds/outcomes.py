"""What a wound system hands back: the new state, and whatever follows from it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules.sheets import Effect
from rules.wounds.health import Health, Patient

#: The kinds of effect that wounds bring on.
STUN = "stun"
FATIGUE = "fatigue"


@dataclass(frozen=True, slots=True)
class Demand:
    """A roll that a wound calls for. Its verdict goes back to `WoundSystem.resolve`."""

    kind: str
    reason: str
    trait: str
    difficulty: int
    wound: int
    #: The wound's grade when the roll was demanded.
    grade: int
    #: Fixed when the roll is demanded, and used in place of the wound penalty of the moment.
    penalty: int = 0
    lethal: bool = True


@dataclass(frozen=True, slots=True)
class Treatment:
    """A roll that somebody else may make for the patient. Its result goes to `WoundSystem.treat`."""

    kind: str
    title: str
    sentence: str
    difficulty: int = 0
    wound: int | None = None
    location: str = ""
    #: The GM says how long it takes to work.
    delayed: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.wound or self.location}"


@dataclass(frozen=True, slots=True)
class Outcome:
    health: Health
    #: Each replaces any effect of its kind that the character has.
    effects: tuple[Effect, ...] = ()
    demands: tuple[Demand, ...] = ()
    #: What happened, in sentences that give away no hidden number.
    notes: tuple[str, ...] = ()

    def then(self, later: Outcome) -> Outcome:
        return Outcome(
            later.health, self.effects + later.effects, self.demands + later.demands, self.notes + later.notes
        )

    def upon(self, patient: Patient) -> Patient:
        sheet = patient.sheet
        for effect in self.effects:
            others = (other for other in sheet.effects if other.kind != effect.kind)
            sheet = replace(sheet, effects=(*others, effect))
        return Patient(sheet, self.health)
