"""Body-part wounds: scratches add up to wounds, and wounds to a crippled part."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.explained import Explained, Step
from rules.options.wound_systems import BodyPartsKind
from rules.text import gettext as _
from rules.wounds import locations
from rules.wounds.charts import Box, Row
from rules.wounds.health import DAY, Health, Injury, Patient, State
from rules.wounds.outcomes import Outcome, Treatment
from rules.wounds.protocol import WoundSystem, drained
from rules.wounds.roles import role

#: The baseline is the third rung, counting from Terrible as the first.
_BASELINE_RUNG = 3
_MOST_RUNGS = 12


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    points: int
    #: How many wounds it holds. It holds half as many scratches.
    holds: int
    vital: bool

    @property
    def points_a_wound(self) -> int:
        return self.holds // 2 + 1

    @property
    def wounds(self) -> int:
        return min(self.points // self.points_a_wound, self.holds + 1)

    @property
    def crippled(self) -> bool:
        return self.wounds > self.holds

    @property
    def scratches(self) -> int:
        return 0 if self.crippled else self.points % self.points_a_wound

    @property
    def state(self) -> str:
        if self.wounds:
            return _("Crippled") if self.crippled else _("Wounded")
        return _("Scratched") if self.scratches else _("Unscathed")

    @property
    def label(self) -> str:
        return _("%(state)s %(part)s") % {"state": self.state, "part": self.name}


class BodyParts(BodyPartsKind, WoundSystem):
    def sized_by(self) -> str:
        return self.rules.fighter_trait

    def hurt_parts(self, patient: Patient) -> list[Part]:
        points: dict[str, int] = {}
        for wound in patient.health.wounds:
            points[wound.location] = points.get(wound.location, 0) + wound.points
        return [self._part(patient, name, total) for name, total in points.items()]

    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        location = injury.location or locations.body(self.rules)
        health = patient.health.wounded(replace(injury, location=location))
        if any(wound.first_aid for wound in health.wounds):
            health = _tended(health, location, tended=False)
        part = next(part for part in self.hurt_parts(patient.having(health)) if part.name == location)
        return Outcome(health, notes=(f"{part.label}.",))

    def penalty(self, patient: Patient) -> Explained[int]:
        """Every action uses the head and the body; only some use a limb."""
        return Explained.sum(*(Step(p.label, -1) for p in self.hurt_parts(patient) if p.vital and p.wounds))

    def offers(self, patient: Patient) -> tuple[Step, ...]:
        """A crippled limb is not offered, since it can't be used at all."""
        limbs = (part for part in self.hurt_parts(patient) if not (part.vital or part.crippled))
        return tuple(Step(limb.label, -1) for limb in limbs if limb.wounds)

    def states(self, patient: Patient) -> set[State]:
        down = any(part.vital and part.crippled for part in self.hurt_parts(patient))
        return super().states(patient) | ({State.INCAPACITATED} if down else set())

    def conditions(self, patient: Patient) -> tuple[str, ...]:
        limbs = (part for part in self.hurt_parts(patient) if part.crippled and not part.vital)
        return (
            *(_("Useless %(part)s") % {"part": limb.name} for limb in limbs),
            *super().conditions(patient),
        )

    def wound_names(self, patient: Patient) -> tuple[str, ...]:
        return tuple(part.state for part in self.hurt_parts(patient))

    def worst(self, patient: Patient) -> str:
        parts = self.hurt_parts(patient)
        return max(parts, key=lambda part: part.points).label if parts else _("Unscathed")

    def chart(self, patient: Patient) -> tuple[Row, ...]:
        whole = {name: self._part(patient, name, 0) for name in locations.parts(self.rules)}
        parts = whole | {part.name: part for part in self.hurt_parts(patient)}
        latest = {wound.location: wound.number for wound in patient.health.wounds}
        return tuple(_row(part, latest.get(part.name)) for part in parts.values())

    def treatments(self, patient: Patient) -> tuple[Treatment, ...]:
        title, sentence = _("Treat the %(part)s"), _("A success removes one wound.")
        return tuple(
            Treatment("treatment", title % {"part": part.name}, sentence, location=part.name)
            for part in self.hurt_parts(patient)
            if part.wounds
        )

    def treat(self, patient: Patient, treatment: Treatment, *, margin: int, delay: int = 0) -> Outcome:
        parts = [part for part in self.hurt_parts(patient) if part.name == treatment.location]
        health = _tended(_less_wounds(patient.health, parts, 1), treatment.location, tended=True)
        return Outcome(health, notes=(_("One wound fewer on the %(part)s.") % {"part": treatment.location},))

    def timers(self, patient: Patient, now: int) -> Iterable[int]:
        if self._untreated(patient):
            yield DAY - now % DAY
        for part in self.hurt_parts(patient):
            if part.scratches and patient.mends:
                yield max(1, self.rules.scratch_minutes - patient.health.wounds[-1].mended)

    def elapse(self, patient: Patient, minutes: int, now: int) -> Outcome:
        """Scratches from outside a fight clear a little while after the latest hit."""
        if patient.mends and any(part.scratches for part in self.hurt_parts(patient)):
            latest = patient.health.wounds[-1]
            patient = patient.having(patient.health.changed(latest.number, mended=latest.mended + minutes))
            if latest.mended + minutes >= self.rules.scratch_minutes:
                patient = patient.having(self.end_fight(patient).health)
        note = _("%(part)s is untreated: the GM may add a complication.")
        untreated = self._untreated(patient) if now % DAY == 0 else []
        return Outcome(patient.health, notes=tuple(note % {"part": part.label} for part in untreated))

    def end_fight(self, patient: Patient) -> Outcome:
        health = patient.health
        for part in self.hurt_parts(patient):
            health = drained(health, part.scratches, location=part.name)
        return Outcome(health)

    def lower(self, patient: Patient, number: int, levels: int = 1) -> Health:
        wound = patient.health.find(number)
        parts = [part for part in self.hurt_parts(patient) if wound and part.name == wound.location]
        return _less_wounds(patient.health, parts, levels)

    def lower_all(self, patient: Patient, levels: int) -> Health:
        return _less_wounds(patient.health, self.hurt_parts(patient), levels)

    def _untreated(self, patient: Patient) -> list[Part]:
        tended = {wound.location for wound in patient.health.wounds if wound.first_aid}
        return [part for part in self.hurt_parts(patient) if part.wounds and part.name not in tended]

    def _part(self, patient: Patient, name: str, points: int) -> Part:
        rung = role(patient.sheet, self.rules.fighter_trait).amount + _BASELINE_RUNG
        row = locations.row_of(self.rules, name)
        return Part(name, points, min(max(1, rung), _MOST_RUNGS), vital=row is not None and row.vital)


def _less_wounds(health: Health, parts: list[Part], count: int) -> Health:
    for part in parts:
        left = max(0, (part.wounds - count) * part.points_a_wound + part.scratches)
        health = drained(health, part.points - left, location=part.name)
    return health


def _tended(health: Health, part: str, *, tended: bool) -> Health:
    return health.with_wounds(
        replace(w, first_aid=tended) if w.location == part else w for w in health.wounds
    )


def _row(part: Part, latest: int | None) -> Row:
    each = part.points_a_wound
    scratches = (
        Box("marked", latest, slight=True)
        if count <= part.scratches
        else Box(points=count - part.scratches, slight=True)
        for count in range(1, 1 if part.crippled else each)
    )
    wounds = (
        Box("crippled" if part.crippled else "marked", latest)
        if count <= part.wounds
        else Box(points=count * each - part.points)
        for count in range(1, part.holds + 1)
    )
    return Row(
        part.name, (*scratches, *wounds), effect=part.state, location=part.name, current=bool(part.wounds)
    )
