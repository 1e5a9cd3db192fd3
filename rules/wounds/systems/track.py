"""The wound track of the core rules: boxes from Scratch to Near Death."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rules.explained import Explained, Step
from rules.options.wound_systems import TrackKind
from rules.ruleset import Ruleset
from rules.sheets import Sheet
from rules.signs import signed
from rules.text import gettext as _
from rules.text import pgettext
from rules.wounds import track_healing
from rules.wounds.boxes import PAST_THE_END, place
from rules.wounds.charts import Box, Row, span
from rules.wounds.health import Health, Injury, Patient, State, Wound
from rules.wounds.levels import Level, track_of
from rules.wounds.outcomes import Demand, Outcome, Treatment
from rules.wounds.protocol import NO_PENALTY, WoundSystem
from rules.wounds.stun import stun_levels, stun_name, stunned

#: A minor NPC's boxes: Hurt, then Out.
_SHORT_BOXES = (0, 1, 0, 1, 0)
_GOOD = 1


class WoundTrack(TrackKind, WoundSystem):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.track = track_of(rules)
        self.boxes = [row.boxes for row in self.track]

    def grades(self) -> tuple[str, ...]:
        return tuple(_(row.name) for row in self.track)

    def grade_for(self, points: int) -> int:
        return sum([points >= row.damage for row in self.track])

    def points_for(self, grade: int) -> int:
        return self.track[grade - 1].damage if grade else 0

    def name(self, injury: Injury | Wound) -> str:
        if injury.stun and injury.grade > Level.SCRATCH:
            return stun_name(injury.grade)
        return _(self.track[injury.grade - 1].name) if injury.grade else _("No harm")

    def name_on(self, patient: Patient, injury: Injury) -> str:
        puts_out = self._is_short(patient.sheet) and not injury.stun and injury.grade >= Level.VERY_HURT
        return self.name(replace(injury, grade=Level.INCAPACITATED) if puts_out else injury)

    def guarded(self, patient: Patient, injury: Injury, *, began_down: bool) -> Injury:
        if patient.sheet.is_npc or injury.stun:
            return injury
        worst = PAST_THE_END
        if self.rules.guard_three_levels:
            worst = self._highest(patient) + 3
        if self.rules.guard_near_death and not began_down:
            worst = min(worst, Level.INCAPACITATED)
        return self._held_to(patient, injury, worst) if worst < PAST_THE_END else injury

    def suffer(self, patient: Patient, injury: Injury) -> Outcome:
        if injury.stun:
            if injury.grade == Level.SCRATCH:
                return Outcome(patient.health)
            return stunned(patient.health, injury, knockout_minutes=self.rules.knockout_minutes)
        if not injury.lethal:
            injury = self._held_to(patient, injury, Level.INCAPACITATED)
        if not injury.grade:
            return Outcome(patient.health)
        health = patient.health.wounded(injury)
        level = self._placed(patient.sheet, health)[-1]
        if level == PAST_THE_END:
            note = _("No box is left for it. The GM decides whether this is death.")
            return Outcome(health.suffering(State.DOOMED, wound=health.taken), notes=(note,))
        if level == Level.NEAR_DEATH:
            health = health.suffering(State.DYING, wound=health.taken, minutes=self.rules.near_death_minutes)
        if level > injury.grade:
            note = _("It marks %(box)s.") % {"box": self._label(patient.sheet, level)}
            return Outcome(health, notes=(note,))
        return Outcome(health)

    def penalty(self, patient: Patient) -> Explained[int]:
        level = min(self._highest(patient), Level.NEAR_DEATH)
        if not level or not (amount := self.track[level - 1].penalty):
            return NO_PENALTY
        steps = [Step(self._label(patient.sheet, level), amount)]
        for name, change in ((self.rules.high_pain_gift, 1), (self.rules.low_pain_fault, -1)):
            if trait := patient.sheet.find(name):
                steps.append(Step(trait.name, change, trait.secret))
        return Explained.sum(*steps)

    def states(self, patient: Patient) -> set[State]:
        highest = self._highest(patient)
        states = {condition.state for condition in self.settled(patient).conditions}
        return states | {State.INCAPACITATED} if highest >= Level.INCAPACITATED else states

    def settled(self, patient: Patient) -> Health:
        """Nobody goes on dying of a wound that no longer reaches the Near Death box."""
        health = patient.health
        if not health.conditions:
            return health
        highest = self._highest(patient)
        if highest >= Level.NEAR_DEATH:
            return health
        perils = (State.DYING, State.DOOMED)
        return health.with_conditions(c for c in health.conditions if c.state not in perils or not c.wound)

    def wound_names(self, patient: Patient) -> tuple[str, ...]:
        levels = self._placed(patient.sheet, patient.health)
        names = [self._label(patient.sheet, level or Level.SCRATCH) for level in levels]
        return (*names, *map(stun_name, stun_levels(patient.health)))

    def worst(self, patient: Patient) -> str:
        highest = self._highest(patient)
        return self._label(patient.sheet, highest) if highest else ""

    def chart(self, patient: Patient) -> tuple[Row, ...]:
        short = self._is_short(patient.sheet)
        wounds = [wound for wound in patient.health.wounds if not wound.stun]
        placed = list(zip(wounds, self._placed(patient.sheet, patient.health), strict=True))
        highest = min(self._highest(patient), Level.NEAR_DEATH)
        sizes = enumerate(_SHORT_BOXES if short else self.boxes, start=1)
        levels = [(level, size) for level, size in sizes if size]
        return tuple(
            Row(
                self._label(patient.sheet, level),
                _boxes([wound for wound, box in placed if box == level], level, size),
                reach=self._reach(level, short=short),
                effect=self._effect(level),
                grade=level,
                current=level == highest,
            )
            for level, size in levels
        )

    def resolve(self, patient: Patient, demand: Demand, *, success: bool) -> Outcome:
        wound = patient.health.find(demand.wound)
        if wound and success:
            return track_healing.healed(patient.health, wound, 1, self.rules)
        return Outcome(patient.health, notes=(_("The wound is slow to heal."),) if wound else ())

    def treatments(self, patient: Patient) -> tuple[Treatment, ...]:
        treatments = []
        if State.DYING in self.states(patient):
            treatments.append(Treatment("first-aid", _("First aid"), _("First aid stops the dying.")))
        if any(not wound.stun for wound in patient.health.wounds):
            sentence = _("A healing roll takes a level off every wound, and up to three with a good margin.")
            treatments.append(Treatment("healing", _("Healing roll"), sentence, _GOOD, delayed=True))
        return tuple(treatments)

    def treat(self, patient: Patient, treatment: Treatment, *, margin: int, delay: int = 0) -> Outcome:
        if treatment.kind == "first-aid":
            return Outcome(patient.health.cleared(State.DYING), notes=(_("No longer dying."),))
        levels = min(margin + 1, track_healing.MOST_LEVELS_HEALED)
        return track_healing.treated(patient.health, levels, delay, self.rules)

    def timers(self, patient: Patient, now: int) -> Iterable[int]:
        return track_healing.timers(patient, self.rules, down=not self.can_act(patient))

    def elapse(self, patient: Patient, minutes: int, now: int) -> Outcome:
        return track_healing.elapse(patient, minutes, self.rules, down=not self.can_act(patient))

    def end_fight(self, patient: Patient) -> Outcome:
        return Outcome(patient.health.with_wounds(wound for wound in patient.health.wounds if not wound.stun))

    def lower(self, patient: Patient, number: int, levels: int = 1) -> Health:
        wound = patient.health.find(number)
        return (
            patient.health.without(number) if wound and wound.stun else super().lower(patient, number, levels)
        )

    def spare(self, patient: Patient) -> Health:
        fatal = {c.wound for c in patient.health.conditions if c.state in (State.DYING, State.DOOMED)}
        health = patient.health.cleared(State.DYING, State.DOOMED)
        return health.with_wounds(
            replace(wound, grade=min(wound.grade, Level.INCAPACITATED)) if wound.number in fatal else wound
            for wound in health.wounds
        )

    def _is_short(self, sheet: Sheet) -> bool:
        return sheet.minor and self.rules.short_track

    def _placed(self, sheet: Sheet, health: Health) -> list[int]:
        wounds = [wound for wound in health.wounds if not wound.stun]
        if not self._is_short(sheet):
            return place(wounds, self.boxes, scratch_limit=self.rules.scratch_limit)
        levels = iter(place((wound for wound in wounds if wound.grade > Level.SCRATCH), _SHORT_BOXES))
        return [min(next(levels), Level.INCAPACITATED) if w.grade > Level.SCRATCH else 0 for w in wounds]

    def _highest(self, patient: Patient) -> int:
        return max(self._placed(patient.sheet, patient.health), default=0) if patient.health.wounds else 0

    def _held_to(self, patient: Patient, injury: Injury, worst: int) -> Injury:
        while injury.grade and self._placed(patient.sheet, patient.health.wounded(injury))[-1] > worst:
            injury = replace(injury, grade=injury.grade - 1)
        return injury

    def _label(self, sheet: Sheet, level: int) -> str:
        if level >= Level.INCAPACITATED and self._is_short(sheet):
            return pgettext("of the fight", "Out")
        return _(self.track[min(level, Level.NEAR_DEATH) - 1].name)

    def _reach(self, level: int, *, short: bool) -> str:
        if short and level == Level.INCAPACITATED:
            return span(self.points_for(Level.VERY_HURT), None)
        return span(self.points_for(level), self.points_for(level + 1) if level < Level.NEAR_DEATH else None)

    def _effect(self, level: int) -> str:
        if level < Level.INCAPACITATED:
            penalty = self.track[level - 1].penalty
            return signed(penalty) if penalty else ""
        return _("can’t act") if level == Level.INCAPACITATED else _("dying")


def _boxes(wounds: list[Wound], level: int, size: int) -> tuple[Box, ...]:
    marked = [Box("marked" if wound.grade >= level else "overflow", wound.number) for wound in wounds[:size]]
    return (*marked, *[Box()] * (size - len(marked)))
