"""Characters' health as the rules take it: the whole truth, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from characters.models import Character, Effect, Status, Trait
from characters.snapshots import by_character, sheet_from, sheets_of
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


def glimpses_of(characters: Iterable[Character], rules: Ruleset) -> dict[UUID, Patient]:
    """Enough of each patient to draw their wounds. Whole sheets would be most of the table page's time."""
    characters = list(characters)
    traits = by_character(characters, traits_in_drawings(rules))
    effects, healths = by_character(characters, Effect.objects.all()), healths_of(characters, rules)
    return {
        each.pk: Patient(sheet_from(each, traits[each.pk], (), effects[each.pk]), healths[each.pk])
        for each in characters
    }


def traits_in_drawings(rules: Ruleset) -> QuerySet[Trait]:
    """Those that size a wound chart, or change its penalty."""
    names = [rules.capacity_trait, rules.fighter_trait, rules.high_pain_gift, rules.low_pain_fault]
    if not all(name.isascii() for name in names):  # SQLite knows the case of no other letters.
        return Trait.objects.all()
    return Trait.objects.filter(reduce(or_, (Q(name__iexact=name.strip()) for name in names)))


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
