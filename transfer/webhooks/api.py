from typing import Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_of
from campaigns.web.paging import Listing, PageNumber, paged
from transfer.webhooks import actions, queries
from transfer.webhooks.models import MAX_URL, Kind, Topic, Webhook

router = Router(tags=["Webhooks"])


class WebhookIn(Schema):
    url: str = Field(max_length=MAX_URL)
    kind: Kind
    sends: list[Topic] | None = Field(None, description="All by default, but for `other` on Discord")


class WebhookOut(Schema):
    id: UUID
    kind: Kind
    sends: list[Topic]
    is_stopped: bool
    trouble: str = Field(description="A word for what last went wrong, or empty")


class NewWebhookOut(WebhookOut):
    secret: str | None = Field(None, description="For `json`. It is never shown again")

    @staticmethod
    def resolve_secret(webhook: Webhook) -> str | None:
        return webhook.secret or None


@router.post("/campaigns/{campaign_id}/webhooks", response=NewWebhookOut, exclude_none=True)
def add_webhook(request: Any, campaign_id: UUID, body: WebhookIn) -> Webhook:
    """Send what the whole table sees from now on to Discord, or to a program as signed JSON. For GMs."""
    member = member_of(request.auth, campaign_id)
    return actions.add(member, kind=body.kind.value, url=body.url, sends=body.sends)


@router.get("/campaigns/{campaign_id}/webhooks", response=Listing[WebhookOut])
def list_webhooks(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """A campaign's webhooks, without their addresses. For GMs."""
    return paged(queries.webhooks_of(member_of(request.auth, campaign_id)), page)


@router.post("/campaigns/{campaign_id}/webhooks/{webhook_id}/remove", response=Listing[WebhookOut])
def remove_webhook(request: Any, campaign_id: UUID, webhook_id: UUID) -> dict[str, Any]:
    """Stop sending, and forget the address. The reply lists those that are left. For GMs."""
    member = member_of(request.auth, campaign_id)
    actions.remove(member, webhook_id)
    return paged(queries.webhooks_of(member), 1)
