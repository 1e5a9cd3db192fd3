"""Game time, in whole minutes. Advancing it runs whatever falls due, in order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from rules import checks
from rules.calendar import DayCount
from rules.chance import FaceSource
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.sheets import Effect
from rules.text import gettext as _
from rules.text import ngettext
from rules.wounds.health import DAY, HOUR, Care, Condition, Patient, State
from rules.wounds.outcomes import Demand, Outcome
from rules.wounds.protocol import WoundSystem, killed
from rules.wounds.rolls import roll_all
from rules.wounds.systems import wound_system

WEEK = 7 * DAY
YEAR = 365 * DAY
#: The longest single advance.
MAX_ADVANCE = 100 * YEAR
#: Where game time ends, within what the database can hold.
MAX_TIME = 4000 * YEAR
#: An advance stops early once this much has happened, so that no request runs on and on.
MAX_EVENTS = 2000
#: A round lasts about three seconds.
ROUNDS_A_MINUTE = 20


@dataclass(frozen=True, slots=True)
class Event:
    at: int
    #: An index into the patients.
    patient: int
    text: str
    roll: checks.Outcome | None = None
    #: It concerns a hidden effect, so it is for the GM alone.
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    now: int
    patients: tuple[Patient, ...]
    events: tuple[Event, ...] = ()
    #: The rolls at which time stopped, each with its patient's index.
    waiting: tuple[tuple[int, Demand], ...] = ()


def advance(
    patients: Sequence[Patient],
    rules: Ruleset,
    *,
    now: int,
    minutes: int,
    faces: FaceSource,
    rolls_for: Callable[[Patient], bool] = lambda patient: False,
    on_step: Callable[[int], None] = lambda now: None,
) -> Passage:
    """Stops at the first moment that demands a roll of anyone for whom `rolls_for` doesn't throw."""
    check_span(now, minutes)
    system, end = wound_system(rules), now + minutes
    current, events, waiting = list(patients), list[Event](), list[tuple[int, Demand]]()
    while now < end and not waiting and len(events) < MAX_EVENTS:
        on_step(now)
        step = min([end - now, *(timer for each in current for timer in _timers(system, each, now))])
        now += step
        for index, patient in enumerate(current):
            # The step was spent under the effects that end with it.
            outcome = _health_after(system, patient, step, now)
            patient, ended = _effects_after(patient, step, now)
            events += [Event(now, index, _ending(effect), secret=effect.secret) for effect in ended]
            patient = outcome.upon(patient)
            events += [Event(now, index, note) for note in outcome.notes]
            if rolls_for(patient):
                for rolled in roll_all(system, patient, outcome.demands, faces):
                    patient = rolled.patient
                    events.append(Event(now, index, rolled.demand.reason, rolled.roll))
                    events += [Event(now, index, note) for note in rolled.notes]
            else:
                waiting += [(index, demand) for demand in outcome.demands]
            current[index] = patient
    return Passage(now, tuple(current), tuple(events), tuple(waiting))


def check_span(now: int, minutes: int) -> None:
    if not 0 <= minutes <= MAX_ADVANCE:
        raise Refused(_("The clock runs forward, by 100 years at most. To go back, undo an advance."))
    if now + minutes > MAX_TIME:
        raise Refused(_("The clock can’t count past 4,000 years."))


def moment(now: int) -> str:
    """With no calendar. A campaign begins at the first minute of day 1."""
    return DayCount().moment(now)


def duration(minutes: int) -> str:
    """Such as "3 weeks" or "1 day, 2 hours"."""
    parts = []
    for size in (YEAR, WEEK if minutes % WEEK == 0 else 0, DAY, HOUR, 1):
        if size and minutes >= size:
            count, minutes = divmod(minutes, size)
            parts.append(_so_many(size, count))
    return ", ".join(parts) or _("no time")


def _so_many(unit: int, count: int) -> str:
    return {
        YEAR: ngettext("%(count)s year", "%(count)s years", count),
        WEEK: ngettext("%(count)s week", "%(count)s weeks", count),
        DAY: ngettext("%(count)s day", "%(count)s days", count),
        HOUR: ngettext("%(count)s hour", "%(count)s hours", count),
        1: ngettext("%(count)s minute", "%(count)s minutes", count),
    }[unit] % {"count": count}


def _timers(system: WoundSystem, patient: Patient, now: int) -> Iterable[int]:
    for effect in patient.sheet.effects:
        if effect.ends_at is not None:
            yield max(1, effect.ends_at - now)
        if effect.rounds is not None:
            yield max(1, -(-effect.rounds // ROUNDS_A_MINUTE))
    patient = patient.having(system.settled(patient))
    if not patient.health.has(State.DEAD, State.DOOMED):
        yield from system.timers(patient, now)
        yield from (max(1, c.minutes or 0) for c in patient.health.conditions if _counts_down(c, patient))


def _effects_after(patient: Patient, minutes: int, now: int) -> tuple[Patient, list[Effect]]:
    kept, ended = [], []
    for effect in patient.sheet.effects:
        if effect.rounds is not None:
            effect = replace(effect, rounds=effect.rounds - minutes * ROUNDS_A_MINUTE)
        out_of_rounds = effect.rounds is not None and effect.rounds <= 0
        if out_of_rounds or (effect.ends_at is not None and effect.ends_at <= now):
            ended.append(effect)
        else:
            kept.append(effect)
    if tuple(kept) == patient.sheet.effects:
        return patient, ended
    return Patient(replace(patient.sheet, effects=tuple(kept)), patient.health), ended


def _ending(effect: Effect) -> str:
    return _("%(effect)s ends.") % {"effect": effect.name}


def _health_after(system: WoundSystem, patient: Patient, minutes: int, now: int) -> Outcome:
    patient = patient.having(system.settled(patient))
    if patient.health.has(State.DEAD, State.DOOMED):
        return Outcome(patient.health)
    outcome = system.elapse(patient, minutes, now)
    patient = patient.having(system.settled(patient.having(outcome.health)))
    conditions = [
        replace(c, minutes=(c.minutes or 0) - minutes) if _counts_down(c, patient) else c
        for c in patient.health.conditions
    ]
    over = [c for c in conditions if c.minutes is not None and c.minutes <= 0]
    patient = patient.having(patient.health.with_conditions(c for c in conditions if c not in over))
    if fatal := [c for c in over if c.state is State.DYING]:
        note = _("Time has run out, and no help came.")
        return Outcome(killed(patient, wound=fatal[0].wound), notes=(*outcome.notes, note))
    woke = (_("Comes round."),) if over and system.can_act(patient) else ()
    return outcome.then(Outcome(patient.health, notes=woke))


def _counts_down(condition: Condition, patient: Patient) -> bool:
    """The dying die only for want of care."""
    nursed = condition.state is State.DYING and patient.health.care is Care.HOSPITAL
    return condition.minutes is not None and not nursed
