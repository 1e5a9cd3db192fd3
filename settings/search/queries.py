"""The index proposes; `visible_to` and the reader's own view of the text decide."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, islice
from operator import attrgetter
from typing import Any, TypeVar, cast
from uuid import UUID

from django.db.models import QuerySet

from campaigns.addresses import address
from campaigns.log import reading
from campaigns.models import CampaignRow, Entry, Member, Viewer
from campaigns.prepared import prepared
from characters.models import Character, Gear, Note, Trait
from play.sessions import texts
from play.sessions.models import SessionText
from settings.lore.links import links_in, url_of
from settings.lore.rendering import to_plain
from settings.models import Article, Passage
from settings.search.excerpts import Excerpt, excerpt
from settings.search.fulltext import candidates, matching, terms
from settings.search.index import SHELVES, text_of
from settings.search.words import MAX_SEARCH_WORDS, Shelf, has_all, words_of
from settings.vocabulary import KIND_ICONS, key_of

MAX_QUERY = 200
PARTS_AT_A_TIME = 20

R = TypeVar("R", bound=CampaignRow)


@dataclass(frozen=True)
class Hit:
    id: UUID
    name: str
    kind: str
    icon: str
    url: str
    excerpt: Excerpt = ()
    created: datetime | None = None


class Search:
    """Each method is lazy, so a caller pays only for the hits that it takes."""

    def __init__(self, member: Member, query: str) -> None:
        self.member, self.query = member, query[:MAX_QUERY]
        self.words = words_of(self.query)[:MAX_SEARCH_WORDS]

    def articles(self) -> Iterator[Hit]:
        by_name, by_text = self._on(Shelf.NAMES, self._names), self._on(Shelf.PASSAGES, self._passages)
        return _once_each(chain(by_name, by_text) if self.words else self._exact())

    def characters(self) -> Iterator[Hit]:
        by_name = self._on(Shelf.CHARACTERS, self._sheets)
        return _once_each(chain(by_name, self._parts(Trait), self._parts(Gear), self._parts(Note)))

    def log(self) -> Iterator[Hit]:
        return chain(_once_each(self._on(Shelf.SESSIONS, self._recaps)), self._on(Shelf.LOG, self._entries))

    def _on(self, shelf: Shelf, read: Callable[[list[UUID]], Iterable[Hit]]) -> Iterator[Hit]:
        for ids in candidates(self.member.campaign_id, shelf, self.words) if self.words else ():
            yield from read(ids)

    def _visible(self, model: type[R], ids: list[UUID]) -> list[R]:
        return cast("list[R]", _among(self.member.viewer, ids, model=model))

    def _exact(self) -> Iterator[Hit]:
        return map(_article_hit, Article.objects.visible_to(self.member).filter(folded=key_of(self.query)))

    def _names(self, ids: list[UUID]) -> Iterator[Hit]:
        articles = self._visible(Article, ids)
        yield from self._exact()
        yield from map(_article_hit, sorted(articles, key=lambda each: not has_all(each.name, self.words)))

    def _passages(self, ids: list[UUID]) -> Iterator[Hit]:
        passages = sorted(self._visible(Passage, ids), key=attrgetter("article.folded", "position"))
        links = {
            writer: links_in((each.text for each in passages), self.member, writer_id=writer)
            for writer in {each.article.owner_id for each in passages}
        }
        for passage in passages:
            # The index also holds the names behind links, which this reader may not be shown.
            text = to_plain(passage.text, links[passage.article.owner_id])
            if has_all(f"{passage.article.name} {text}", self.words):
                yield _article_hit(passage.article, excerpt(text, self.words))

    def _sheets(self, ids: list[UUID]) -> Iterator[Hit]:
        for character in self._visible(Character, ids):
            yield _character_hit(character, excerpt(character.concept, self.words))

    def _parts(self, model: type[Trait | Gear | Note]) -> Iterator[Hit]:
        """The database sifts these: every NPC may have the skill, and a player can see none of them."""
        where = (self.member.campaign_id, SHELVES[model], self.words)
        if not (self.words and any(candidates(*where))):
            return
        passed: set[UUID] = set()
        while True:
            parts = _parts_matching(self.member.viewer, terms(*where), passed, model=model)
            for part in parts:
                yield _character_hit(part.character, excerpt(text_of(part), self.words))
            if len(parts) < PARTS_AT_A_TIME:
                return
            passed |= {part.character_id for part in parts}

    def _recaps(self, ids: list[UUID]) -> Iterator[Hit]:
        for each in sorted(self._visible(SessionText, ids), key=attrgetter("created"), reverse=True):
            # The index also holds its secret passages.
            text = texts.read(self.member, each.purpose, each.text).plain
            if has_all(text, self.words):
                url = address("sessions:session", each.campaign_id, each.session_id)
                yield Hit(
                    each.session_id, str(each.session), "session", "book", url, excerpt(text, self.words)
                )

    def _entries(self, ids: list[UUID]) -> Iterator[Hit]:
        for entry, text in reading.in_words(_entries_among(ids), self.member):
            # The index also holds the lines that were for others.
            if not entry.undone and has_all(text, self.words):
                url, found = address("world:log_hit", entry.campaign_id, entry.pk), excerpt(text, self.words)
                yield Hit(entry.pk, entry.actor.name, "log", "history", url, found, entry.created)


@prepared
def _among(viewer: Viewer, ids: list[UUID], *, model: type[CampaignRow]) -> QuerySet[CampaignRow]:
    return model.objects.visible_to(viewer).with_ancestors().filter(pk__in=ids)


@prepared
def _parts_matching(viewer: Viewer, wanted: str, passed: set[UUID], *, model: Any) -> QuerySet[Any]:
    found = model.objects.visible_to(viewer).filter(pk__in=matching(wanted)).exclude(character__in=passed)
    return found.exclude(character=None).select_related("character").order_by("-created")[:PARTS_AT_A_TIME]


@prepared
def _entries_among(ids: list[UUID]) -> QuerySet[Entry]:
    return Entry.objects.filter(pk__in=ids).select_related("actor").defer("changes").order_by("-number")


def _article_hit(article: Article, found: Excerpt = ()) -> Hit:
    return Hit(article.pk, article.name, article.kind, KIND_ICONS[article.kind], url_of(article), found)


def _character_hit(character: Character, found: Excerpt) -> Hit:
    url = address("characters:sheet", character.campaign_id, character.pk)
    return Hit(character.pk, character.name, "character", "user", url, found)


def _once_each(hits: Iterable[Hit]) -> Iterator[Hit]:
    seen = set()
    for hit in hits:
        if hit.id not in seen:
            seen.add(hit.id)
            yield hit


def first(hits: Iterable[Hit], most: int) -> tuple[list[Hit], bool]:
    """So many hits, and whether there are more."""
    found = list(islice(hits, most + 1))
    return found[:most], len(found) > most
