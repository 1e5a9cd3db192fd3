"""What follows from a roll for a wound or a treatment, and follows afresh if that roll is revised."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from campaigns.journal import OpenEntry
from characters.models import Character
from characters.wounds.snapshots import patient_of
from play.harm import injuries, wording
from play.rolls import owed
from play.rolls.consequences import consequence_of, consequences_of, take_back
from play.rolls.models import OwedRoll, Owing, Roll
from play.rolls.owed import Answer
from rules.errors import Refused
from rules.wounds.health import Patient, State
from rules.wounds.outcomes import Outcome, Treatment
from rules.wounds.protocol import WoundSystem, unstunned
from rules.wounds.systems import wound_system
from rules.wounds.traces import Trace

_TRACE = TypeAdapter(Trace)


def follow(entry: OpenEntry, roll: OwedRoll, answer: Answer) -> None:
    if (character := _patient_in(roll)) is None:
        return
    rules = entry.campaign.rules
    before = patient_of(character, rules)
    outcome = _OUTCOMES[roll.kind](wound_system(rules), before, roll, answer)
    after = injuries.apply(entry, character, before, outcome, cause=roll)
    trace = _TRACE.dump_python(Trace.between(before.health, after.health), mode="json")
    done = {"verdict": _verdict(roll, answer), "trace": trace, "stunned": bool(outcome.effects)}
    entry.update(roll, context=roll.context | {"done": done})


def follow_again(entry: OpenEntry, revised: Roll) -> None:
    """A point or a correction has changed the roll, so its old consequence gives way."""
    if revised.kind not in _OUTCOMES:
        return
    roll = OwedRoll.objects.filter(roll=revised).select_related("character").first()
    if roll is None or not roll.context.get("done") or (character := _patient_in(roll)) is None:
        return
    if roll.context["done"]["verdict"] == _verdict(roll, Answer.of(revised)):
        return
    _take_back(entry, character, roll)
    _require_its_wound(entry, character, roll)
    rules = entry.campaign.rules
    with consequence_of(entry, revised):
        follow(entry, roll, Answer.of(revised))
        now = wording.state(character, patient_of(character, rules), wound_system(rules))
        entry.describe(now, about=character)


def _require_its_wound(entry: OpenEntry, character: Character, roll: OwedRoll) -> None:
    """It may have been removed or corrected since, or be asleep under another wound system."""
    health = patient_of(character, entry.campaign.rules).health
    if roll.kind != injuries.TREATMENT and not health.find(injuries.demand_of(roll).wound):
        raise Refused(_("The wound has changed since that roll. Change the wound itself, on the sheet."))


def _take_back(entry: OpenEntry, character: Character, roll: OwedRoll) -> None:
    """The rolls that it gave rise to go first, with whatever came of them."""
    for later in OwedRoll.objects.filter(character=character, context__cause=str(roll.pk)):
        if later.state == Owing.WAITING:
            owed.cancel_owed(entry, later)
        elif later.context.get("done"):
            _take_back(entry, character, later)
    done, before = roll.context["done"], patient_of(character, entry.campaign.rules)
    after = unstunned(before, injuries.demand_of(roll).wound) if done["stunned"] else before
    health = _TRACE.validate_python(done["trace"]).taken_back(before.health)
    injuries.store(entry, character, before, after.having(health))
    entry.update(roll, context=roll.context | {"done": None})
    for told in consequences_of(roll.roll) if roll.roll else ():
        take_back(entry, told)


def _resolved(system: WoundSystem, patient: Patient, roll: OwedRoll, answer: Answer) -> Outcome:
    return system.resolve(patient, injuries.demand_of(roll), success=bool(answer.success))


def _treated(system: WoundSystem, patient: Patient, roll: OwedRoll, answer: Answer) -> Outcome:
    treatment = Treatment(**roll.context["treatment"])
    needed = any(each.key == treatment.key for each in system.treatments(patient))
    if not (answer.success and needed) or patient.health.has(State.DEAD):
        return Outcome(patient.health, notes=(_("No better."),))
    return system.treat(patient, treatment, margin=_margin(roll, answer), delay=roll.context["delay"])


_OUTCOMES: dict[str, Callable[[WoundSystem, Patient, OwedRoll, Answer], Outcome]] = {
    injuries.RESISTANCE: _resolved,
    injuries.AILMENT: _resolved,
    injuries.TREATMENT: _treated,
}
KINDS = tuple(_OUTCOMES)


def _verdict(roll: OwedRoll, answer: Answer) -> int:
    """All that the consequence rests on: −1 for a failure, or else a treatment's margin."""
    if not answer.success:
        return -1
    return _margin(roll, answer) if roll.kind == injuries.TREATMENT else 0


def _margin(roll: OwedRoll, answer: Answer) -> int:
    return max(0, answer.result - answer.difficulty(roll))


def _patient_in(roll: OwedRoll) -> Character | None:
    """A treatment is the healer's roll. Any other is the patient's own."""
    if roll.kind != injuries.TREATMENT:
        return roll.character
    return Character.objects.filter(campaign_id=roll.campaign_id, pk=roll.context["patient"]).first()
