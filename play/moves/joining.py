"""A move that rolls nothing itself, and adds its modifier to another roll."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Member
from characters.limits import MAX_OTHER_PARTS, require_room
from characters.models import Character, Effect, Trait
from play.moves.models import MOVE, Move
from rules import aspects
from rules.errors import Refused
from rules.own_rules.definitions import MoveDefinition
from rules.own_rules.tracks import STAGE
from rules.sheets import name_key


def traits_of(member: Member, character: Character) -> list[Trait]:
    return list(Trait.objects.visible_to(member).with_ancestors().filter(character=character))


def free_boxes(trait: Trait) -> int:
    return max(aspects.boxes_at(trait.level or 0) - trait.ticked, 0)


def subject_for(member: Member, character: Character, move: MoveDefinition, name: str) -> Trait | None:
    """The trait that the move is about. It needn't be named when there is only one."""
    if not move.about:
        return None
    held = [trait for trait in traits_of(member, character) if trait.kind == move.about]
    found = [trait for trait in held if name_key(name) in ("", name_key(trait.name))]
    words = {"name": character, "move": move.name, "traits": ", ".join(map(str, held))}
    if not held:
        raise Refused(_("%(name)s has nothing for %(move)s to draw on.") % words)
    if len(found) != 1:
        raise Refused(_("%(move)s draws on one of these: %(traits)s.") % words)
    if free_boxes(found[0]) < move.boxes:
        told = _("%(aspect)s has too few boxes left. The GM says when they are refreshed.")
        raise Refused(told % {"aspect": found[0]})
    return found[0]


def label_of(move: MoveDefinition, subject: Trait | None) -> str:
    """It is shown with the roll, so it doesn't name a secret trait."""
    return f"{move.name}: {subject}"[:120] if subject and not subject.is_secret else move.name


def tick_boxes(entry: OpenEntry, subject: Trait, count: int) -> None:
    entry.update(subject, ticked=subject.ticked + count)
    words = {"name": subject.character, "aspect": subject, "ticked": subject.ticked}
    words["boxes"] = aspects.boxes_at(subject.level or 0)
    entry.describe(_("%(name)s: %(aspect)s has %(ticked)s of %(boxes)s ticked.") % words, about=subject)


def keep_for_next_roll(entry: OpenEntry, character: Character, move: Move, subject: Trait | None) -> None:
    """So it reaches an owed roll or a blow in a fight, which have no roll panel."""
    require_room(Effect.objects.filter(character=character).exclude(kind=STAGE), MAX_OTHER_PARTS)
    entry.create_from(
        [move],
        Effect,
        character=character,
        name=label_of(move.definition, subject),
        kind=MOVE,
        is_condition=True,
        modifier=move.definition.modifier,
        ends_with_roll=True,
    )
