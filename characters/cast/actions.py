"""Bringing characters into a campaign, and handing them from one person to another."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from characters import editing, making
from characters.documents.reading import create_character
from characters.documents.schema import CharacterIn
from characters.models import Character, Gear, Pool, Status, Trait
from characters.queries import managed
from rules.errors import Refused


def make_character(actor: Member, *, name: str, concept: str = "", owner: Member | None = None) -> Character:
    """A player makes their own. A GM makes one for a player, or for nobody yet."""
    with journal(actor, "character.made", undo_by=UndoBy.ACTOR) as entry:
        owner = owner if actor.is_gm else actor
        return _introduce(entry, making.blank_character(entry, name=name, concept=concept, owner=owner))


def make_npc(actor: Member, *, name: str, level: int, hidden: bool = False, minor: bool = False) -> Character:
    with journal(actor, "character.made") as entry:
        require_gm(actor)
        npc = making.begin_character(
            entry,
            name=name,
            is_npc=True,
            in_scene=True,
            minor=minor,
            overall_level=level,
            secret_numbers=True,
            mass_scale=actor.rules.scale_zero,
            strength_scale=actor.rules.scale_zero,
            audience=Audience.GM if hidden else Audience.TABLE,
        )
        return _introduce(entry, making.finish_character(entry, npc))


def post_character(actor: Member, document: CharacterIn) -> Character:
    with journal(actor, "character.made", undo_by=UndoBy.ACTOR) as entry:
        is_npc = actor.is_gm and document.npc is not False
        owner = None if actor.is_gm else actor
        return _introduce(entry, create_character(entry, document, owner=owner, is_npc=is_npc))


def copy_character(actor: Member, character_id: UUID, *, copies: int = 1, **fields: Any) -> list[Character]:
    with journal(actor, "character.copied") as entry:
        require_gm(actor)
        made = making.copy_character(entry, visible(Character, actor, character_id), copies=copies, **fields)
        return [_introduce(entry, copy) for copy in made]


def claim_character(actor: Member, character_id: UUID) -> None:
    with journal(actor, "character.claimed", undo_by=UndoBy.ACTOR) as entry:
        character = visible(Character, actor, character_id)
        if actor.is_guest:
            raise Refused(_("A guest plays a borrowed character. Ask the GM to lend you one."))
        if not character.is_free:
            raise Refused(
                _("%(name)s is not free to claim. Choose another, or ask the GM.") % {"name": character}
            )
        _hand_over(entry, character, actor)


def assign_character(actor: Member, character_id: UUID, *, owner: Member | None, is_npc: bool) -> None:
    with journal(actor, "character.assigned") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        if character.is_template:
            raise Refused(_("Nobody plays a bestiary entry. Make a copy of it first."))
        if character.is_thing:
            raise Refused(_("Nobody plays a thing. Choose whose it is instead."))
        if owner != character.player:
            _hand_over(entry, character, owner)
        if is_npc != character.is_npc:
            entry.update(character, is_npc=is_npc, minor=False)
            making.finish_character(entry, character)
            wording = _("%(name)s is now an NPC.") if is_npc else _("%(name)s is now a player character.")
            editing.record(entry, wording % {"name": character}, about=character)
        if owner and character.secret_numbers:
            write_secret_numbers(entry, character, secret=False)
        if owner and character.audience == Audience.GM:
            entry.update(character, audience=Audience.OWNER)


def set_status(actor: Member, character_id: UUID, *, status: str) -> None:
    with journal(actor, "character.status") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        if status != character.status:
            entry.update(character, status=status)
            wording = {
                Status.ACTIVE: _("%(name)s is now active."),
                Status.AWAY: _("%(name)s is now away."),
                Status.RETIRED: _("%(name)s is now retired."),
                Status.DEAD: _("%(name)s is now dead."),
            }[Status(status)]
            editing.record(entry, wording % {"name": character}, about=character)


def set_secret_numbers(actor: Member, character_id: UUID, *, secret: bool) -> str:
    """Says what was done, for the GM."""
    with journal(actor, "character.numbers") as entry:
        require_gm(actor)
        return write_secret_numbers(entry, visible(Character, actor, character_id), secret=secret)


def remove_character(actor: Member, character_id: UUID) -> None:
    with journal(actor, "character.removed", undo_by=UndoBy.ACTOR) as entry:
        character = managed(actor, character_id)
        if character.is_npc and not (actor.is_gm or (character.is_thing and not character.is_shared)):
            raise PermissionDenied(_("Only the GM can remove an NPC."))
        entry.archive(character)
        editing.record(entry, _("%(name)s was removed from the cast.") % {"name": character}, about=character)


def _introduce(entry: OpenEntry, character: Character) -> Character:
    editing.record(entry, _("New in the cast: %(names)s.") % {"names": character}, about=character)
    return character


def _hand_over(entry: OpenEntry, character: Character, owner: Member | None) -> None:
    entry.update(character, owner=owner, borrower=None)
    wording = _("%(player)s now plays %(name)s.") if owner else _("%(name)s has no player now.")
    editing.record(entry, wording % {"player": owner, "name": character}, about=character)


def write_secret_numbers(entry: OpenEntry, character: Character, *, secret: bool) -> str:
    """What was hidden by itself stays hidden through both."""
    were_secret = character.secret_numbers
    entry.update(character, secret_numbers=secret, overall_level_shown=not secret)
    kept = []
    for model in (Trait, Gear, Pool):
        for part in model.objects.filter(character=character):
            part.character = character
            if part.is_secret and not were_secret:
                entry.update(part, kept_secret=True)
            if secret and not part.is_secret:
                entry.update(part, audience=Audience.GM, kept_secret=False)
            elif not secret and part.audience == Audience.GM:
                if part.kept_secret:
                    kept.append(part.name)
                else:
                    entry.update(part, audience=Audience.TABLE)
    wording = (
        _("%(name)s: traits and gear are hidden.") if secret else _("%(name)s: traits and gear are shown.")
    )
    told = wording % {"name": character}
    if kept:
        told += " " + _("Still hidden: %(names)s.") % {"names": ", ".join(kept)}
    entry.describe(told, about=character, audience=Audience.GM)
    return told
