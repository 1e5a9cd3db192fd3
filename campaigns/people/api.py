from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from ninja import Field, Router, Schema

from accounts import links
from campaigns.access import member_of
from campaigns.people import actions, queries
from campaigns.web.paging import Listing, PageNumber, paged

router = Router(tags=["People"])

RoleName = Literal["player", "gm"]


class InviteIn(Schema):
    role: RoleName = "player"
    days: int = Field(actions.DEFAULT_DAYS, ge=1, le=actions.MAX_DAYS)


class InviteOut(Schema):
    code: str
    url: str
    role: RoleName
    expires: datetime


class MembershipOut(Schema):
    id: UUID
    name: str
    archived: bool
    role: RoleName = Field(description="The caller's own")


class PersonOut(Schema):
    id: UUID
    name: str
    role: RoleName


@router.post("/campaigns/{campaign_id}/invites", response=InviteOut)
def make_invite(request: Any, campaign_id: UUID, body: InviteIn) -> InviteOut:
    """Make an invitation, which any number of people can use until it expires. For GMs."""
    invite = actions.invite(member_of(request.auth, campaign_id), role=body.role, days=body.days)
    url = links.link_to(request, queries.invitation_from(invite).path).url
    return InviteOut(code=invite.code, url=url, role=body.role, expires=invite.expires)


@router.post("/invites/{code}/accept", response=MembershipOut)
def accept_invite(request: Any, code: str) -> queries.Membership:
    """Join the campaign that an invitation is for."""
    return queries.campaign_of(actions.accept(request.auth, code))


@router.get("/campaigns/{campaign_id}", response=MembershipOut)
def read_membership(request: Any, campaign_id: UUID) -> queries.Membership:
    """A campaign, and the caller's role in it."""
    return queries.campaign_of(member_of(request.auth, campaign_id))


@router.get("/campaigns/{campaign_id}/members", response=Listing[PersonOut])
def list_members(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """Who is at the table, GMs first."""
    return paged(queries.people(member_of(request.auth, campaign_id)), page)
