from typing import Any
from uuid import UUID

from ninja import Router, Schema

from campaigns.access import member_of
from campaigns.tray import actions
from campaigns.tray.queries import Shown, tray_of
from campaigns.web.paging import Listing, PageNumber, paged

router = Router(tags=["Tray"])


class ItemOut(Schema):
    id: UUID
    kind: str
    text: str
    can_dismiss: bool
    #: The names of those who have yet to answer or look.
    awaiting: list[str]


@router.get("/campaigns/{campaign_id}/waiting", response=Listing[ItemOut])
def list_waiting(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """What waits on the caller: a `roll`, a `turn`, a `whisper` and so on."""
    return paged(map(_out, tray_of(member_of(request.auth, campaign_id)).own), page)


@router.get("/campaigns/{campaign_id}/awaited", response=Listing[ItemOut])
def list_awaited(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """What the caller waits for others to answer or look at."""
    return paged(map(_out, tray_of(member_of(request.auth, campaign_id)).awaited), page)


@router.post("/campaigns/{campaign_id}/waiting/{item_id}/dismiss", response=Listing[ItemOut])
def dismiss_item(request: Any, campaign_id: UUID, item_id: UUID) -> dict[str, Any]:
    """Take an item that `can_dismiss` out of the caller's tray. The reply is what still waits."""
    member = member_of(request.auth, campaign_id)
    actions.dismiss(member, item_id)
    return paged(map(_out, tray_of(member).own), 1)


def _out(shown: Shown) -> dict[str, Any]:
    return shown._asdict() | {"id": shown.item.id, "text": shown.item.text}
