"""A sheet is read from the database once, and the panels in its slots share that reading."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaigns.access import not_found
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character, Effect, Gear, Note, Trait
from characters.parts import parts_of
from characters.queries import Summary, summary
from characters.snapshots import sheet_from
from characters.traits.names import hidden_attributes
from characters.wounds.queries import Hurt, hurts_from
from characters.wounds.snapshots import healths_of
from rules.wounds.health import Patient

P = TypeVar("P", Trait, Gear, Effect, Note)


@dataclass(frozen=True)
class Loaded:
    row: Character
    #: The whole truth, for the rules. All that follows is as the member may see it.
    patient: Patient
    hurt: Hurt
    traits: list[Trait]
    gear: list[Gear]
    effects: list[Effect]
    notes: list[Note]
    #: The names of the campaign's attributes whose levels are kept from the member.
    hidden_attributes: Sequence[str] = ()
    #: For the rules again, and so with those that are kept from the member.
    every_trait: Sequence[Trait] = ()


@dataclass(frozen=True)
class Subject(Summary):
    """What the sheet's slots get as `character`. The underscore keeps templates from reaching the rows."""

    _loaded: Loaded = field(repr=False)


def loaded(subject: Subject) -> Loaded:
    return subject._loaded


def load(member: Member, character_id: UUID) -> Subject:
    row = _character.first(member.viewer, character_id)
    if row is None:
        raise not_found()
    traits, gear, effects, notes = _all(Trait, row), _all(Gear, row), _all(Effect, row), _all(Note, row)
    patient = Patient(sheet_from(row, traits, gear, effects), healths_of([row], member.rules)[row.pk])
    hurt = hurts_from(member, [row], {row.pk: patient})[row.pk]
    seen = _seen(traits, member), _seen(gear, member), _seen(effects, member), _seen(notes, member)
    held = Loaded(row, patient, hurt, *seen, hidden_attributes(member, row, traits), traits)
    return Subject(**vars(summary(row, member)), _loaded=held)


@prepared
def _character(viewer: Viewer, character_id: UUID) -> QuerySet[Character]:
    return Character.objects.visible_to(viewer).select_related("owner", "borrower").filter(pk=character_id)


def _all(model: type[P], character: Character) -> list[P]:
    parts = parts_of(model, [character.pk])[character.pk]
    for part in parts:
        part.character = character
    return parts


def _seen(parts: list[P], member: Member) -> list[P]:
    return [part for part in parts if part.is_visible_to(member)]
