"""Characters' health as the rules take it: the whole truth, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Max

from characters.models import Character, Status
from characters.snapshots import sheets_of
from characters.wounds.models import Condition, Nursing, Wound
from rules.ruleset import Ruleset
from rules.wounds import health
from rules.wounds.health import Care, Health, Patient, State


def healths_of(characters: Iterable[Character], rules: Ruleset) -> dict[UUID, Health]:
    by_id = {character.pk: character for character in characters}
    # Archived wounds count here, so that a roll owed for one can never land on a newer one.
    numbers = Wound.objects.including_archived().filter(character_id__in=by_id).order_by()
    taken = dict(numbers.values_list("character_id").annotate(Max("number")))
    wounds, conditions = defaultdict(list), defaultdict(list)
    for wound in Wound.objects.filter(character_id__in=by_id, system=rules.wounds):
        wounds[wound.character_id].append(wound.snapshot())
    for condition in Condition.objects.filter(character_id__in=by_id).select_related("wound"):
        if condition.holds_under(rules.wounds):
            conditions[condition.character_id].append(condition.snapshot())
    nursing = {row.character_id: row for row in Nursing.objects.filter(character_id__in=by_id)}
    unset = Nursing()
    return {
        pk: Health(
            tuple(wounds[pk]),
            _agreeing_with_status(conditions[pk], character),
            Care(nursing.get(pk, unset).care),
            nursing.get(pk, unset).surroundings,
            taken.get(pk, 0),
        )
        for pk, character in by_id.items()
    }


def patients_of(characters: Iterable[Character], rules: Ruleset) -> dict[UUID, Patient]:
    characters = list(characters)
    sheets, healths = sheets_of(characters), healths_of(characters, rules)
    return {pk: Patient(sheet, healths[pk]) for pk, sheet in sheets.items()}


def patient_of(character: Character, rules: Ruleset) -> Patient:
    return patients_of([character], rules)[character.pk]


def _agreeing_with_status(
    conditions: list[health.Condition], character: Character
) -> tuple[health.Condition, ...]:
    """The character's status says whether they are dead. A row only remembers which wound did it."""
    living = tuple(condition for condition in conditions if condition.state is not State.DEAD)
    if character.status != Status.DEAD:
        return living
    deaths = tuple(condition for condition in conditions if condition.state is State.DEAD)
    return living + (deaths or (health.Condition(State.DEAD),))
