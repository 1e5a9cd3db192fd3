"""Characters' health as the rules take it: the whole truth, in a fixed number of queries."""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from campaigns.prepared import prepared
from characters.models import Character, Effect, Status, Trait
from characters.parts import by_character, parts_of
from characters.snapshots import sheet_from, sheets_of
from characters.wounds.models import Condition, Nursing, Wound
from rules.ruleset import Ruleset
from rules.text import ENGLISH, language
from rules.wounds import health
from rules.wounds.health import Care, Health, Patient, State


def healths_of(characters: Iterable[Character], rules: Ruleset) -> dict[UUID, Health]:
    by_id = {character.pk: character for character in characters}
    taken, wounds = dict(_highest_numbers(by_id)), by_character(wounds_on(by_id, rules.wounds))
    conditions = by_character(each for each in _conditions(by_id) if each.holds_under(rules.wounds))
    nursing = {pk: rows[0] for pk, rows in parts_of(Nursing, by_id).items()}
    unset = Nursing()
    return {
        pk: Health(
            tuple(wound.snapshot() for wound in wounds[pk]),
            _agreeing_with_status([condition.snapshot() for condition in conditions[pk]], character),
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
    by_id = {character.pk: character for character in characters}
    traits, effects = by_character(traits_in_drawings(by_id, rules)), parts_of(Effect, by_id)
    healths = healths_of(by_id.values(), rules)
    return {
        pk: Patient(sheet_from(each, traits[pk], (), effects[pk]), healths[pk]) for pk, each in by_id.items()
    }


def traits_in_drawings(character_ids: Collection[UUID], rules: Ruleset) -> list[Trait]:
    """Those that size a wound chart, or change its penalty."""
    names = (rules.capacity_trait, rules.fighter_trait, rules.high_pain_gift, rules.low_pain_fault)
    # No database knows a name's translation, and SQLite knows the case of no letters outside ASCII.
    if language() != ENGLISH or not all(name.isascii() for name in names):
        return _traits(character_ids, names=())
    return _traits(character_ids, names=names)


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


@prepared
def wounds_on(character_ids: Collection[UUID], system: str) -> QuerySet[Wound]:
    return Wound.objects.filter(character__in=character_ids, system=system)


@prepared
def _highest_numbers(character_ids: Collection[UUID]) -> QuerySet[Wound, Any]:
    """Archived wounds count here, so that a roll owed for one can never land on a newer one."""
    wounds = Wound.objects.including_archived().filter(character__in=character_ids)
    return wounds.order_by().values_list("character_id").annotate(Max("number"))


@prepared
def _conditions(character_ids: Collection[UUID]) -> QuerySet[Condition]:
    return Condition.objects.filter(character__in=character_ids).select_related("wound")


@prepared
def _traits(character_ids: Collection[UUID], *, names: tuple[str, ...]) -> QuerySet[Trait]:
    """With no names, all of them."""
    traits = Trait.objects.filter(character__in=character_ids)
    return traits.filter(reduce(or_, (Q(name__iexact=name.strip()) for name in names), Q()))
