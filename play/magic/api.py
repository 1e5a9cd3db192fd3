from typing import Annotated, Any
from uuid import UUID

from ninja import Field, Router, Schema
from pydantic import StrictInt

from campaigns.access import member_through, require_gm, visible
from characters.documents.schema import CharacterOut
from characters.documents.writing import reply_for
from characters.models import Character
from play.magic.curses.actions import cast
from play.magic.curses.queries import spell_named
from play.magic.curses.terms import Casting
from play.magic.models import MAX_GOAL
from play.magic.shamans import actions
from play.rolls.api import DiceIn

router = Router(tags=["Magic"])

Word = Annotated[str, Field(max_length=80)]


class TranceIn(DiceIn):
    difficulty: StrictInt | str = Field(description="A level, as a number or a ladder word.")


class SpellIn(TranceIn):
    words: Annotated[list[Word], Field(max_length=40)] | Annotated[str, Field(max_length=400)]
    goal: str = Field("", max_length=MAX_GOAL)


class CurseIn(Schema):
    curse: Word
    hidden: bool = False
    shape: UUID | None = Field(None, description="For Shapeshifting, the character whose body they get.")


@router.post("/characters/{character_id}/trance", response=CharacterOut)
def enter_trance(request: Any, character_id: UUID, body: TranceIn) -> dict[str, Any]:
    """A shaman rolls to enter a trance."""
    member = member_through(request.auth, Character, character_id)
    difficulty = member.rules.ladder.parse(body.difficulty)
    return reply_for(
        member, actions.meditate(member, character_id, difficulty=difficulty, now=True, typed=body.typed())
    )


@router.post("/characters/{character_id}/trance/leave", response=CharacterOut)
def leave_trance(request: Any, character_id: UUID) -> dict[str, Any]:
    """A shaman who is not stuck leaves a trance, with no roll."""
    member = member_through(request.auth, Character, character_id)
    return reply_for(member, actions.leave_trance(member, character_id))


@router.post("/characters/{character_id}/spells", response=CharacterOut)
def cast_spell(request: Any, character_id: UUID, body: SpellIn) -> dict[str, Any]:
    """A shaman in a trance rolls the lowest of the words' skills."""
    member = member_through(request.auth, Character, character_id)
    words = body.words.replace(",", " ").split() if isinstance(body.words, str) else body.words
    difficulty = member.rules.ladder.parse(body.difficulty)
    character = actions.cast(
        member, character_id, words=words, difficulty=difficulty, goal=body.goal, now=True, typed=body.typed()
    )
    return reply_for(member, character)


@router.post("/characters/{character_id}/curses", response=CharacterOut)
def lay_curse(request: Any, character_id: UUID, body: CurseIn) -> dict[str, Any]:
    """For the GM: lay one of the four curses, or a saved spell, on this character."""
    member = member_through(request.auth, Character, character_id)
    visible(Character, member, character_id)
    require_gm(member)
    shape = body.shape and visible(Character, member, body.shape).pk
    spell = spell_named(member, body.curse)
    cast(member, Casting(spell=spell, victims=(character_id,), hidden=body.hidden, shape=shape))
    return reply_for(member, visible(Character, member, character_id))
