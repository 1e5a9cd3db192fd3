from typing import Any
from uuid import UUID

from ninja import Body, Field, Router, Schema

from campaigns.access import member_of, member_through, visible
from campaigns.web.paging import Listing, PageNumber, paged
from play.rolls.api import RollOut
from play.rolls.models import Roll
from play.rolls.queries.cards import roll_json
from play.sessions import actions, queries
from play.sessions.feats.actions import mark_significant
from play.sessions.models import GameSession

router = Router(tags=["Sessions"])


class SessionIn(Schema):
    title: str | None = Field(None, max_length=120)


#: Lets a request come with no body.
UNTITLED = SessionIn(title=None)


class SessionOut(Schema):
    id: UUID
    number: int
    title: str
    open: bool = Field(validation_alias="is_open")


class MarkedRoll(RollOut):
    significance: str = Field(description="`nominated` by its player, or `confirmed` by the GM.")
    note: str = Field(description="Why a confirmed success earns no feat, if it earns none.")


@router.get("/campaigns/{campaign_id}/sessions", response=Listing[SessionOut])
def list_sessions(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The campaign's sessions, newest first."""
    return paged(GameSession.objects.visible_to(member_of(request.auth, campaign_id)), page)


@router.post("/campaigns/{campaign_id}/sessions", response=SessionOut)
def start_session(request: Any, campaign_id: UUID, body: Body[SessionIn] = UNTITLED) -> queries.SessionView:
    """For the GM: start a session. It takes in the rolls made since the last one ended."""
    member = member_of(request.auth, campaign_id)
    return queries.summary(actions.start_session(member, title=body.title or ""))


@router.post("/sessions/{session_id}/end", response=SessionOut)
def end_session(request: Any, session_id: UUID, body: Body[SessionIn] = UNTITLED) -> queries.SessionView:
    """For the GM: end a session, which makes its experience feats owed."""
    member = member_through(request.auth, GameSession, session_id)
    return queries.summary(actions.end_session(member, session_id, title=body.title or ""))


@router.post("/rolls/{roll_id}/significant", response=MarkedRoll)
def mark_roll_significant(request: Any, roll_id: UUID) -> dict[str, Any]:
    """A player nominates their own successful skill roll; the GM confirms one, or marks it directly."""
    member = member_through(request.auth, Roll, roll_id)
    note = mark_significant(member, roll_id)
    roll = visible(Roll, member, roll_id)
    return roll_json(member, roll) | {"significance": roll.significance, "note": note}
