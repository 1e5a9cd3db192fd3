from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member, UndoBy
from characters.models import Character, Trait
from characters.registries import refuse_if_locked
from characters.snapshots import sheet_of
from play.magic.models import Homeworld, Origin
from play.magic.petitions import require, require_able
from play.rolls.attempts import Attempt
from play.rolls.recording import make_roll
from rules.dice.typed import Typed
from rules.magic import wizardry
from rules.sheets import TraitKind, name_key


def save_world(actor: Member, world_id: UUID | None, **values: Any) -> None:
    with journal(actor, "world.levels") as entry:
        require_gm(actor)
        require(actor, "tech_and_wizardry")
        world = (
            entry.update(visible(Homeworld, actor, world_id), **values)
            if world_id
            else entry.create(Homeworld, **values)
        )
        levels = {
            "tech": actor.rules.ladder.name(world.tech),
            "wizardry": actor.rules.ladder.name(world.wizardry),
        }
        entry.describe(
            _("%(world)s has %(tech)s Tech and %(wizardry)s Wizardry.") % {"world": world, **levels},
            about=world,
        )


def remove_world(actor: Member, world_id: UUID) -> None:
    with journal(actor, "world.levels") as entry:
        require_gm(actor)
        world = entry.archive(visible(Homeworld, actor, world_id))
        entry.describe(_("%(world)s is off the list of worlds.") % {"world": world}, about=world)


def choose_homeworld(actor: Member, character_id: UUID, *, world: Homeworld) -> None:
    with journal(actor, "character.homeworld", undo_by=UndoBy.ACTOR) as entry:
        character, world = editable(Character, actor, character_id), visible(Homeworld, actor, world.pk)
        require(actor, "tech_and_wizardry")
        refuse_if_locked(actor, character)
        old = Origin.objects.filter(character=character).with_ancestors().first()
        _inherit(entry, character, was=old.world.wizardry if old else 0, now=world.wizardry)
        origin = (
            entry.update(old, world=world) if old else entry.create(Origin, character=character, world=world)
        )
        entry.describe(
            _("%(name)s comes from %(world)s.") % {"name": character, "world": world}, about=origin
        )


def copy_homeworld(entry: OpenEntry, source: Character, copies: Sequence[Character]) -> None:
    origins = Origin.objects.filter(character=source).select_related("world")
    entry.create_all(Origin(character=copy, world=origin.world) for origin in origins for copy in copies)


def _inherit(entry: OpenEntry, character: Character, *, was: int, now: int) -> None:
    """Id and Wizardry are the homeworld's, unless the sheet has set them otherwise."""
    rules = entry.campaign.rules
    traits = {
        name_key(each.name): each for each in Trait.objects.filter(character=character).with_ancestors()
    }
    for name in (rules.id_trait, rules.wizardry_trait):
        if (trait := traits.get(name_key(name))) is None:
            audience = character.audience_of_numbers
            entry.create(
                Trait, character=character, kind=TraitKind.ATTRIBUTE, name=name, level=now, audience=audience
            )
        elif trait.level == was and trait.is_visible_to(entry.actor):
            entry.update(trait, level=now)


def enchant_device(actor: Member, character_id: UUID, *, device: str, tech: int, typed: Typed = None) -> None:
    with journal(actor, "roll.made") as entry:
        character = editable(Character, actor, character_id)
        require(actor, "tech_and_wizardry")
        require_able(actor, character)
        sheet, rules = sheet_of(character, seen_by=actor), actor.rules
        id_trait = sheet.find(rules.id_trait)
        id_level = sheet.level(rules.id_trait, default=sheet.overall_level or 0)
        audience = "owner" if character.secret_numbers or (id_trait and id_trait.secret) else "table"
        words = {"name": character, "magic": rules.magic_word, "device": device}
        if wizardry.needs_on_device(id_level=id_level, tech=tech) is None:
            text = _("%(name)s's %(magic)s works on %(device)s with no roll.") % words
            entry.describe(text, about=character, audience=audience)
            return
        attempt = Attempt(
            character,
            _("Magical Effect"),
            level=wizardry.magical_effect(id_level),
            difficulty=tech,
            label=_("%(magic)s on %(device)s") % words,
            audience=audience,
            typed=typed,
        )
        make_roll(entry, attempt)
