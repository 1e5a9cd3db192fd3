"""An article in the terms that a note shares with it, so that one digest tells whether either has changed."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Picture
from campaigns.texts import version_of
from settings import markup
from settings.lore import dates
from settings.lore.writing import source_of
from settings.models import Article, Illustration, Passage
from transfer.readers.decoding import storable


def digest(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:16]


def version(text: str, pictures: Mapping[int, tuple[str, str]], **properties: Any) -> str:
    """`pictures` holds a digest and a caption by number. Numbers and audiences are no part of a version."""

    def named(place: re.Match[str]) -> str:
        shown = pictures.get(int(place[1]))
        return f"({shown[0]} {caption_in_a_note(shown[1])} {markup.width_at(place[0])})" if shown else ""

    pieces = markup.split(markup.PICTURE.sub(named, storable(text)))
    plain = markup.join(markup.Piece(each.text, each.secret) for each in pieces)
    return version_of(json.dumps([re.sub(r"\n{3,}", "\n\n", plain), properties], sort_keys=True))


def caption_in_a_note(caption: str) -> str:
    """Brackets and bars would break its link."""
    return " ".join(caption.translate(str.maketrans("[]|", "()/")).split())


@dataclass(frozen=True)
class Stored:
    article: Article
    passages: Sequence[Passage]
    #: Each with its picture's digest.
    illustrations: Mapping[Illustration, str]

    @property
    def text(self) -> str:
        return source_of(self.passages)

    def details(self, names: Iterable[str]) -> dict[str, Any]:
        article = self.article
        follows = not article.order_is_given and dates.gives(article.when, article.order)
        special = {
            "order": None if follows else article.order,
            "holder": article.holder.name if article.holder and not article.holder.archived else "",
        }
        return {name: special[name] if name in special else getattr(article, name) for name in names}

    def version(self, details: Iterable[str]) -> str:
        article = self.article
        pictures = {each.number: (held, each.caption) for each, held in self.illustrations.items()}
        properties = {"kind": article.kind, "tags": article.tags, "aliases": article.aliases}
        return version(self.text, pictures, **properties, **self.details(details))


def stored(articles: QuerySet[Article]) -> dict[UUID, Stored]:
    passages: dict[UUID, list[Passage]] = defaultdict(list)
    for passage in Passage.objects.filter(article__in=articles):
        passages[passage.article_id].append(passage)
    shown = Illustration.objects.filter(article__in=articles)
    data = Picture.objects.filter(pk__in=shown.values("picture")).values_list("pk", "data")
    digests = {pk: digest(bytes(each)) for pk, each in data.iterator(chunk_size=20)}
    illustrations: dict[UUID, dict[Illustration, str]] = defaultdict(dict)
    for each in shown:
        illustrations[each.article_id][each] = digests[each.picture_id]
    return {
        each.pk: Stored(each, passages[each.pk], illustrations[each.pk])
        for each in articles.select_related("holder")
    }
