from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.models import Character
from characters.sheet.loading import Subject, loaded
from play.fights.models import Combatant
from play.moves import queries
from play.moves.models import MOVE
from play.rolls.models import Roll


@panel("sheet", template="moves/parts.html#sheet", order=14)
def on_the_sheet(member: Member, character: Subject) -> Values:
    if character.is_template or not character.can_edit:
        return None
    moves = queries.moves_of(member, loaded(character).row)
    return {"moves": moves, "character_id": character.id} if moves else None


@panel("sheet-glance", template="moves/parts.html#glance")
def at_a_glance(member: Member, character: Subject) -> Values:
    """On a phone they lie several screens down."""
    return {} if not character.is_template and queries.users_among(member, [loaded(character).row]) else None


@panel("table-character", template="moves/parts.html#opener", order=25)
def on_the_card(member: Member, *, characters: Sequence[Character], **_arguments: object) -> Values:
    return {
        "by_id": {
            each.pk: {"id": each.pk, "name": each.name} for each in queries.users_among(member, characters)
        }
    }


@panel("fight-controls", template="moves/parts.html#fighter")
def beside_the_attack(member: Member, character_id: UUID) -> Values:
    if not queries.defined(member.campaign_id):
        return None
    fighter = Character.objects.visible_to(member).filter(pk=character_id)
    return {"character_id": character_id} if queries.users_among(member, list(fighter)) else None


@panel("fight-side", template="moves/parts.html#fighters")
def in_a_fight(member: Member, fight_id: UUID) -> Values:
    """A player's are beside their attack."""
    if not member.is_gm or not queries.defined(member.campaign_id):
        return None
    fighting = Character.objects.visible_to(member).filter(
        pk__in=Combatant.objects.filter(fight=fight_id).values("character")
    )
    users = queries.users_among(member, list(fighting))
    return {"users": [{"id": each.pk, "name": each.name} for each in users]} if users else None


@panel("roll-card", template="moves/parts.html#outcome", order=5)
def outcome(member: Member, roll: Roll) -> Values:
    use = queries.use_behind(roll.pk) if roll.kind == MOVE else None
    return {"use": queries.use_values(member, use)} if use else None


@panel("ask-instead", template="moves/parts.html#ask")
def ask(member: Member) -> Values:
    moves = queries.defined(member.campaign_id) if member.is_gm else []
    return {} if any(move.definition.is_rolled for move in moves) else None


@panel("scene-bold", template="moves/parts.html#call", order=20)
def call(member: Member, part: Any, **_arguments: object) -> Values:
    """A move's name in bold, perhaps with a difficulty: "Fear Check, Great"."""
    moves = [move for move in queries.defined(member.campaign_id) if move.definition.is_rolled]
    name, _comma, level = part.text.rpartition(",")
    if move := queries.named(moves, part.text):
        return {"words": part.text, "move_id": move.pk, "difficulty": ""}
    if member.rules.ladder.find(level) is not None and (move := queries.named(moves, name)):
        return {"words": part.text, "move_id": move.pk, "difficulty": level.strip()}
    return None
