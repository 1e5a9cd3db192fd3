from typing import Annotated, Any
from uuid import UUID

from ninja import Field, Query, Router, Schema
from pydantic import StringConstraints

from campaigns import languages
from campaigns.access import editable, member_of, member_through, viewpoint_of, visible
from campaigns.actions import secrets
from campaigns.models import Audience, Member
from campaigns.people.api import MembershipOut
from campaigns.people.queries import campaigns_of
from campaigns.texts import version_of
from campaigns.web.paging import Listing, PageNumber, paged
from rules.presets import DEFAULT_PRESET
from settings.founding.actions import start_campaign
from settings.limits import MAX_ARTICLE_TEXT, MAX_NAME
from settings.lore.actions import archive_article, edit_article, write_article
from settings.lore.queries import entries, markdown_for
from settings.models import Article
from settings.packs.shipped import shipped_pack
from settings.search.queries import Search
from settings.stars.queries import Sky
from settings.stars.routes import Leg, Route
from settings.vocabulary import ArticleKind

router = Router(tags=["World"])


class CampaignIn(Schema):
    name: str = Field(max_length=100)
    preset: str | None = Field(None, max_length=100)
    world: str | None = Field(None, max_length=100)
    rules: dict[str, Any] | None = None
    language: str | None = Field(None, description="`en`, the default, `de`, `es` or `fr`.")


class NewCampaignOut(Schema):
    id: UUID
    name: str
    rules: dict[str, Any]


class WorldEntryOut(Schema):
    id: UUID
    name: str
    kind: str
    tags: list[str]
    hidden: bool
    text: str = Field(description="The words that the caller may read, without markup.")


class ArticleIn(Schema):
    name: str = Field(max_length=MAX_NAME)
    text: str = Field(max_length=MAX_ARTICLE_TEXT, description="Markdown, with `[[links]]` and `:::secret`.")
    kind: ArticleKind = ArticleKind.NOTE


class ArticleOut(WorldEntryOut):
    text: str = Field(description="The Markdown that the caller may read.")
    version: str = Field("", description="Of that text, to send with an edit.")


class ArticleEditIn(Schema):
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)] = ""
    text: str | None = Field(None, max_length=MAX_ARTICLE_TEXT)
    version: str = Field(
        "", max_length=64, description="As last read. If someone has edited it since, both texts are kept."
    )
    tags: list[str] | None = Field(None, max_length=100)


class RemovedOut(Schema):
    id: UUID


class LegOut(Schema):
    origin: str = Field(serialization_alias="from")
    to: str
    parsecs: float
    days: float
    resupply: bool = Field(default=False, description="The ship must take on stores at the end of this leg.")


class RouteOut(Schema):
    legs: list[LegOut]
    parsecs: float
    days: float


@router.get("/campaigns", response=Listing[MembershipOut])
def list_campaigns(request: Any, page: PageNumber = 1) -> dict[str, Any]:
    """The campaigns in which the caller has a seat, and which the token opens."""
    return paged((each for each in campaigns_of(request.auth) if request.auth.token.opens(each.id)), page)


@router.post("/campaigns", response=NewCampaignOut)
def create_campaign(request: Any, body: CampaignIn) -> dict[str, Any]:
    """Start a campaign with the caller as its GM. `rules` go over the world's and the preset's."""
    pack = shipped_pack(body.world) if body.world else None
    gm = start_campaign(
        request.auth,
        name=body.name,
        preset=body.preset or DEFAULT_PRESET,
        pack=pack,
        rules=body.rules,
        language=body.language or languages.USUAL,
    )
    return {"id": gm.campaign_id, "name": gm.campaign.name, "rules": gm.campaign.house_rules}


@router.get("/campaigns/{campaign_id}/world", response=Listing[WorldEntryOut])
def list_world(request: Any, campaign_id: UUID, q: str = "", page: PageNumber = 1) -> dict[str, Any]:
    """The articles that the caller may see: by name, or the best matches first when `q` is given."""
    member = member_of(request.auth, campaign_id)
    every = Article.objects.visible_to(member).values_list("pk", flat=True)
    found = paged((hit.id for hit in Search(member, q).articles()) if q.strip() else every, page)
    return found | {"items": entries(member, found["items"])}


@router.get("/campaigns/{campaign_id}/articles", response=Listing[WorldEntryOut])
def list_articles(
    request: Any,
    campaign_id: UUID,
    kind: ArticleKind | None = None,
    spectate: bool = False,
    page: PageNumber = 1,
) -> dict[str, Any]:
    """The articles that the caller may see, by name; perhaps of one kind. `/world` searches them."""
    member = viewpoint_of(request.auth, campaign_id, spectate=spectate)
    articles = Article.objects.visible_to(member).values_list("pk", flat=True)
    found = paged(articles.filter(kind=kind.value) if kind else articles, page)
    return found | {"items": entries(member, found["items"])}


@router.post("/campaigns/{campaign_id}/articles", response=ArticleOut)
def create_article(request: Any, campaign_id: UUID, body: ArticleIn) -> dict[str, Any]:
    """A GM's starts out hidden. A player's is a note, private to them and the GM."""
    member = member_of(request.auth, campaign_id)
    kind, audience = (body.kind, Audience.GM) if member.is_gm else (ArticleKind.NOTE, Audience.OWNER)
    article = write_article(member, name=body.name, text=body.text, kind=kind.value, audience=audience)
    return _article_out(member, article)


@router.get("/articles/{article_id}", response=ArticleOut)
def read_article(request: Any, article_id: UUID, spectate: bool = False) -> dict[str, Any]:
    """Without the secret passages that the caller hasn't been shown."""
    member = member_through(request.auth, Article, article_id)
    reader = Member.spectator(member.campaign) if spectate else member
    return _article_out(reader, visible(Article, reader, article_id))


@router.post("/articles/{article_id}", response=ArticleOut)
def change_article(request: Any, article_id: UUID, body: ArticleEditIn) -> dict[str, Any]:
    """Change what is given, and leave the rest. For its writer or a GM."""
    member = member_through(request.auth, Article, article_id)
    current = markdown_for(member, editable(Article, member, article_id))
    text, version = (current, "") if body.text is None else (body.text, body.version)
    tags = {} if body.tags is None else {"tags": body.tags}
    edit_article(
        member, article_id, name=body.name, text=text, version=version or version_of(current), **tags
    )
    return _article_out(member, visible(Article, member, article_id))


@router.post("/articles/{article_id}/hide", response=ArticleOut)
def hide_article(request: Any, article_id: UUID) -> dict[str, Any]:
    """Take back its reveal to the table. For GMs."""
    member = member_through(request.auth, Article, article_id)
    secrets.hide(member, Article, visible(Article, member, article_id).pk)
    return _article_out(member, visible(Article, member, article_id))


@router.post("/articles/{article_id}/remove", response=RemovedOut)
def remove_article(request: Any, article_id: UUID) -> dict[str, Any]:
    """For its writer or a GM. Undo brings it back."""
    archive_article(member_through(request.auth, Article, article_id), article_id)
    return {"id": article_id}


def _article_out(member: Member, article: Article) -> dict[str, Any]:
    named = {"id": article.pk, "name": article.name, "kind": article.kind, "tags": article.tags}
    text = markdown_for(member, article)
    return named | {"hidden": article.is_secret, "text": text, "version": version_of(text)}


@router.get("/campaigns/{campaign_id}/route", response=RouteOut, by_alias=True)
def plan_route(
    request: Any, campaign_id: UUID, to: str, origin: str = Query(alias="from"), ship: str = ""
) -> dict[str, Any]:
    """The route of fewest parsecs between two stars. A HIP number or a planet's name will do for a star's."""
    route = Sky(member_of(request.auth, campaign_id)).route(origin, to, ship)
    legs = [
        {"origin": leg.origin.name, "to": leg.destination.name, "resupply": leg.resupply} | _measures(leg)
        for leg in route.legs
    ]
    return {"legs": legs} | _measures(route)


def _measures(stretch: Leg | Route) -> dict[str, Any]:
    return {"parsecs": round(stretch.parsecs, 2), "days": round(stretch.days, 2)}
