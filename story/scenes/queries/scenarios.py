"""A scenario as the GM's screen reads it, and what its links lead to."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.access import require_gm
from campaigns.models import Campaign, Member
from campaigns.prepared import prepared
from characters.models import Character
from settings.lore.links import articles_called, characters_among, characters_called, links_in
from settings.lore.rendering import to_plain
from settings.lore.writing import source_of
from settings.models import Article, Passage
from settings.vocabulary import ArticleKind, key_of
from story.scenes import outline
from story.scenes.outline import Kind, Outline, Section
from story.scenes.queries.current import Whereabouts

CAST_KINDS = (ArticleKind.PERSON, ArticleKind.CREATURE)
HANDOUT_KINDS = (ArticleKind.ITEM, ArticleKind.NOTE)


@dataclass(frozen=True)
class Playing:
    """What the GM's screen is open at. Every `scene-…` slot is given one."""

    here: Whereabouts
    #: Empty when the scene is only a name.
    scenario: Article | None


@dataclass(frozen=True)
class Linked:
    """What a link in a scene leads to. A person may be an article, a sheet, or both."""

    name: str
    article: Article | None = None
    character: Character | None = None

    @property
    def is_cast(self) -> bool:
        return bool(self.character or (self.article and self.article.kind in CAST_KINDS))

    @property
    def is_handout(self) -> bool:
        return not self.is_cast and bool(self.article and self.article.kind in HANDOUT_KINDS)


def outline_of(gm: Member, scenario: Article) -> Outline:
    require_gm(gm)
    return outline_from(_passages(scenario.pk))


def outline_from(passages: Iterable[Passage]) -> Outline:
    return outline.read(source_of(passages))


def linked_in(gm: Member, section: Section) -> list[Linked]:
    names = {key_of(part.text): part.text for part in section.of_kind(Kind.LINK)}
    articles = articles_called(set(names), gm)
    characters = characters_called(set(names) - set(articles), gm)
    sheets = characters_among({each.sheet_id for each in articles.values() if each.sheet_id}, gm)
    found: dict[UUID, Linked] = {}
    for key in names:
        if article := articles.get(key):
            found[article.pk] = Linked(
                article.name, article, sheets.get(article.sheet_id) if article.sheet_id else None
            )
        elif character := characters.get(key):
            found[character.pk] = Linked(character.name, None, character)
    return list(found.values())


def public_words(text: str, campaign: Campaign) -> str:
    """A line of a scenario as the whole table may read it: a link doesn't name what is hidden."""
    return to_plain(text, links_in([text], Member.spectator(campaign)))


@prepared
def _passages(article_id: UUID) -> QuerySet[Passage]:
    return Passage.objects.filter(article=article_id)
