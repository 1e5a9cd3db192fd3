"""The hit point track: a row of boxes for each level up to the character's damage capacity."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.explained import Explained, Step
from rules.options.wound_systems import HitPointsKind
from rules.sheets import Effect
from rules.signs import signed
from rules.text import gettext as _
from rules.wounds.charts import Box, Row
from rules.wounds.health import DAY, Health, Injury, Patient, State
from rules.wounds.outcomes import STUN, Outcome
from rules.wounds.protocol import NO_PENALTY, WoundSystem, drained, killed
from rules.wounds.roles import role

#: Row 1 is Terrible.
_FIRST_LEVEL = -3
_MOST_ROWS = 20


@dataclass(frozen=True, slots=True)
class Grid:
    rows: int

    @property
    def width(self) -> int:
        return self.rows // 2 + 1

    @property
    def size(self) -> int:
        return self.rows * self.width

    def row_of(self, filled: int) -> int:
        return min(-(-filled // self.width), self.rows)

    def penalty(self, row: int) -> int:
        return min(0, self.rows - row - 2) if row else 0


class HitPoints(HitPointsKind, WoundSystem):
    def grid(self, patient: Patient) -> Grid:
        capacity = role(patient.sheet, self.rules.capacity_trait).amount
        return Grid(min(max(1, capacity - _FIRST_LEVEL + 1), _MOST_ROWS))

    def sized_by(self) -> str:
        return self.rules.capacity_trait

    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        grid, before = self.grid(patient), _filled(patient.health)
        after = before + injury.points
        if after > grid.size and not injury.lethal:
            room = grid.size - before
            health = patient.health.wounded(replace(injury, points=room)) if room > 0 else patient.health
            return Outcome(health.suffering(State.INCAPACITATED, wound=health.wounds[-1].number))
        health = patient.health.wounded(injury)
        if after > grid.size:
            return Outcome(killed(patient.having(health), wound=health.taken), notes=(_("It is fatal."),))
        row, climbed = grid.row_of(after), grid.row_of(after) - grid.row_of(before)
        if not climbed:
            return Outcome(health)
        if climbed > 1:
            health = health.suffering(State.INCAPACITATED, wound=health.taken)
        return Outcome(health, (self.stun(row),))

    def stun(self, rounds: int = 1) -> Effect:
        return Effect(_("Stunned"), STUN, -1, is_condition=True, rounds=rounds, ends_with_fight=True)

    def penalty(self, patient: Patient) -> Explained[int]:
        if not patient.health.wounds:
            return NO_PENALTY
        grid = self.grid(patient)
        amount = grid.penalty(grid.row_of(_filled(patient.health)))
        return Explained.sum(Step(_("Wounds"), amount)) if amount else NO_PENALTY

    def wound_names(self, patient: Patient) -> tuple[str, ...]:
        row = self.grid(patient).row_of(_filled(patient.health))
        return (self._label(row),) if row else ()

    def worst(self, patient: Patient) -> str:
        return "".join(_("%(level)s damage") % {"level": name} for name in self.wound_names(patient))

    def chart(self, patient: Patient) -> tuple[Row, ...]:
        grid, filled = self.grid(patient), _filled(patient.health)
        marked = [Box("marked", w.number) for w in patient.health.wounds for _point in range(w.points)]
        boxes = (*marked, *(Box(points=points) for points in range(1, grid.size - filled + 1)))
        return tuple(
            Row(
                self._label(row),
                boxes[(row - 1) * grid.width : row * grid.width],
                effect=signed(grid.penalty(row)) if grid.penalty(row) else "",
                current=row == grid.row_of(filled),
            )
            for row in range(1, grid.rows + 1)
        )

    def timers(self, patient: Patient, now: int) -> Iterable[int]:
        if patient.mends and (wounds := patient.health.wounds):
            yield max(1, self.rules.rest_days * DAY - wounds[0].mended)

    def elapse(self, patient: Patient, minutes: int, now: int) -> Outcome:
        """The oldest wound keeps the time for them all."""
        health = patient.health
        if not (health.wounds and patient.mends):
            return Outcome(health)
        oldest = health.wounds[0]
        if oldest.mended + minutes < self.rules.rest_days * DAY:
            return Outcome(health.changed(oldest.number, mended=oldest.mended + minutes))
        rested = patient.having(health.changed(oldest.number, mended=0))
        return Outcome(self.lower_all(rested, 1), notes=(_("A row of boxes heals."),))

    def lower(self, patient: Patient, number: int, levels: int = 1) -> Health:
        health = patient.health
        wounds = (replace(w, points=w.points - levels) if w.number == number else w for w in health.wounds)
        return health.with_wounds(wound for wound in wounds if wound.points > 0)

    def lower_all(self, patient: Patient, levels: int) -> Health:
        health = drained(patient.health, levels * self.grid(patient).width)
        return health.with_conditions(
            c for c in health.conditions if c.state is not State.INCAPACITATED or c.wound is None
        )

    def settled(self, patient: Patient) -> Health:
        health = patient.health
        if not health.conditions or _filled(health) > self.grid(patient).size:
            return health
        passed = (State.DOOMED,) if health.wounds else (State.DOOMED, State.INCAPACITATED)
        return health.with_conditions(c for c in health.conditions if c.state not in passed or not c.wound)

    def spare(self, patient: Patient) -> Health:
        health = super().spare(patient)
        return drained(health, max(0, _filled(health) - self.grid(patient).size))

    def _label(self, row: int) -> str:
        return self.rules.ladder.name(row - 1 + _FIRST_LEVEL)


def _filled(health: Health) -> int:
    return sum([wound.points for wound in health.wounds])
