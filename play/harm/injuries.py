"""Harm and healing inside an open journal entry. The caller authorises; these record and describe."""

from collections.abc import Iterable
from dataclasses import asdict, replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign
from characters.models import Character
from characters.wounds.records import record
from characters.wounds.snapshots import patient_of, patients_of
from play.harm import wording
from play.rolls import owed, recording
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.damage.blows import Proposal
from rules.damage.proposals import propose_points
from rules.errors import Refused
from rules.explained import Step
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.wounds import locations
from rules.wounds.health import Patient, State
from rules.wounds.outcomes import Demand, Outcome
from rules.wounds.systems import wound_system

#: The kinds of owed roll: two that wounds raise, and a healer's.
RESISTANCE, AILMENT, TREATMENT = "resistance", "ailment", "treatment"


def inflict(
    entry: OpenEntry, character: Character, proposal: Proposal, *, attacker: Character | None = None
) -> Patient:
    """Land a proposed wound, with its stun and the rolls that it calls for, and log it with its sum."""
    _refuse_a_template(character)
    rules = entry.campaign.rules
    system, before = wound_system(rules), patient_of(character, rules)
    outcome = system.take(before, proposal.injury)
    proposal = replace(proposal, name=system.name_on(before, proposal.injury))
    after = store(entry, character, before, outcome.upon(before))
    news = wording.news(before, after, outcome, system, wound=proposal.name)
    told = [wording.hit(character, proposal, system), news]
    entry.describe(" ".join(filter(None, told)), about=character)
    if working := wording.working(character, proposal, system, attacker=attacker):
        parties = [each for each in (character, attacker) if each]
        secret = proposal.secret or wording.sum_is_secret(parties, system)
        audience = Audience.GM if secret else Audience.TABLE
        entry.describe(working, about=parties, audience=audience, folded=_("The sum"))
    _owe_all(entry, character, after, outcome)
    return after


def deal_points(entry: OpenEntry, character: Character, points: int, *, lethal: bool = True) -> Patient:
    """Damage that no armour stops, such as a curse's. Unless it is `lethal` it stops at Incapacitated."""
    rules = entry.campaign.rules
    return inflict(
        entry, character, propose_points(patient_of(character, rules), points, rules, lethal=lethal)
    )


def set_state(
    entry: OpenEntry, character: Character, state: State, *, holds: bool = True, minutes: int | None = None
) -> Patient:
    """With `minutes`, Incapacitated ends by itself after that long, and Dying ends in death."""
    before = patient_of(character, entry.campaign.rules)
    health = before.health.suffering(state, minutes=minutes) if holds else before.health.cleared(state)
    return apply(entry, character, before, Outcome(health))


def end_fight(entry: OpenEntry, characters: Iterable[Character]) -> None:
    """Stun marks, scratches on body parts and effects that last for a fight all go."""
    characters, rules = list(characters), entry.campaign.rules
    patients = patients_of(characters, rules)
    for character in characters:
        before = patients[character.pk]
        lasting = tuple(effect for effect in before.sheet.effects if not effect.ends_with_fight)
        health = wound_system(rules).end_fight(before).health
        store(entry, character, before, Patient(replace(before.sheet, effects=lasting), health))


def apply(
    entry: OpenEntry,
    character: Character,
    before: Patient,
    outcome: Outcome,
    *,
    cause: OwedRoll | None = None,
) -> Patient:
    """Record an outcome, say what came of it, and owe the rolls that it demands."""
    after = store(entry, character, before, outcome.upon(before))
    system = wound_system(entry.campaign.rules)
    if news := wording.news(before, after, outcome, system):
        entry.describe(f"{character}: {news}", about=character)
    _owe_all(entry, character, after, outcome, cause=cause)
    return after


def store(entry: OpenEntry, character: Character, before: Patient, after: Patient) -> Patient:
    """Record a new state without a word. Rolls owed by the dead, or for wounds that have gone, lapse."""
    after = after.having(wound_system(entry.campaign.rules).settled(after))
    record(entry, character, before, after)
    gone = {wound.number for wound in before.health.wounds} - {wound.number for wound in after.health.wounds}
    died = after.health.has(State.DEAD) and not before.health.has(State.DEAD)
    if gone or died:
        for roll in owed.waiting(entry.campaign).filter(character=character, kind__in=[RESISTANCE, AILMENT]):
            if died or demand_of(roll).wound in gone:
                owed.cancel_owed(entry, roll)
    return after


def owe(entry: OpenEntry, character: Character, demand: Demand, *, cause: OwedRoll | None = None) -> OwedRoll:
    attempt = Attempt(
        character,
        demand.trait,
        modifiers=[Step(_("Wounds"), demand.penalty)] if demand.penalty else [],
        difficulty=demand.difficulty,
        label=demand.reason,
        kind=RESISTANCE if demand.kind == RESISTANCE else AILMENT,
        ignores_wounds=True,
    )
    return owed.owe(
        entry, attempt, context={"demand": asdict(demand), "cause": str(cause.pk) if cause else ""}
    )


def owed_for_wounds(campaign: Campaign) -> QuerySet[OwedRoll]:
    return owed.due(campaign).filter(kind__in=[RESISTANCE, AILMENT])


def demand_of(roll: OwedRoll) -> Demand:
    return Demand(**roll.context["demand"])


def located(character: Character, location: str | None, rules: Ruleset) -> str:
    """None leaves it to the rules. An empty name is nowhere in particular."""
    if not uses_locations(rules) or location == "":
        return ""
    if location is not None:
        return locations.parse_part(rules, location)
    if not rules.hit_locations or (character.minor and rules.minor_hits_body):
        return locations.body(rules)
    return locations.random_location(rules, recording.server_dice)


def _owe_all(
    entry: OpenEntry, character: Character, after: Patient, outcome: Outcome, *, cause: OwedRoll | None = None
) -> None:
    for demand in () if after.health.has(State.DEAD) else outcome.demands:
        owe(entry, character, demand, cause=cause)


def _refuse_a_template(character: Character) -> None:
    if character.is_template:
        raise Refused(_("A bestiary entry can’t be hurt. Bring a copy of it into play first."))
