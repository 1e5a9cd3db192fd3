from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Field, Router, Schema
from pydantic import StringConstraints

from campaigns.access import member_of, member_through, viewpoint_of, visible
from campaigns.models import Member
from campaigns.web.paging import Listing, PageNumber, paged
from rules.errors import Refused
from settings.limits import MAX_NAME
from settings.models import Article
from story.scenes.actions import facts, playing
from story.scenes.models import MAX_FACT, MAX_FACT_MODIFIER, Fact, Scene
from story.scenes.queries import screen
from story.scenes.queries.current import scene_of
from story.scenes.queries.scenarios import outline_of

router = Router(tags=["Scenes"])


class SceneIn(Schema):
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME)] = ""
    scenario: UUID | None = Field(None, description="An article's id, in place of a name.")
    key: str = Field("", max_length=16, description="One of that scenario's scenes. Without it, the first.")


class FactIn(Schema):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_FACT)]
    modifier: int = Field(0, ge=-MAX_FACT_MODIFIER, le=MAX_FACT_MODIFIER)


class SceneFactOut(Schema):
    id: UUID
    name: str
    modifier: int
    secret: bool = Field(validation_alias="is_secret")


class PlayedSceneOut(Schema):
    id: UUID
    name: str


class SceneOut(PlayedSceneOut):
    facts: list[SceneFactOut]


class CurrentSceneOut(Schema):
    scene: SceneOut | None


class WrittenSceneOut(Schema):
    key: str
    heading: str


@router.get("/campaigns/{campaign_id}/scene", response=CurrentSceneOut)
def read_current_scene(request: Any, campaign_id: UUID, spectate: bool = False) -> dict[str, Any]:
    """The scene that the caller is in or runs, if any. While the party is split, a spectator is in none."""
    return _current(viewpoint_of(request.auth, campaign_id, spectate=spectate))


@router.get("/campaigns/{campaign_id}/scenes", response=Listing[PlayedSceneOut])
def list_scenes(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The scenes that the caller has been in, newest first."""
    return paged(Scene.objects.visible_to(member_of(request.auth, campaign_id)).order_by("-created"), page)


@router.get("/articles/{article_id}/scenes", response=Listing[WrittenSceneOut])
def list_written_scenes(request: Any, article_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """A scenario's scenes, in the order of its text. For GMs."""
    gm = member_through(request.auth, Article, article_id)
    return paged(screen.contents(outline_of(gm, visible(Article, gm, article_id))), page)


@router.post("/campaigns/{campaign_id}/scenes", response=SceneOut)
def begin_scene(request: Any, campaign_id: UUID, body: SceneIn) -> dict[str, Any]:
    """Begin a scene that is only a name, or one of a scenario's. For GMs."""
    gm = member_of(request.auth, campaign_id)
    if bool(body.name) == bool(body.scenario):
        raise Refused(_("Give either a name or a scenario."))
    if body.scenario:
        return _out(gm, playing.begin_scene(gm, body.scenario, body.key))
    return _out(gm, playing.name_scene(gm, body.name))


@router.post("/scenes/{scene_id}/resume", response=SceneOut)
def resume_scene(request: Any, scene_id: UUID) -> dict[str, Any]:
    """Go back to a scene. For GMs."""
    gm = member_through(request.auth, Scene, scene_id)
    scene = visible(Scene, gm, scene_id)
    playing.return_to_scene(gm, scene_id)
    return _out(gm, scene)


@router.post("/campaigns/{campaign_id}/scene/facts", response=SceneFactOut)
def add_fact(request: Any, campaign_id: UUID, body: FactIn) -> Fact:
    """State a fact of the current scene, which rolls are offered as a modifier. For GMs."""
    return facts.add_fact(member_of(request.auth, campaign_id), **body.model_dump())


@router.post("/campaigns/{campaign_id}/scene/end", response=CurrentSceneOut)
def end_scene(request: Any, campaign_id: UUID) -> dict[str, Any]:
    """End the current scene. For GMs."""
    gm = member_of(request.auth, campaign_id)
    playing.end_scene(gm)
    return _current(gm)


def _current(member: Member) -> dict[str, Any]:
    scene = scene_of(member)
    return {"scene": scene and _out(member, scene)}


def _out(member: Member, scene: Scene) -> dict[str, Any]:
    return {
        "id": scene.pk,
        "name": scene.name,
        "facts": Fact.objects.visible_to(member).filter(scene=scene, holds=True),
    }
