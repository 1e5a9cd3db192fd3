from typing import Annotated, Any
from uuid import UUID

from ninja import Body, Field, Router, Schema
from pydantic import StringConstraints

from campaigns.access import member_of, member_through
from campaigns.web.paging import Listing, PageNumber, paged
from play.clock.countdowns import actions
from play.clock.models import MAX_NAME, Countdown
from rules.countdowns import MAX_SIZE

router = Router(tags=["Clock"])


class CountdownIn(Schema):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
    size: Annotated[int, Field(ge=1, le=MAX_SIZE, strict=True)]
    hidden: Annotated[bool, Field(description="For the GM alone, and the player who starts it.")] = False


class TickIn(Schema):
    by: Annotated[int, Field(ge=-MAX_SIZE, le=MAX_SIZE, strict=True)] = 1


#: Lets a request come with no body.
ONE_STEP = TickIn()


class CountdownOut(Schema):
    id: UUID
    name: str
    size: int
    filled: int
    hidden: bool = Field(validation_alias="is_secret")


@router.get("/campaigns/{campaign_id}/countdowns", response=Listing[CountdownOut])
def list_countdowns(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The countdowns that you can see, oldest first."""
    return paged(Countdown.objects.visible_to(member_of(request.auth, campaign_id)), page)


@router.post("/campaigns/{campaign_id}/countdowns", response=CountdownOut)
def start_countdown(request: Any, campaign_id: UUID, countdown: CountdownIn) -> Countdown:
    """Start a countdown. A player's is their own to tick."""
    return actions.start_countdown(member_of(request.auth, campaign_id), **countdown.model_dump())


@router.post("/countdowns/{countdown_id}/tick", response=CountdownOut)
def tick_countdown(request: Any, countdown_id: UUID, body: Body[TickIn] = ONE_STEP) -> Countdown:
    """For the GM or its owner: fill steps, or with a negative number clear them. It stops at either end."""
    return actions.tick(member_through(request.auth, Countdown, countdown_id), countdown_id, by=body.by)
