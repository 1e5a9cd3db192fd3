"""The world's front page."""

from collections import Counter, defaultdict
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.folding import fold
from campaigns.models import Member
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
    articles = list(Article.objects.visible_to(member))
    tags = Counter(each for article in articles for each in article.tags)
    shelves = defaultdict(list)
    for article in articles:
        if not tag or fold(tag) in map(fold, article.tags):
            shelves["players" if article.owner_id else article.kind].append(article)
    most = None if kind or tag else SHELF_PREVIEW
    return {
        "shelves": [
            {
                "kind": key,
                "title": title,
                "icon": KIND_ICONS.get(key, "feather"),
                "count": len(shelves[key]),
                "articles": [listed(article, member) for article in shelves[key][:most]],
            }
            for key, title in SHELVES.items()
            if shelves[key] and kind in ("", key)
        ],
        "openers": [
            listed(each, member) for each in articles if OPENING_TAG in each.tags and not each.owner_id
        ],
        "tags": sorted(name for name, _times in tags.most_common(MAX_TAGS_SHOWN)),
    }
