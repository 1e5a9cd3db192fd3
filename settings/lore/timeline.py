"""The events, in order."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import F

from campaigns.models import Member
from settings.lore.links import links_in
from settings.lore.queries import listed
from settings.lore.rendering import to_html
from settings.models import Article, Passage
from settings.vocabulary import ArticleKind


def timeline(member: Member) -> list[dict[str, Any]]:
    events = Article.objects.visible_to(member).filter(kind=ArticleKind.EVENT)
    openings = _openings(Passage.objects.visible_to(member).filter(article__in=events))
    links = links_in(openings.values(), member)
    return [
        {
            "article": listed(event, member),
            "when": event.when,
            "era": event.era,
            "html": to_html(openings.get(event.pk, ""), links),
        }
        for event in events.order_by(F("order").asc(nulls_last=True), "created")
    ]


def _openings(passages: Iterable[Passage]) -> dict[UUID, str]:
    """Each article's first paragraph that is no secret."""
    open_ones = [passage for passage in passages if not passage.is_secret]
    return {passage.article_id: passage.text.split("\n\n")[0] for passage in reversed(open_ones)}
