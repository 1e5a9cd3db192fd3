"""What follows from the rolls that wounds demand."""

from campaigns.journal import Draft
from characters.wounds.snapshots import patient_of
from play.harm import dealing
from play.rolls.models import OwedRoll, Roll
from play.rolls.owed import Answer
from rules.wounds.systems import wound_system


def resolve(entry: Draft, roll: OwedRoll, answer: Answer) -> None:
    rules, passed = entry.campaign.rules, bool(answer.success)
    patient = patient_of(roll.character, rules)
    outcome = wound_system(rules).resolve(patient, dealing.demand_of(roll), success=passed)
    entry.update(roll, context=roll.context | {"passed": passed})
    dealing.apply(entry, roll.character, patient, outcome)


def resolve_again(entry: Draft, revised: Roll) -> None:
    """A point or a correction has changed a resistance roll, so its old consequence gives way."""
    if revised.kind != dealing.RESISTANCE:
        return
    roll = OwedRoll.objects.filter(roll=revised).select_related("character").first()
    if roll is None or roll.context.get("passed") == bool(revised.truth.success):
        return
    rules = entry.campaign.rules
    before = patient_of(roll.character, rules)
    dealing.store(
        entry, roll.character, before, wound_system(rules).unresolve(before, dealing.demand_of(roll))
    )
    resolve(entry, roll, Answer(revised.truth.success, revised.truth.result or 0))
