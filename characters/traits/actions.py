from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm
from campaigns.journal import journal
from campaigns.models import Audience, Member, UndoBy
from characters import editing
from characters.limits import MAX_TRAITS, require_room
from characters.models import Character, Trait
from characters.registries import refuse_if_locked
from characters.traits import names
from characters.traits.words import level_in_words
from rules import aspects
from rules.creation import picks
from rules.errors import Refused
from rules.sheets import TraitKind


def add_trait(
    actor: Member,
    character_id: UUID,
    *,
    kind: TraitKind,
    name: str,
    level: int | None = None,
    hidden: bool = False,
) -> Trait:
    with journal(actor, "trait.added", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        if hidden:
            require_gm(actor)
        refuse_if_locked(actor, character)
        require_room(Trait.objects.visible_to(actor).filter(character=character), MAX_TRAITS)
        names.require_free(actor, character, kind, name)
        names.require_allowed_number(actor, name, level)
        trait = entry.create(
            Trait,
            character=character,
            kind=kind.value,
            name=name,
            level=level,
            audience=Audience.GM if hidden else character.audience_of_numbers,
            kept_secret=hidden,
            **picks.find(kind, name, actor.rules).details(),
        )
        editing.describe_new(entry, trait, f"{trait} {level_in_words(trait, actor.rules)}".strip())
        return trait


def edit_trait(actor: Member, trait_id: UUID, **values: Any) -> None:
    with journal(actor, "trait.edited", undo_by=UndoBy.ACTOR) as entry:
        trait = editable(Trait, actor, trait_id)
        refuse_if_locked(actor, trait.character)
        if "detection" in values:
            require_gm(actor)
        names.require_change_allowed(actor, trait, values)
        rating = {name: values.pop(name) for name in ("level", "third") if name in values}
        editing.revise(entry, trait, values)
        before = level_in_words(trait, actor.rules)
        entry.update(trait, **rating)
        if (after := level_in_words(trait, actor.rules)) != before:
            unrated = _("not rated")
            words = {
                "name": trait.character,
                "trait": trait,
                "old": before or unrated,
                "new": after or unrated,
            }
            editing.record(entry, _("%(name)s: %(trait)s goes from %(old)s to %(new)s.") % words, about=trait)


def remove_trait(actor: Member, trait_id: UUID) -> None:
    with journal(actor, "trait.removed", undo_by=UndoBy.ACTOR) as entry:
        trait = editable(Trait, actor, trait_id)
        refuse_if_locked(actor, trait.character)
        editing.remove(entry, trait)


def tick_aspect(actor: Member, trait_id: UUID, *, ticked: int) -> None:
    """Set how many boxes are ticked, so that two people ticking the same box tick it once."""
    with journal(actor, "aspect.ticked", undo_by=UndoBy.ACTOR) as entry:
        aspect = editable(Trait, actor, trait_id)
        if aspect.kind != TraitKind.ASPECT:
            raise Refused(_("Only an aspect has boxes."))
        words = {"name": aspect.character, "aspect": aspect, "ticked": ticked}
        words["boxes"] = boxes = aspects.boxes_at(aspect.level or 0)
        if not 0 <= ticked <= boxes:
            raise Refused(_("The boxes of %(aspect)s stop at %(boxes)s.") % words)
        if ticked != aspect.ticked:
            entry.update(aspect, ticked=ticked)
            editing.record(
                entry, _("%(name)s: %(aspect)s has %(ticked)s of %(boxes)s ticked.") % words, about=aspect
            )


def refresh_aspects(actor: Member, character_id: UUID) -> None:
    with journal(actor, "aspect.refreshed", undo_by=UndoBy.ACTOR) as entry:
        character = editable(Character, actor, character_id)
        for aspect in _of_kind(actor, character, TraitKind.ASPECT).filter(ticked__gt=0):
            entry.update(aspect, ticked=0)
            words = {"name": character, "aspect": aspect}
            editing.record(entry, _("%(name)s: %(aspect)s is refreshed.") % words, about=aspect)


def _of_kind(member: Member, character: Character, kind: str) -> QuerySet[Trait]:
    return Trait.objects.visible_to(member).with_ancestors().filter(character=character, kind=kind)
