from collections.abc import Sequence
from typing import Any
from uuid import UUID

from ninja import Body, Field, Router, Schema

from campaigns.access import member_of, member_through, visible
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from characters.limits import MAX_CHARACTERS
from characters.models import Character
from play.rolls.api import RollOut
from play.rolls.models import Roll
from play.rolls.queries.cards import roll_json
from play.sessions import actions, queries
from play.sessions.attendance.queries import present_at
from play.sessions.feats.actions import mark_significant
from play.sessions.lending.actions import lend
from play.sessions.models import GameSession

router = Router(tags=["Sessions"])


class SessionIn(Schema):
    title: str | None = Field(None, max_length=120)


#: Lets a request come with no body.
UNTITLED = SessionIn(title=None)


class StartIn(SessionIn):
    present: list[UUID] | None = Field(
        None, max_length=MAX_CHARACTERS, description="Characters' ids. By default, everyone who is active."
    )


EVERYONE_COMES = StartIn(title=None, present=None)


class LoanIn(Schema):
    to: UUID = Field(description="A member's id. Its owner's gives the character back.")


class LoanOut(Schema):
    id: UUID
    name: str
    owner_id: UUID | None
    borrower_id: UUID | None


class SessionOut(Schema):
    id: UUID
    number: int
    title: str
    open: bool = Field(validation_alias="is_open")
    present: list[UUID] = Field([], description="The ids of the characters who came.")


class MarkedRoll(RollOut):
    significance: str = Field(description="`nominated` by its player, or `confirmed` by the GM.")
    note: str = Field(description="Why a confirmed success earns no feat, if it earns none.")


@router.get("/campaigns/{campaign_id}/sessions", response=Listing[SessionOut])
def list_sessions(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The campaign's sessions, newest first."""
    member = member_of(request.auth, campaign_id)
    listing = paged(GameSession.objects.visible_to(member), page)
    return listing | {"items": _replies(member, listing["items"])}


@router.post("/campaigns/{campaign_id}/sessions", response=SessionOut)
def start_session(request: Any, campaign_id: UUID, body: Body[StartIn] = EVERYONE_COMES) -> dict[str, Any]:
    """For the GM: start a session. It takes in the rolls made since the last one ended."""
    member = member_of(request.auth, campaign_id)
    return _replies(member, [actions.start_session(member, title=body.title or "", present=body.present)])[0]


@router.post("/sessions/{session_id}/end", response=SessionOut)
def end_session(request: Any, session_id: UUID, body: Body[SessionIn] = UNTITLED) -> dict[str, Any]:
    """For the GM: end a session, which makes its experience feats owed."""
    member = member_through(request.auth, GameSession, session_id)
    return _replies(member, [actions.end_session(member, session_id, title=body.title or "")])[0]


@router.post("/characters/{character_id}/lend", response=LoanOut)
def lend_character(request: Any, character_id: UUID, body: LoanIn) -> Character:
    """For its owner or the GM: another member plays the character until the session ends."""
    return lend(member_through(request.auth, Character, character_id), character_id, to=body.to)


@router.post("/rolls/{roll_id}/significant", response=MarkedRoll)
def mark_roll_significant(request: Any, roll_id: UUID) -> dict[str, Any]:
    """A player nominates their own successful skill roll; the GM confirms one, or marks it directly."""
    member = member_through(request.auth, Roll, roll_id)
    note = mark_significant(member, roll_id)
    roll = visible(Roll, member, roll_id)
    return roll_json(member, roll) | {"significance": roll.significance, "note": note}


def _replies(member: Member, sessions: Sequence[GameSession]) -> list[dict[str, Any]]:
    present = present_at(member, [each.pk for each in sessions])
    return [vars(queries.summary(each)) | {"present": present[each.pk]} for each in sessions]
