"""How wounds on the standard track mend: by rest, and by a healer's roll."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rules.ruleset import Ruleset
from rules.text import gettext as _
from rules.wounds.health import DAY, Care, Health, Patient, State, Wound
from rules.wounds.levels import Level, track_of
from rules.wounds.outcomes import Demand, Outcome

MOST_LEVELS_HEALED = 3


def healed(health: Health, wound: Wound, levels: int, rules: Ruleset) -> Outcome:
    """Healing skips Scratch: one level off a Hurt leaves nothing."""
    track = track_of(rules)
    names = {"wound": _(track[wound.grade - 1].name)}
    grade = wound.grade - levels
    if grade <= Level.SCRATCH:
        health = health.with_wounds(other for other in health.wounds if other.number != wound.number)
        return Outcome(health, notes=(_("%(wound)s has healed.") % names,))
    names["now"] = _(track[grade - 1].name)
    health = health.changed(wound.number, grade=grade, mended=0, relief=0, relief_in=0)
    return Outcome(health, notes=(_("%(wound)s heals to %(now)s.") % names,))


def treated(health: Health, levels: int, delay: int, rules: Ruleset) -> Outcome:
    outcome = Outcome(health.cleared(State.DYING))
    for wound in health.wounds:
        if wound.stun:
            continue
        if not delay:
            outcome = outcome.then(healed(outcome.health, wound, levels, rules))
        elif levels >= wound.relief:
            outcome = Outcome(outcome.health.changed(wound.number, relief=levels, relief_in=delay))
    return outcome.then(Outcome(outcome.health, notes=(_("The treatment needs time."),) if delay else ()))


def timers(patient: Patient, rules: Ruleset, *, down: bool) -> Iterable[int]:
    for wound in patient.health.wounds:
        if wound.relief:
            yield max(1, wound.relief_in)
        if period := _period(patient, wound, rules, down=down):
            yield max(1, period - wound.mended)


def elapse(patient: Patient, minutes: int, rules: Ruleset, *, down: bool) -> Outcome:
    outcome = Outcome(patient.health)
    for wound in patient.health.wounds:
        period = _period(patient, wound, rules, down=down)
        wound = replace(
            wound,
            mended=wound.mended + (minutes if period else 0),
            relief_in=max(0, wound.relief_in - minutes),
        )
        served = outcome.health.changed(wound.number, mended=wound.mended, relief_in=wound.relief_in)
        outcome = outcome.then(_fall_due(served, wound, period, rules))
    return outcome


def _fall_due(health: Health, wound: Wound, period: int | None, rules: Ruleset) -> Outcome:
    if wound.relief and not wound.relief_in:
        return healed(health, wound, wound.relief, rules)
    if not period or wound.mended < period:
        return Outcome(health)
    if wound.stun:
        return Outcome(health.with_wounds(other for other in health.wounds if other.number != wound.number))
    if not rules.recovery_roll or wound.grade == Level.SCRATCH:
        return healed(health, wound, 1, rules)
    reason = _("Recover from %(wound)s") % {"wound": _(track_of(rules)[wound.grade - 1].name)}
    difficulty = wound.grade - Level.HURT
    demand = Demand("recovery", reason, rules.infection_trait, difficulty, wound.number, wound.grade)
    return Outcome(health.changed(wound.number, mended=0), demands=(demand,))


def _period(patient: Patient, wound: Wound, rules: Ruleset, *, down: bool) -> int | None:
    """The minutes that the wound's next step takes; None while it makes no progress."""
    health = patient.health
    if not patient.mends:
        return None
    # Scratches take a little care, which someone who is down can't give themselves.
    cared_for = not down or health.care is Care.HOSPITAL
    if wound.stun or (wound.grade == Level.SCRATCH and cared_for):
        return rules.scratch_minutes
    if health.care is Care.ACTIVE or (health.has(State.DYING) and health.care is not Care.HOSPITAL):
        return None
    return DAY * (rules.convalescence_days if wound.grade == Level.NEAR_DEATH else rules.rest_days)
