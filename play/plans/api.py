from typing import Annotated, Any
from uuid import UUID

from django.http import HttpResponse
from ninja import Field, Router, Schema
from pydantic import AwareDatetime, StringConstraints

from campaigns.access import member_of, member_through
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from play.plans import actions, queries
from play.plans.calendar import calendar_for
from play.plans.models import (
    MAX_LOCATION,
    MAX_MINUTES,
    MAX_SEATS,
    MAX_TIMES,
    MAX_TITLE,
    USUAL_MINUTES,
    Plan,
    ProposedTime,
    Reply,
)

router = Router(tags=["Plans"])


class PlanIn(Schema):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TITLE)]
    starts: AwareDatetime = Field(description="ISO 8601, with an offset.")
    alternatives: list[AwareDatetime] = Field(
        [], max_length=MAX_TIMES - 1, description="More times to choose from. Without any, it is settled."
    )
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES, strict=True)] | None = None
    seats: Annotated[int, Field(ge=1, le=MAX_SEATS, strict=True)] | None = None
    location: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_LOCATION)] = ""


class PlanAnswerIn(Schema):
    reply: Reply
    member: UUID | None = Field(None, description="For the GM: the player whose answer it is.")


class TimeOut(Schema):
    """Each list holds members' ids."""

    id: UUID
    starts: AwareDatetime
    coming: list[UUID]
    waiting: list[UUID]
    maybe: list[UUID]
    no: list[UUID]
    unanswered: list[UUID]


class PlanOut(Schema):
    id: UUID
    title: str
    starts: AwareDatetime | None = Field(description="Null until the time is settled.")
    minutes: int
    seats: int | None
    location: str
    cancelled: bool
    times: list[TimeOut]


@router.get("/campaigns/{campaign_id}/plans", response=Listing[PlanOut])
def list_plans(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The campaign's plans, past and cancelled ones too, the latest made first."""
    member = member_of(request.auth, campaign_id)
    listing = paged(Plan.objects.visible_to(member).order_by("-created", "pk"), page)
    return listing | {"items": [_json(each) for each in queries.summaries(member, listing["items"])]}


@router.post("/campaigns/{campaign_id}/plans", response=PlanOut)
def plan_session(request: Any, campaign_id: UUID, body: PlanIn) -> dict[str, Any]:
    """For the GM: plan a session, and ask the players whether they can come."""
    member = member_of(request.auth, campaign_id)
    plan = actions.propose(
        member,
        title=body.title,
        times=[body.starts, *body.alternatives],
        minutes=body.minutes or USUAL_MINUTES,
        seats=body.seats,
        location=body.location,
    )
    return _reply(member, plan)


@router.post("/plan-times/{time_id}/answer", response=PlanOut)
def answer_time(request: Any, time_id: UUID, body: PlanAnswerIn) -> dict[str, Any]:
    """Say whether you can come at one of a plan's times."""
    member = member_through(request.auth, ProposedTime, time_id)
    return _reply(member, actions.answer(member, time_id, reply=body.reply.value, member_id=body.member))


@router.post("/plan-times/{time_id}/settle", response=PlanOut)
def settle_time(request: Any, time_id: UUID) -> dict[str, Any]:
    """For the GM: pick this time, and drop the plan's others."""
    member = member_through(request.auth, ProposedTime, time_id)
    return _reply(member, actions.settle(member, time_id))


@router.post("/plans/{plan_id}/cancel", response=PlanOut)
def cancel_plan(request: Any, plan_id: UUID) -> dict[str, Any]:
    """For the GM: call a planned session off."""
    member = member_through(request.auth, Plan, plan_id)
    return _reply(member, actions.cancel(member, plan_id))


@router.get(
    "/campaigns/{campaign_id}/calendar",
    openapi_extra={"responses": {200: {"content": {"text/calendar": {"schema": {"type": "string"}}}}}},
)
def read_calendar(request: Any, campaign_id: UUID) -> HttpResponse:
    """The settled plans as iCalendar, with times in UTC."""
    return calendar_for(member_of(request.auth, campaign_id))


def _reply(member: Member, plan: Plan) -> dict[str, Any]:
    return _json(queries.summary(member, plan))


def _json(summary: queries.Summary) -> dict[str, Any]:
    plan, groups = summary.plan, ("coming", "waiting", "maybe", "no", "unanswered")
    times = [
        {"id": time.id, "starts": time.starts}
        | {group: [member.pk for member in getattr(time, group)] for group in groups}
        for time in summary.times
    ]
    columns = {
        name: getattr(plan, name) for name in ("id", "title", "starts", "minutes", "seats", "location")
    }
    return columns | {"cancelled": plan.is_cancelled, "times": times}
