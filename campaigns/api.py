from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.http import HttpResponse
from ninja import Router, Schema

from campaigns.access import member_of, not_found, viewpoint_of
from campaigns.actions import undo
from campaigns.live import polls
from campaigns.live.followers import follower_of
from campaigns.log import reading
from campaigns.models import Entry
from campaigns.web.paging import Listing, PageNumber, paged

router = Router(tags=["Log"])

_TEXT = {"type": "string"}
_EVENT = {"type": "object", "properties": {"id": _TEXT, "event": _TEXT, "data": _TEXT}}
_EVENTS = {"content": {"text/event-stream": {"schema": _EVENT}, "text/plain": {"schema": _TEXT}}}


class EntryOut(Schema):
    id: UUID
    kind: str
    actor: str
    created: datetime
    text: str
    undone: bool


@router.get("/campaigns/{campaign_id}/log", response=Listing[EntryOut])
def read_log(
    request: Any, campaign_id: UUID, page: PageNumber = 1, after: str = "", spectate: bool = False
) -> dict[str, Any]:
    """The entries that the caller may see, newest first. With `after`, those that follow it, oldest first.

    `after` is an entry's id, an event's id, or `start`.
    """
    member = viewpoint_of(request.auth, campaign_id, spectate=spectate)
    return paged(reading.after(member, after) if after else reading.visible_to(member), page)


@router.get("/campaigns/{campaign_id}/events", openapi_extra={"responses": {200: _EVENTS}})
def follow_events(
    request: Any,
    campaign_id: UUID,
    after: str = "",
    spectate: bool = False,
    poll: Literal["now", "wait"] | None = None,
) -> HttpResponse:
    """Server-Sent Events from now on, or from `after`. Each has the new `entries` and the changed `topics`.

    With `poll` the reply ends: at once, or with the first news.
    """
    # `campaigns.live.stream` keeps the line open, and leaves this route only `poll=now` and the refusals.
    viewer, greeting = follower_of(request, request.auth, campaign_id, spectate=spectate)
    return polls.reply(request, greeting + polls.news_for(viewer))


@router.post("/log/{entry_id}/undo", response=EntryOut)
def undo_entry(request: Any, entry_id: UUID) -> reading.Shown:
    """Reverse one action. The reply is the new entry that says so."""
    campaign_id = Entry.objects.filter(pk=entry_id).values_list("campaign_id", flat=True).first()
    if campaign_id is None:
        raise not_found()
    member = member_of(request.auth, campaign_id)
    return reading.show([undo.undo(member, entry_id)], member)[0]
