from typing import Annotated, Any
from uuid import UUID

from ninja import Body, Field, Router, Schema
from pydantic import StrictBool, StrictInt

from campaigns.access import editable, member_through
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from characters.models import Character
from play.moves import actions, queries
from play.moves.models import State, Use
from play.rolls.api import AskedOut, DiceIn, RollOut
from play.rolls.models import Roll
from play.rolls.queries.cards import roll_json
from play.rolls.queries.owing import owed_values
from rules.ladder import MAX_LEVEL
from rules.own_rules.definitions import Name, Names

router = Router(tags=["Own rules"])

_NO_BODY = DiceIn()


class AskIn(Schema):
    move: Annotated[Name, Field(description="Its name or its id.")]
    difficulty: StrictInt | str | None = Field(default=None, description="In place of the move's own.")
    target: UUID | None = None

    def level(self, member: Member) -> int | None:
        return None if self.difficulty is None else member.rules.ladder.parse(self.difficulty)


class UseIn(DiceIn, AskIn):
    options: Names | dict[Name, StrictInt | StrictBool] = Field(
        default=(), description="Names, or each name with its number."
    )
    traits: Names = Field(default=(), description="Where the move offers a choice. By default, the best.")
    about: str = Field("", max_length=120, description="The aspect or other trait that it draws on.")
    modifier: int = Field(0, ge=-MAX_LEVEL, le=MAX_LEVEL)
    takes_turn: bool | None = Field(None, description="In a fight. By default, if it rolls or has a target.")
    apply: bool = Field(True, description="Whether the consequences follow at once.")

    def choices(self, member: Member) -> actions.Choices:
        options = self.options if isinstance(self.options, dict) else dict.fromkeys(self.options, 1)
        return actions.Choices(
            target_id=self.target,
            traits=self.traits,
            options={name: int(times) for name, times in options.items()},
            difficulty=self.level(member),
            modifier=self.modifier,
            typed=self.typed(),
            about=self.about,
            takes_turn=self.takes_turn,
        )


class HeldMoveOut(Schema):
    id: UUID
    name: str
    odds: list[str] | None = Field(description="An exact fraction for each outcome. Null if it is opposed.")
    outcomes: list[str]
    cost: str
    shortfall: str = Field(description="Why the cost can't be paid, if it can't.")


class UseOut(RollOut):
    """A move that rolls nothing has no roll: the `id` is then its log entry's."""

    outcome: str | None = Field(default=None, description="Null until an opponent has answered.")
    consequences: list[str] = []
    applied: bool = False
    rerolls: int = 0


@router.get("/characters/{character_id}/moves", response=Listing[HeldMoveOut])
def list_held_moves(request: Any, character_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The moves that a character has, with the odds of each outcome as they stand."""
    member = member_through(request.auth, Character, character_id)
    listed = [
        each
        | {
            "odds": each["odds"] and [str(chance) for chance in each["odds"]],
            "outcomes": [row["text"] for row in each["rows"]],
        }
        for each in queries.moves_of(member, editable(Character, member, character_id))
    ]
    return paged(listed, page)


@router.post("/characters/{character_id}/moves", response=UseOut)
def use_move(request: Any, character_id: UUID, body: UseIn) -> dict[str, Any]:
    """Pay a move's cost, roll it, and apply what comes of it. A cost that can't be paid is a 422."""
    member = member_through(request.auth, Character, character_id)
    use = actions.use_move(member, character_id, body.move, body.choices(member), apply=body.apply)
    return _use_json(member, use)


@router.post("/characters/{character_id}/owed-moves", response=AskedOut)
def ask_for_move(request: Any, character_id: UUID, body: AskIn) -> dict[str, Any]:
    """For the GM: have a character owe a move. It is rolled as any owed roll is."""
    member = member_through(request.auth, Character, character_id)
    asked = actions.ask_for_move(
        member, [character_id], body.move, difficulty=body.level(member), target_id=body.target
    )
    return {"owed": [owed_values(member, owed) for owed in asked]}


@router.post("/rolls/{roll_id}/apply", response=UseOut)
def apply_outcome(request: Any, roll_id: UUID) -> dict[str, Any]:
    """Apply the consequences of a move that was rolled without them."""
    member = member_through(request.auth, Roll, roll_id)
    return _use_json(member, actions.apply_outcome(member, roll_id))


@router.post("/rolls/{roll_id}/again", response=UseOut)
def reroll_move(request: Any, roll_id: UUID, body: Body[DiceIn] = _NO_BODY) -> dict[str, Any]:
    """Take one of a move's re-rolls, before its consequences are applied."""
    member = member_through(request.auth, Roll, roll_id)
    return _use_json(member, actions.reroll_move(member, roll_id, typed=body.typed()))


def _use_json(member: Member, use: Use) -> dict[str, Any]:
    if use.roll is None:
        entry_id = member.last_entry and member.last_entry.pk
        reply = {"id": entry_id, "entry": entry_id, "character": use.character_id, "label": str(use)}
    else:
        reply = roll_json(member, use.roll)
        if not use.roll.is_visible_to(member):
            return reply
    values = queries.use_values(member, use)
    return reply | {
        "outcome": values.get("text"),
        "consequences": values.get("does", []),
        "applied": use.state == State.APPLIED,
        "rerolls": values["rerolls"],
    }
