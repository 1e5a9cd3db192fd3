from typing import Annotated, Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_of
from campaigns.models import Member
from play.clock import actions
from play.clock.countdowns.api import router as countdowns
from play.clock.passing import Rolling
from rules.clock import MAX_ADVANCE

router = Router(tags=["Clock"])
router.add_router("", countdowns)


class AdvanceIn(Schema):
    minutes: Annotated[int, Field(ge=0, le=MAX_ADVANCE, strict=True)]
    rolling: Annotated[Rolling, Field(description="Whose rolls are thrown without stopping.")] = (
        Rolling.NOBODY
    )
    activity: Annotated[
        str, Field(max_length=80, description="Such as rest, for tracks that recover by it.")
    ] = ""


class ClockOut(Schema):
    minutes: Annotated[int, Field(description="Since the campaign began.")]
    time: str
    passed: int = 0
    left: Annotated[int, Field(description="The minutes that did not pass, as the clock stopped early.")] = 0


@router.get("/campaigns/{campaign_id}/clock", response=ClockOut)
def read_clock(request: Any, campaign_id: UUID) -> dict[str, Any]:
    """The game time."""
    return _clock(member_of(request.auth, campaign_id))


@router.post("/campaigns/{campaign_id}/clock", response=ClockOut)
def advance_clock(request: Any, campaign_id: UUID, advance: AdvanceIn) -> dict[str, Any]:
    """Advance the game time. It stops early at an owed roll, a reminder or a full countdown."""
    member = member_of(request.auth, campaign_id)
    passed = actions.advance_clock(
        member, advance.minutes, rolling=advance.rolling, activity=advance.activity
    )
    return _clock(member) | {"passed": passed, "left": advance.minutes - passed}


def _clock(member: Member) -> dict[str, Any]:
    return {"minutes": member.campaign.clock, "time": member.campaign.moment(member.campaign.clock)}
