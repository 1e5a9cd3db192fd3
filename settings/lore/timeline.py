"""The events, in order."""

import math
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from campaigns.models import Member
from rules.calendar import Calendar
from settings.lore import dates
from settings.lore.links import links_in
from settings.lore.queries import listed
from settings.lore.rendering import to_html
from settings.models import Article, Passage
from settings.vocabulary import ArticleKind


def timeline(member: Member) -> list[dict[str, Any]]:
    events = Article.objects.visible_to(member).filter(kind=ArticleKind.EVENT)
    openings = _openings(Passage.objects.visible_to(member).filter(article__in=events))
    links = links_in(openings.values(), member)
    calendar = member.campaign.dates
    months = [each.name for each in calendar.months] if isinstance(calendar, Calendar) else []
    return [
        {
            "article": listed(event, member),
            "when": event.when,
            "era": event.era,
            "html": to_html(openings.get(event.pk, ""), links),
        }
        for event in sorted(events.order_by("created"), key=lambda each: _place(each, months))
    ]


def _place(event: Article, months: list[str]) -> tuple[float, ...]:
    """An event with neither a place nor a date comes last."""
    follows = not event.order_is_given and dates.gives(event.when, event.order)
    if follows and (moment := dates.read(event.when, months)):
        return moment
    return (math.inf,) if event.order is None else dates.Moment(event.order)


def _openings(passages: Iterable[Passage]) -> dict[UUID, str]:
    """Each article's first paragraph that is no secret."""
    open_ones = [passage for passage in passages if not passage.is_secret]
    return {passage.article_id: passage.text.split("\n\n")[0] for passage in reversed(open_ones)}
