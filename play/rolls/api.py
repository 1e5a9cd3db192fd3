from dataclasses import replace
from typing import Annotated, Any, Literal
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Body, Field, Router, Schema
from pydantic import StrictInt, StringConstraints

from campaigns.access import editable, member_of, member_through, visible
from campaigns.models import Member
from campaigns.secrecy import who_sees
from characters.models import Character
from play.rolls.actions import asking, revealing, rolling, spending
from play.rolls.attempts import Attempt
from play.rolls.forms.fields import modifier_steps
from play.rolls.models import MAX_LABEL, OwedRoll, Roll
from play.rolls.queries import choices
from play.rolls.queries.box import AUDIENCES, attempt_in
from play.rolls.queries.cards import roll_json
from play.rolls.queries.owing import owed_values
from rules.dice.notation import MAX_LENGTH
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.ladder import MAX_LEVEL

router = Router(tags=["Rolls"])

MAX_FACES = 100
TraitName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]


class DiceIn(Schema):
    faces: list[StrictInt] | None = Field(
        default=None, max_length=MAX_FACES, description="What real dice showed."
    )
    total: StrictInt | None = Field(
        default=None, description="The natural total of real dice, in place of their faces."
    )

    def typed(self) -> Typed:
        if self.faces is not None and self.total is not None:
            raise Refused(_("Give the faces or their total, not both."))
        return self.total if self.faces is None else self.faces


class AnswerIn(DiceIn):
    trait: str = Field(default="", max_length=120, description="Of several offered. By default the best.")


_NO_BODY = AnswerIn()


class CheckIn(Schema):
    trait: TraitName
    difficulty: StrictInt | str | None = Field(
        default=None, description="A level, as a number or a ladder word."
    )
    modifier: int = Field(0, ge=-MAX_LEVEL, le=MAX_LEVEL)
    dice: str | None = Field(
        default=None, max_length=MAX_LENGTH, description="Notation, such as `4dF padded`."
    )
    label: str | None = Field(default=None, max_length=MAX_LABEL)
    audience: Literal["table", "roller", "gm"] | None = None
    important: bool = Field(
        False, description="For the GM: hidden luck counts, and the GM gives the verdict."
    )

    def attempt(self, member: Member) -> Attempt:
        return Attempt(
            trait=self.trait,
            modifiers=modifier_steps(self.modifier),
            difficulty=None if self.difficulty is None else member.rules.ladder.parse(self.difficulty),
            dice=self.dice,
            label=(self.label or "").strip(),
            audience=AUDIENCES[self.audience],
            important=self.important,
        )


class RollIn(DiceIn, CheckIn):
    pass


class BoxIn(DiceIn):
    line: str = Field(max_length=MAX_LENGTH, description="Anything that the dice box takes.")
    character: UUID | None = None


class PointIn(Schema):
    character: UUID = Field(description="Whose point is spent.")
    use: Literal["up", "down", "succeed"] = "up"


class StepOut(Schema):
    label: str
    amount: int


class RollOut(Schema):
    """Whatever the caller may not know is null or empty."""

    id: UUID
    entry: UUID
    character: UUID | None = None
    trait: str = ""
    label: str = ""
    dice: str = ""
    faces: list[int] = []
    typed: bool = False
    natural: int | None = None
    result: int | None = None
    result_name: str | None = None
    difficulty: int | None = None
    success: bool | None = None
    critical: int = 0
    steps: list[StepOut] = []


class RevealedRoll(RollOut):
    seen_by: str = Field(description="Who sees it now, in words. A hidden character's roll stays hidden.")


class LineOut(RollOut):
    """The line's first roll. With a repeat, as in `4dF x3`, the rest are in `repeats`."""

    repeats: list[RollOut] = []


class OwedOut(Schema):
    id: UUID
    reason: str
    difficulty: int | None


class AskedOut(Schema):
    """Empty when the roll had to be secret, and so was made at once."""

    owed: list[OwedOut]


@router.post("/characters/{character_id}/rolls", response=RollOut)
def roll_trait(request: Any, character_id: UUID, body: RollIn) -> dict[str, Any]:
    """Roll a trait or a level, with wounds and effects counted. A skill not on the sheet is untrained."""
    member = member_through(request.auth, Character, character_id)
    character = editable(Character, member, character_id)
    attempt = replace(body.attempt(member), character=character, typed=body.typed())
    level = member.rules.ladder.find(body.trait)
    if level is not None and body.trait not in choices.trait_names(member, [character]):
        attempt = replace(attempt, trait="", level=level)
    return roll_json(member, rolling.roll(member, attempt))


@router.post("/campaigns/{campaign_id}/rolls", response=LineOut)
def roll_line(request: Any, campaign_id: UUID, body: BoxIn) -> dict[str, Any]:
    """Roll a line as the dice box would, such as `4dF+2 # climbing`."""
    member = member_of(request.auth, campaign_id)
    attempt = attempt_in(member, body.line, character_id=body.character)
    first = rolling.roll(member, replace(attempt, typed=body.typed()))
    rest = Roll.objects.filter(entry=first.entry_id).exclude(pk=first.pk).order_by("created")
    repeats = [roll_json(member, each) for each in rest] if attempt.times > 1 else []
    return roll_json(member, first) | {"repeats": repeats}


@router.get("/rolls/{roll_id}", response=RollOut)
def read_roll(request: Any, roll_id: UUID) -> dict[str, Any]:
    """A roll as it stands now."""
    member = member_through(request.auth, Roll, roll_id)
    return roll_json(member, visible(Roll, member, roll_id))


@router.post("/rolls/{roll_id}/reveal", response=RevealedRoll)
def reveal_roll(request: Any, roll_id: UUID) -> dict[str, Any]:
    """For the GM: show a secret or blind roll to the table. A hidden trait or effect in it stays hidden."""
    member = member_through(request.auth, Roll, roll_id)
    roll = revealing.reveal_roll(member, roll_id)
    return roll_json(member, roll) | {"seen_by": who_sees(roll)}


@router.post("/rolls/{roll_id}/point", response=RollOut)
def spend_point_on_roll(request: Any, roll_id: UUID, body: PointIn) -> dict[str, Any]:
    """Spend a Fudge point to shift a roll by one level, or to make it succeed."""
    member = member_through(request.auth, Roll, roll_id)
    if body.use == "succeed":
        return roll_json(member, spending.buy_success(member, roll_id, payer_id=body.character))
    return roll_json(
        member, spending.shift_roll(member, roll_id, payer_id=body.character, up=body.use == "up")
    )


@router.post("/characters/{character_id}/owed", response=AskedOut)
def ask_for_roll(request: Any, character_id: UUID, body: CheckIn) -> dict[str, Any]:
    """For the GM: ask for a roll, which then waits on the character's player."""
    member = member_through(request.auth, Character, character_id)
    character = visible(Character, member, character_id)
    asked = asking.ask_for_rolls(member, [character.pk], body.attempt(member))
    return {"owed": [owed_values(member, owed) for owed in asked]}


@router.post("/owed/{owed_id}/roll", response=RollOut)
def roll_owed(request: Any, owed_id: UUID, body: Body[AnswerIn] = _NO_BODY) -> dict[str, Any]:
    """Make a roll that is owed. Its consequence follows at once."""
    member = member_through(request.auth, OwedRoll, owed_id)
    return roll_json(member, asking.roll_owed(member, owed_id, typed=body.typed(), trait=body.trait))
