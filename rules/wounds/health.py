"""A body's state, in terms that every wound system shares.

Timers count minutes left or minutes served, never a date, so a wound means the same on any clock.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from rules.sheets import Sheet
from rules.text import gettext as _
from rules.text import gettext_noop

HOUR = 60
DAY = 24 * HOUR
MAX_DAMAGE = 1000


class Care(StrEnum):
    ACTIVE = "active"
    REST = "rest"
    HOSPITAL = "hospital"

    @property
    def label(self) -> str:
        return _(_CARE_LABELS[self])


class State(StrEnum):
    INCAPACITATED = "incapacitated"
    DYING = "dying"
    #: The rules say dead, and the GM has yet to agree.
    DOOMED = "doomed"
    DEAD = "dead"

    @property
    def label(self) -> str:
        return _(_STATE_LABELS[self])


_CARE_LABELS = {
    Care.ACTIVE: gettext_noop("Up and about"),
    Care.REST: gettext_noop("Resting"),
    Care.HOSPITAL: gettext_noop("Hospital care"),
}
_STATE_LABELS = {
    State.INCAPACITATED: gettext_noop("Incapacitated"),
    State.DYING: gettext_noop("Dying"),
    State.DOOMED: gettext_noop("At death’s door"),
    State.DEAD: gettext_noop("Dead"),
}


@dataclass(frozen=True, slots=True)
class Injury:
    """Harm on its way to a body."""

    #: The severity, from 1 up, in a system that has grades. 0 is no harm in any system.
    grade: int
    points: int = 0
    location: str = ""
    stun: bool = False
    #: Harm that isn't lethal stops at Incapacitated.
    lethal: bool = True


@dataclass(frozen=True, slots=True)
class Wound:
    #: Counts up for each character, and is never used twice.
    number: int
    grade: int
    #: The damage that has not healed, in a system that counts points.
    points: int = 0
    location: str = ""
    stun: bool = False
    #: Minutes served toward the next step of healing.
    mended: int = 0
    first_aid: bool = False
    #: A treatment that takes `relief` levels off once `relief_in` minutes have passed.
    relief: int = 0
    relief_in: int = 0
    #: Minutes between poison rolls; 0 for a clean wound.
    poison_every: int = 0
    poison_in: int = 0
    poison_difficulty: int = 0


@dataclass(frozen=True, slots=True)
class Condition:
    state: State
    #: The number of the wound that brought it on; None when it was set by hand.
    wound: int | None = None
    #: Minutes until the dying die, or the incapacitated wake.
    minutes: int | None = None


@dataclass(frozen=True, slots=True)
class Health:
    wounds: tuple[Wound, ...] = ()
    #: Each of them stops the character from acting.
    conditions: tuple[Condition, ...] = ()
    care: Care = Care.REST
    #: The difficulty of infection rolls.
    surroundings: int = 0
    #: The highest wound number used so far.
    taken: int = 0

    def find(self, number: int | None) -> Wound | None:
        return next((wound for wound in self.wounds if wound.number == number), None)

    def has(self, *states: State) -> bool:
        return any(condition.state in states for condition in self.conditions)

    def wounded(self, injury: Injury) -> Health:
        wound = Wound(self.taken + 1, injury.grade, injury.points, injury.location, injury.stun)
        return Health((*self.wounds, wound), self.conditions, self.care, self.surroundings, wound.number)

    def with_wounds(self, wounds: Iterable[Wound]) -> Health:
        return Health(tuple(wounds), self.conditions, self.care, self.surroundings, self.taken)

    def with_conditions(self, conditions: Iterable[Condition]) -> Health:
        return Health(self.wounds, tuple(conditions), self.care, self.surroundings, self.taken)

    def changed(self, number: int, **changes: Any) -> Health:
        return self.with_wounds(replace(w, **changes) if w.number == number else w for w in self.wounds)

    def suffering(self, state: State, *, wound: int | None = None, minutes: int | None = None) -> Health:
        others = (c for c in self.conditions if (c.state, c.wound) != (state, wound))
        return self.with_conditions((*others, Condition(state, wound, minutes)))

    def cleared(self, *states: State) -> Health:
        return self.with_conditions(c for c in self.conditions if c.state not in states)

    def without(self, number: int) -> Health:
        """As if the wound had never been: whatever it brought on goes with it."""
        health = self.with_wounds(wound for wound in self.wounds if wound.number != number)
        return health.with_conditions(c for c in self.conditions if c.wound != number)


@dataclass(frozen=True, slots=True)
class Patient:
    sheet: Sheet
    health: Health = Health()

    @property
    def mends(self) -> bool:
        """Time heals no thing, and nobody while an effect forbids it. Poison and treatments run on."""
        return not (self.sheet.is_thing or any(effect.stops_healing for effect in self.sheet.effects))

    def having(self, health: Health) -> Patient:
        return Patient(self.sheet, health)
