"""What the GM can show or give away, each as an unsaved discovery."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.access import not_found, require_gm, visible
from campaigns.models import Audience, CampaignRow, Member, Viewer
from campaigns.prepared import prepared
from campaigns.readers import EVERYONE
from characters.models import Character, Gear
from rules.errors import Refused
from settings.models import Article, Illustration, Map, Passage
from story.knowledge.models import Discovery, DiscoveryKind
from story.scenes.outline import Kind, Part
from story.scenes.queries.current import whereabouts
from story.scenes.queries.scenarios import outline_of


def of_part(scenario: Article, part: Part) -> Discovery:
    if part.kind == Kind.CLUE:
        return Discovery(kind=DiscoveryKind.CLUE, scenario=scenario, key=part.key, text=part.text)
    return Discovery(text=part.text)


def of_picture(shown: Illustration) -> Discovery:
    """It doesn't name an article that some of the table can't see."""
    name = shown.article.name if shown.article.readers() == EVERYONE else ""
    return Discovery(picture_id=shown.picture_id, title=shown.caption or name)


def of_portrait(character: Character) -> Discovery:
    if not character.portrait_id:
        raise Refused(_("%(name)s has no portrait to show.") % {"name": character})
    return Discovery(picture_id=character.portrait_id, title=character.name)


def of_person(article: Article | None, character: Character | None) -> Discovery:
    title = str(article or character)
    return Discovery(kind=DiscoveryKind.PERSON, title=title, person=article, character=character)


#: By the word that stands for it in an address.
_ROWS: dict[str, tuple[type[CampaignRow], Callable[[Any], Discovery]]] = {
    "article": (Article, lambda article: Discovery(article=article)),
    "map": (Map, lambda chart: Discovery(map=chart)),
    "picture": (Illustration, of_picture),
    "passage": (Passage, lambda passage: Discovery(text=passage.text)),
    "gear": (Gear, lambda item: Discovery(title=item.name, text=item.description)),
    "portrait": (Character, of_portrait),
    "person": (Article, lambda article: of_person(article, article.sheet)),
    "character": (Character, lambda character: of_person(None, character)),
    "known": (Discovery, lambda discovery: discovery),
}


@dataclass(frozen=True)
class Source:
    #: One of `_ROWS`, or "part" for a scenario's passage or clue.
    kind: str
    row_id: UUID
    #: The part's.
    key: str = ""

    def draft(self, gm: Member) -> Discovery:
        require_gm(gm)
        if self.kind == "part":
            scenario = visible(Article, gm, self.row_id)
            return of_part(scenario, part_of(gm, scenario, self.key))
        if self.kind not in _ROWS:
            raise not_found()
        model, drafted = _ROWS[self.kind]
        return drafted(visible(model, gm, self.row_id))

    def is_the_scenes_picture(self, gm: Member) -> bool:
        """The first in the text of the GM's current scene."""
        scene = whereabouts(gm).scene if self.kind == "picture" else None
        if scene is None:
            return False
        shown = visible(Illustration, gm, self.row_id)
        sections = outline_of(gm, shown.article).scenes if shown.article_id == scene.scenario_id else ()
        pictures = [part for each in sections if each.key == scene.key for part in each.of_kind(Kind.PICTURE)]
        return bool(pictures) and pictures[0].number == shown.number


def part_of(gm: Member, article: Article, key: str) -> Part:
    part = outline_of(gm, article).part(key)
    if part is None or part.kind not in (Kind.PASSAGE, Kind.CLUE):
        raise Refused(_("That is no longer in %(name)s.") % {"name": article})
    return part


def stored(gm: Member, draft: Discovery) -> Discovery | None:
    """The discovery that was made of the same thing before."""
    if not draft._state.adding:
        return draft
    if draft.kind == DiscoveryKind.CLUE:
        return _clue.first(gm.viewer, draft.scenario_id, draft.key)
    if draft.kind == DiscoveryKind.PERSON:
        return _person.first(gm.viewer, draft.person_id, draft.character_id)
    shows = draft.article_id, draft.map_id, draft.picture_id
    return _handout.first(gm.viewer, *shows, draft.title, draft.text, kind=draft.kind)


@prepared
def faces(article_id: UUID) -> QuerySet[Illustration]:
    """The pictures of a person that are no secret in themselves."""
    return Illustration.objects.filter(article=article_id, audience=Audience.TABLE, passage=None)


def _of_kind(viewer: Viewer, kind: str) -> QuerySet[Discovery]:
    return Discovery.objects.visible_to(viewer).with_ancestors().filter(kind=kind)


@prepared
def _clue(viewer: Viewer, scenario_id: UUID | None, key: str) -> QuerySet[Discovery]:
    return _of_kind(viewer, DiscoveryKind.CLUE).filter(scenario=scenario_id, key=key)


@prepared
def _person(viewer: Viewer, person_id: UUID | None, character_id: UUID | None) -> QuerySet[Discovery]:
    known_by = {"person": person_id, "character": character_id}
    same = Q(**{name: pk for name, pk in known_by.items() if pk}, _connector=Q.OR)
    return _of_kind(viewer, DiscoveryKind.PERSON).filter(same)


@prepared
def _handout(
    viewer: Viewer,
    article_id: UUID | None,
    map_id: UUID | None,
    picture_id: UUID | None,
    title: str,
    text: str,
    *,
    kind: str,
) -> QuerySet[Discovery]:
    same = _of_kind(viewer, kind).filter(article=article_id, map=map_id, picture=picture_id, text=text)
    return same if picture_id else same.filter(title=title)
