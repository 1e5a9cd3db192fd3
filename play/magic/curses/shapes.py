"""A changed shape, written on the sheet itself so that every rule sees it, and put back exactly."""

from typing import Any

from campaigns.changes import columns_of
from campaigns.journal import OpenEntry
from characters.models import Character, Gear, Trait
from play.fights.lineup import disarm
from rules.magic.curses import SMALL_ANIMAL_SCALE, body_traits
from rules.sheets import TraitKind, name_key

_BUILD = ("mass_scale", "strength_scale", "speed_scale", "size", "height")
_NATURE = (TraitKind.GIFT, TraitKind.FAULT)


def transform(entry: OpenEntry, victim: Character, shape: Character | None) -> dict[str, Any]:
    """Returns what `restore` needs. With no `shape`, they become a nondescript small animal."""
    body = {name_key(name) for name in body_traits(entry.campaign.rules)}
    traits = _parts(Trait, victim)
    carried = [gear for gear in _parts(Gear, victim) if gear.in_use]
    borrowed = _borrow(entry, victim, shape, body) if shape else []
    replaced = body | {name_key(part.name) for part in borrowed if isinstance(part, Trait)}
    own = [trait for trait in traits if name_key(trait.name) in replaced]
    true_shape = {
        "build": {name: getattr(victim, name) for name in _BUILD},
        "set_aside": [str(entry.archive(trait).pk) for trait in own],
        "dropped": [str(entry.update(gear, in_use=False).pk) for gear in carried],
        "borrowed": [str(part.pk) for part in borrowed],
    }
    disarm(entry, victim)
    model = shape or Character(mass_scale=SMALL_ANIMAL_SCALE, strength_scale=SMALL_ANIMAL_SCALE)
    entry.update(victim, **{name: getattr(model, name) for name in _BUILD})
    return true_shape


def restore(entry: OpenEntry, victim: Character, true_shape: dict[str, Any]) -> None:
    """A trait written meanwhile in place of one that was set aside was the shape's, and goes with it."""
    own = list(Trait.objects.including_archived().filter(pk__in=true_shape["set_aside"]).with_ancestors())
    returning = {name_key(trait.name) for trait in own}
    for part in (*_parts(Trait, victim), *_parts(Gear, victim)):
        if str(part.pk) in true_shape["borrowed"] or (
            isinstance(part, Trait) and name_key(part.name) in returning
        ):
            entry.archive(part)
        elif str(part.pk) in true_shape["dropped"]:
            entry.update(part, in_use=True)
    for trait in own:
        entry.update(trait, archived=False)
    entry.update(victim, **true_shape["build"])


def _parts(model: Any, character: Character) -> list[Any]:
    return list(model.objects.filter(character=character).with_ancestors())


def _borrow(entry: OpenEntry, victim: Character, shape: Character, body: set[str]) -> list[Trait | Gear]:
    """Its body's attributes, its senses and other gifts, and its teeth and hide; none of its skills."""
    traits = [each for each in _parts(Trait, shape) if each.kind in _NATURE or name_key(each.name) in body]
    placed = {"character_id": victim.pk, "audience": victim.audience_of_numbers, "chosen": {}}
    return [
        entry.create(
            type(part), **{name: getattr(part, name) for name in columns_of(part)} | placed | _free(part)
        )
        for part in (*traits, *_parts(Gear, shape))
    ]


def _free(part: Trait | Gear) -> dict[str, Any]:
    """A borrowed gift is no part of the character's budget."""
    return {"weight": 0} if isinstance(part, Trait) else {}
