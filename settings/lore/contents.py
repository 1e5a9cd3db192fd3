"""The world's front page."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.folding import fold
from campaigns.models import Member, Viewer
from campaigns.prepared import prepared
from settings.lore.queries import listed
from settings.models import Article, World
from settings.vocabulary import KIND_ICONS

SHELF_PREVIEW = 24
MAX_TAGS_SHOWN = 40
#: Articles with this tag are offered above all the others.
OPENING_TAG = "start here"

SHELVES = {
    "quest": gettext_lazy("Quests"),
    "scenario": gettext_lazy("Scenarios"),
    "note": gettext_lazy("Notes"),
    "power": gettext_lazy("Powers"),
    "person": gettext_lazy("People"),
    "place": gettext_lazy("Places"),
    "creature": gettext_lazy("Creatures"),
    "item": gettext_lazy("Items"),
    "technology": gettext_lazy("Technology"),
    "event": gettext_lazy("Events"),
    "players": gettext_lazy("Players' notes"),
}


def world(member: Member) -> dict[str, str]:
    found = World.objects.visible_to(member).first() or World(name=_("The world"))
    return {"name": found.name, "tagline": found.tagline, "credit": found.credit}


def contents(member: Member, *, kind: str = "", tag: str = "") -> dict[str, Any]:
    """The database counts the articles, so the front page loads only those that it shows."""

    def is_wanted(its_tags: Iterable[str]) -> bool:
        return not tag or fold(tag) in map(fold, its_tags)

    counts, tags = Counter[str](), Counter[str]()
    for its_kind, owner_id, its_tags, number in _tallies(member.viewer):
        counts["players" if owner_id else its_kind] += number * is_wanted(its_tags)
        tags.update(dict.fromkeys(its_tags, number))
    most = None if kind or tag else SHELF_PREVIEW
    openers = _mentioning_the_opening(member.viewer) if OPENING_TAG in tags else []
    return {
        "shelves": [
            {
                "kind": key,
                "title": title,
                "icon": KIND_ICONS.get(key, "feather"),
                "count": counts[key],
                "articles": [
                    listed(each, member)
                    for each in _shelf(member.viewer, key=key, most=most)
                    if is_wanted(each.tags)
                ],
            }
            for key, title in SHELVES.items()
            if counts[key] and kind in ("", key)
        ],
        "openers": [listed(each, member) for each in openers if OPENING_TAG in each.tags],
        "tags": sorted(sorted(tags, key=lambda name: (-tags[name], name))[:MAX_TAGS_SHOWN]),
    }


@prepared
def _tallies(viewer: Viewer) -> QuerySet[Article, Any]:
    articles = Article.objects.visible_to(viewer).order_by()
    return articles.values_list("kind", "owner_id", "tags").annotate(Count("pk"))


@prepared
def _shelf(viewer: Viewer, *, key: str, most: int | None) -> QuerySet[Article]:
    on_it = Q(owner__isnull=False) if key == "players" else Q(kind=key, owner=None)
    return Article.objects.visible_to(viewer).filter(on_it)[:most]


@prepared
def _mentioning_the_opening(viewer: Viewer) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(owner=None, tags__icontains=OPENING_TAG)
