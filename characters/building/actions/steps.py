"""The steps of building. Each is saved as it is taken, and its player can undo it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, not_found
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters import editing
from characters.building import writing
from characters.building.models import BuildStatus
from characters.limits import MAX_GEAR, require_room
from characters.making import blank_character
from characters.models import Character, Gear, Trait
from characters.pools import actions as pools
from characters.pools.kinds import FUDGE
from characters.registries import refuse_if_locked
from characters.traits import names
from rules import creation
from rules.creation import five_point
from rules.creation.budget import Choice
from rules.creation.draft import GroupPoints
from rules.errors import Refused


def start(actor: Member, *, name: str, concept: str = "", owner: Member | None = None) -> Character:
    with journal(actor, "character.made", undo_by=UndoBy.ACTOR) as entry:
        character = blank_character(entry, name=name, concept=concept, owner=owner if actor.is_gm else actor)
        writing.build_of(entry, character)
        entry.describe(_("New in the cast: %(names)s.") % {"names": character}, about=character)
        return character


def set_trait(actor: Member, character_id: UUID, *, kind: str, name: str, **values: Any) -> None:
    with building_step(actor, character_id) as (entry, character):
        _tell(entry, writing.write_trait(entry, character, kind, name, **values))


def revise_trait(actor: Member, character_id: UUID, trait_id: UUID, **values: Any) -> None:
    with building_step(actor, character_id) as (entry, character):
        trait = trait_of(actor, character, trait_id)
        names.require_change_allowed(actor, trait, values)
        _tell(entry, entry.update(trait, **values))


def drop_trait(actor: Member, character_id: UUID, trait_id: UUID) -> None:
    with building_step(actor, character_id) as (entry, character):
        trait = entry.archive(trait_of(actor, character, trait_id))
        words = {"name": character, "what": trait}
        entry.describe(_("%(name)s: removed %(what)s.") % words, about=trait, audience=Audience.OWNER)


def put_points(actor: Member, character_id: UUID, choice: GroupPoints) -> None:
    """No points takes the group out."""
    with building_step(actor, character_id) as (entry, character):
        build = writing.build_of(entry, character)
        others = [each for each in build.group_points if each.group != choice.group]
        if choice.points:
            _require(Choice.GROUPS, entry)
            five_point.check(choice, entry.campaign.rules)
        entry.update(build, groups=[asdict(each) for each in (*others, choice) if each.points])
        words = {"name": character, "group": five_point.name_of(choice.group), "points": choice.points}
        entry.describe(_("%(name)s: points in %(group)s are now %(points)s.") % words, about=build)


def trade_points(actor: Member, character_id: UUID, *, traded: int) -> None:
    """Give up starting Fudge points for gifts; a negative number buys more of them."""
    with building_step(actor, character_id) as (entry, character):
        _require(Choice.FUDGE_POINTS, entry)
        build = writing.build_of(entry, character)
        if build.stage == BuildStatus.APPROVED and not actor.is_gm:
            raise Refused(_("Fudge points are traded before the sheet is approved. Ask the GM."))
        pool = pools.change(entry, pools.pool_of(entry, character, FUDGE), by=build.points_traded - traded)
        entry.update(build, points_traded=traded)
        words = {"name": character, "amount": pool.amount}
        entry.describe(_("%(name)s trades Fudge points, and has %(amount)s.") % words, about=[build, pool])


def take_gear(actor: Member, character_id: UUID, *, name: str) -> None:
    with journal(actor, "gear.added", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        listed = next((item for item in entry.campaign.rules.gear if item.name == name), None)
        if listed is None:
            raise Refused(_("That isn't in this campaign's list of gear. Add it on the sheet instead."))
        carried = Gear.objects.visible_to(actor).filter(character=character)
        require_room(carried, MAX_GEAR)
        editing.refuse_namesake(carried, name)
        audience = character.audience_of_numbers
        editing.describe_new(
            entry, entry.create(Gear, character=character, audience=audience, **dict(listed))
        )


def trait_of(member: Member, character: Character, trait_id: UUID) -> Trait:
    trait = editable(Trait, member, trait_id)
    if trait.character_id != character.pk:
        raise not_found()
    return trait


@contextmanager
def building_step(actor: Member, character_id: UUID) -> Iterator[tuple[OpenEntry, Character]]:
    with journal(actor, "character.built", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        refuse_if_locked(actor, character)
        yield entry, character


def _require(choice: Choice, entry: OpenEntry) -> None:
    rules = entry.campaign.rules
    if choice not in creation.method(rules).asks(rules):
        raise Refused(_("Characters in this campaign aren't built that way."))


def _tell(entry: OpenEntry, trait: Trait) -> None:
    # The rest of the table needn't watch every second thought.
    words = {"name": trait.character, "what": writing.in_words(trait.name, trait.level, entry.campaign.rules)}
    entry.describe(_("%(name)s: %(what)s.") % words, about=trait, audience=Audience.OWNER)
