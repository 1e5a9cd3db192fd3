from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE
from characters.models import Character, Gear, Status, Trait
from characters.wounds.queries import penalty_steps
from rules.explained import Step
from rules.ruleset import Ruleset


def things_of(member: Member, character: Character) -> list[Character]:
    """What a character can use: their own things, and the party's if they are of it."""
    return _things(member.viewer, character.pk, with_party=not character.is_npc)


def traits_lent_to(member: Member, character: Character) -> list[Trait]:
    things = things_of(member, character)
    traits = Trait.objects.visible_to(member).filter(character__in=things).with_ancestors()
    return [trait for trait in traits.order_by("character__name", "created") if lent_by(trait)]


def modifiers_lent_to(characters: Sequence[Character], campaign_id: UUID) -> dict[UUID, list[Step]]:
    """The whole truth, for a fight, which offers the modifiers of gifts and faults and no levels."""
    traits = _modifying(campaign_id)
    return {
        each.pk: [
            _named_for(trait, Step(trait.name, trait.modifier))
            for trait in traits
            if trait.character.keeper_id == each.pk or (trait.character.is_shared and not each.is_npc)
        ]
        for each in characters
    }


def lent_by(trait: Trait) -> int:
    """A gift or fault lends its modifier, and any other trait its level."""
    return trait.modifier or trait.level or 0


def steps_lent_by(trait: Trait, rules: Ruleset) -> list[Step]:
    """A damaged thing passes its penalty on too."""
    steps = [Step(trait.name, lent_by(trait)), *penalty_steps(trait.character, rules)]
    return [_named_for(trait, step) for step in steps]


def _named_for(trait: Trait, step: Step) -> Step:
    label = _("%(thing)s: %(trait)s") % {"thing": trait.character, "trait": step.label}
    return Step(label, step.amount, step.secret or trait.readers() != EVERYONE)


def cargo(thing: Character, gear: Sequence[Gear]) -> dict[str, Any] | None:
    """None for a thing with no hold."""
    if thing.capacity is None:
        return None
    load = round(sum(item.quantity * _room_for(item) for item in gear), 3)
    return {
        "load": load,
        "capacity": thing.capacity,
        "over": round(max(load - thing.capacity, 0), 3),
        "paid": sum(item.quantity * (item.price or 0) for item in gear),
    }


def _room_for(item: Gear) -> float:
    """Without a weight, goods take 1 each, and guns and armour are fittings that take none."""
    return (0 if item.counts_in_a_fight else 1) if item.weight is None else item.weight


@prepared
def _things(viewer: Viewer, character_id: UUID, *, with_party: bool) -> QuerySet[Character]:
    theirs = Q(keeper=character_id) | Q(is_shared=True) if with_party else Q(keeper=character_id)
    return Character.objects.visible_to(viewer).filter(theirs, status=Status.ACTIVE)


@prepared
def _modifying(campaign_id: UUID) -> QuerySet[Trait]:
    things = Character.objects.filter(campaign=campaign_id, is_thing=True, status=Status.ACTIVE)
    return Trait.objects.filter(character__in=things).exclude(modifier=0).with_ancestors()
