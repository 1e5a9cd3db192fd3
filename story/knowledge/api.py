from typing import Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_of, member_through, visible
from campaigns.web.paging import Listing, PageNumber, paged
from settings.models import Article
from story.knowledge.actions import showing
from story.knowledge.models import Discovery
from story.knowledge.queries.contents import Wording
from story.knowledge.queries.sources import Source

router = Router(tags=["Handouts"])


class ShowIn(Schema):
    to: list[UUID] | None = Field(None, max_length=500, description="Members' ids. Without it, everyone.")


class KnownOut(Schema):
    id: UUID
    kind: str
    name: str
    article: UUID | None


class ClearedOut(Schema):
    cleared: bool


@router.post("/articles/{article_id}/show", response=KnownOut)
def show_article(request: Any, article_id: UUID, body: ShowIn | None = None) -> dict[str, Any]:
    """Reveal an article, and put it in front of the players. Its secret passages stay secret."""
    member, to = member_through(request.auth, Article, article_id), body.to if body else None
    source = Source("article", visible(Article, member, article_id).pk)
    return _out(showing.show(member, source, to=to, everyone=to is None), Wording(member, []))


@router.post("/campaigns/{campaign_id}/screens/clear", response=ClearedOut)
def clear_screens(request: Any, campaign_id: UUID) -> dict[str, Any]:
    """Take what is being shown off every screen. It stays among the handouts."""
    member = member_of(request.auth, campaign_id)
    showing.clear_screens(member)
    return {"cleared": member.last_entry is not None}


@router.get("/campaigns/{campaign_id}/known", response=Listing[KnownOut])
def list_known(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """Each `handout`, `clue` and `person` that the caller knows of, newest first."""
    member = member_of(request.auth, campaign_id)
    found = paged(Discovery.objects.visible_to(member).with_ancestors(), page)
    wording = Wording(member, (each.text for each in found["items"]))
    return found | {"items": [_out(each, wording) for each in found["items"]]}


def _out(row: Discovery, wording: Wording) -> dict[str, Any]:
    return {"id": row.pk, "kind": row.kind, "name": wording.name(row), "article": row.article_id}
