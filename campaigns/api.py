from datetime import datetime
from typing import Any
from uuid import UUID

from ninja import Router, Schema

from campaigns.access import member_of, not_found
from campaigns.actions import undo
from campaigns.log import reading
from campaigns.models import Entry
from campaigns.web.paging import Listing, PageNumber, paged

router = Router(tags=["Log"])


class EntryOut(Schema):
    id: UUID
    kind: str
    actor: str
    created: datetime
    text: str
    undone: bool


@router.get("/campaigns/{campaign_id}/log", response=Listing[EntryOut])
def read_log(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The entries that the caller may see, newest first."""
    return paged(reading.visible_to(member_of(request.auth, campaign_id)), page)


@router.post("/log/{entry_id}/undo", response=EntryOut)
def undo_entry(request: Any, entry_id: UUID) -> reading.Shown:
    """Reverse one action. The reply is the new entry that says so."""
    campaign_id = Entry.objects.filter(pk=entry_id).values_list("campaign_id", flat=True).first()
    if campaign_id is None:
        raise not_found()
    member = member_of(request.auth, campaign_id)
    return reading.show([undo.undo(member, entry_id)], member)[0]
