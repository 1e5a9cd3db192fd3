"""Taking a race or a template, and giving it up again."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import visible
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.building import writing
from characters.building.actions.steps import building_step
from characters.building.models import Build, Kit
from characters.limits import MAX_GEAR, require_room
from characters.models import Character, Gear, Trait
from characters.snapshots import sheet_of
from characters.traits import names
from rules import scale
from rules.attributes import attribute_named, starting_level
from rules.creation import kits, picks
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.sheets import TraitKind, name_key


def take_kit(actor: Member, character_id: UUID, kit_id: UUID, *, eased: int = 0) -> None:
    """A race takes the place of any other. An apprentice has a template's minimums `eased`."""
    with building_step(actor, character_id) as (entry, character):
        row, build = visible(Kit, actor, kit_id), writing.build_of(entry, character)
        kit = kits.fitted(row.definition, entry.campaign.rules, eased=eased)
        if row.is_secret and not character.is_npc:
            raise Refused(
                _("%(kit)s is hidden, and the sheet would give it away. Show it first.") % {"kit": row}
            )
        for held in build.kits_taken:
            if name_key(held.name) == name_key(kit.name):
                raise Refused(_("%(name)s has %(kit)s already.") % {"name": character, "kit": row})
            if held.kind == kit.kind == "race":
                _take_off(entry, build, held.name)
        _resize(entry, character, by=kit.scale)
        added = {
            "traits": [*_give_traits(entry, character, kit)],
            "gear": [*_give_gear(entry, character, kit)],
        }
        _meet_minimums(entry, character, kit)
        entry.update(build, kits=[*build.kits, {"kit": kit.stored(), **added}])
        told = _("%(name)s takes %(kit)s.") % {"name": character, "kit": row}
        entry.describe(told, about=[build, row], audience=Audience.OWNER)


def leave_kit(actor: Member, character_id: UUID, *, name: str) -> None:
    with building_step(actor, character_id) as (entry, character):
        build = writing.build_of(entry, character)
        _take_off(entry, build, name)
        told = _("%(name)s gives up %(kit)s.") % {"name": character, "kit": name}
        entry.describe(told, about=build, audience=Audience.OWNER)


def _resize(entry: OpenEntry, character: Character, *, by: int) -> None:
    scales = {name: scale.bounded(getattr(character, name) + by) for name in ("mass_scale", "strength_scale")}
    entry.update(character, **scales)


def _give_traits(entry: OpenEntry, character: Character, kit: KitDefinition) -> Iterator[str]:
    """Gives the names that are new to the sheet."""
    actor, rules = entry.actor, entry.campaign.rules
    for usual_kind, name, by in kit.changes:
        kind = names.kind_of(actor, character, usual_kind, name)
        if held := names.held(actor, character, kind, name):
            level = held.level or 0
        elif kind == TraitKind.SKILL:
            level = rules.default_level(picks.find(TraitKind.SKILL, name, rules).difficulty)
        else:
            level = character.overall_level or starting_level(name, rules)
        writing.write_trait(entry, character, kind, name, level=level + by)
        if not held:
            yield name
    for kind, trait in kit.traits:
        if not names.held(actor, character, kind, trait.name):
            stated = trait.model_dump(exclude={"name", "fixed"}, exclude_defaults=True)
            writing.write_trait(entry, character, kind, trait.name, **stated)
            yield trait.name


def _give_gear(entry: OpenEntry, character: Character, kit: KitDefinition) -> Iterator[str]:
    carried = Gear.objects.visible_to(entry.actor).filter(character=character)
    held = set(map(name_key, carried.values_list("name", flat=True)))
    listed = {name_key(item.name): item.model_dump() for item in entry.campaign.rules.gear}
    for item in kit.gear:
        if name_key(item.name) not in held:
            require_room(carried, MAX_GEAR)
            values = listed.get(name_key(item.name), {}) | item.model_dump(exclude_defaults=True)
            yield entry.create(
                Gear, character=character, audience=character.audience_of_numbers, **values
            ).name


def _meet_minimums(entry: OpenEntry, character: Character, kit: KitDefinition) -> None:
    actor, rules = entry.actor, entry.campaign.rules
    for either, level in kits.unmet(kit, sheet_of(character, seen_by=actor), rules).items():
        name = either.split(kits.EITHER)[0]
        usual_kind = TraitKind.ATTRIBUTE if attribute_named(name, rules) else TraitKind.SKILL
        writing.write_trait(
            entry, character, names.kind_of(actor, character, usual_kind, name), name, level=level
        )


def _take_off(entry: OpenEntry, build: Build, name: str) -> None:
    """Levels that were paid for stay, and so does whatever the sheet had before."""
    taken: dict[str, Any] | None = next((each for each in build.kits if each["kit"]["name"] == name), None)
    if taken is None:
        raise Refused(_("This character hasn't taken that."))
    character, kit = build.character, KitDefinition.model_validate(taken["kit"])
    _resize(entry, character, by=-kit.scale)
    for trait in Trait.objects.visible_to(entry.actor).with_ancestors().filter(character=character):
        own = kits.own_part(trait.snapshot(), [kit], entry.campaign.rules)
        by = sum(amount for _kind, each, amount in kit.changes if name_key(each) == name_key(trait.name))
        is_spent = own is None or (own.kind is TraitKind.ATTRIBUTE and not own.level)
        if is_spent and name_key(trait.name) in map(name_key, taken["traits"]):
            entry.archive(trait)
        elif trait.level is not None:
            entry.update(trait, level=trait.level - by)
    for item in Gear.objects.visible_to(entry.actor).with_ancestors().filter(character=character):
        if item.name in taken["gear"]:
            entry.archive(item)
    entry.update(build, kits=[each for each in build.kits if each is not taken])
