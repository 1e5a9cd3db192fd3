"""Margin wounds: the margin by which a conflict is lost says what it costs the loser."""

from dataclasses import replace

from rules.explained import Explained, Step
from rules.options.wound_systems import MarginKind
from rules.sheets import Effect
from rules.signs import signed
from rules.text import gettext as _
from rules.text import gettext_noop
from rules.wounds.charts import Box, Row
from rules.wounds.health import Health, Injury, Patient, State
from rules.wounds.outcomes import FATIGUE, Outcome
from rules.wounds.protocol import WoundSystem, killed

FATIGUED, WOUNDED, HEAVILY_WOUNDED, TAKEN_OUT, MAIMED, DEAD = range(1, 7)

_NAMES = (
    gettext_noop("Fatigued"),
    gettext_noop("Wounded"),
    gettext_noop("Heavily wounded"),
    gettext_noop("Taken out"),
    gettext_noop("Maimed"),
    gettext_noop("Dead"),
)
_MARGINS = (1, 3, 5, 5, 7, 7)
_PENALTIES = {WOUNDED: -1, HEAVILY_WOUNDED: -2, TAKEN_OUT: -1, MAIMED: -3, DEAD: -3}


def choices_for(margin: int) -> tuple[int, ...]:
    """The grades that the GM may choose between, the gentler first."""
    reached = max((least for least in _MARGINS if least <= margin), default=0)
    return tuple(grade for grade, least in enumerate(_MARGINS, start=1) if least == reached)


class MarginWounds(MarginKind, WoundSystem):
    def grades(self) -> tuple[str, ...]:
        return tuple(_(name) for name in _NAMES)

    def grade_for(self, points: int) -> int:
        return min(choices_for(points), default=0)

    def points_for(self, grade: int) -> int:
        return _MARGINS[grade - 1] if grade else 0

    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        if injury.grade == FATIGUED:
            fatigue = Effect(_("Fatigued"), FATIGUE, -1, is_condition=True, ends_with_roll=True)
            return Outcome(patient.health, (fatigue,))
        if injury.grade == DEAD and not injury.lethal:
            injury = replace(injury, grade=TAKEN_OUT)
        health = patient.health.wounded(injury)
        if injury.grade == DEAD:
            health = killed(patient.having(health), wound=health.taken)
        elif injury.grade in (TAKEN_OUT, MAIMED):
            health = health.suffering(State.INCAPACITATED, wound=health.taken)
        return Outcome(health)

    def penalty(self, patient: Patient) -> Explained[int]:
        return Explained.sum(*(Step(self.name(w), _PENALTIES[w.grade]) for w in patient.health.wounds))

    def chart(self, patient: Patient) -> tuple[Row, ...]:
        tired = any(effect.kind == FATIGUE for effect in patient.sheet.effects)
        fatigue = Row(
            _("Fatigued"),
            (Box("marked" if tired else ""),),
            "1–2",
            _("−1 next roll"),
            FATIGUED,
            current=tired,
            endless=True,
        )
        reaches = {WOUNDED: "3–4", HEAVILY_WOUNDED: "5–6", TAKEN_OUT: "5–6", MAIMED: "7+"}
        return (fatigue, *(_row(grade, reach, patient.health) for grade, reach in reaches.items()))

    def lower(self, patient: Patient, number: int, levels: int = 1) -> Health:
        wound = patient.health.find(number)
        if wound is None:
            return patient.health
        steps = {WOUNDED: 1, HEAVILY_WOUNDED: 2, TAKEN_OUT: 2}.get(wound.grade, 3) - levels
        if steps < 1:
            return patient.health.without(number)
        health = patient.health.changed(number, grade=WOUNDED if steps == 1 else HEAVILY_WOUNDED)
        return health.with_conditions(c for c in health.conditions if c.wound != number)

    def soften(self, patient: Patient, number: int) -> Health:
        return patient.health.without(number)

    def spare(self, patient: Patient) -> Health:
        health = super().spare(patient)
        return health.with_wounds(replace(w, grade=min(w.grade, MAIMED)) for w in health.wounds)


def _row(grade: int, reach: str, health: Health) -> Row:
    marked = [Box("marked", wound.number) for wound in health.wounds if min(wound.grade, MAIMED) == grade]
    effect = _("%(penalty)s each") if grade < TAKEN_OUT else _("%(penalty)s, and out")
    effect %= {"penalty": signed(_PENALTIES[grade])}
    return Row(
        _(_NAMES[grade - 1]), (*marked, Box()), reach, effect, grade, current=bool(marked), endless=True
    )
