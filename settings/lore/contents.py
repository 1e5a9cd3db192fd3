"""The world's front page."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import chain
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.batches import in_batches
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
    """Every article is counted, but only those that are shown are loaded."""
    shelves, tags, openers = defaultdict(list), Counter[str](), []
    for pk, its_kind, owner_id, its_tags in _filed(member.viewer):
        if not tag or fold(tag) in map(fold, its_tags):
            shelves["players" if owner_id else its_kind].append(pk)
        if its_tags:
            tags.update(its_tags)
            openers += [pk] if OPENING_TAG in its_tags and not owner_id else []
    most = None if kind or tag else SHELF_PREVIEW
    shown = {key: shelves[key][:most] for key in SHELVES if shelves[key] and kind in ("", key)}
    wanted = in_batches({*openers, *chain.from_iterable(shown.values())})
    found = {each.pk: listed(each, member) for some in wanted for each in _among(member.viewer, some)}
    return {
        "shelves": [
            {
                "kind": key,
                "title": SHELVES[key],
                "icon": KIND_ICONS.get(key, "feather"),
                "count": len(shelves[key]),
                "articles": [found[pk] for pk in ids if pk in found],
            }
            for key, ids in shown.items()
        ],
        "openers": [found[pk] for pk in openers if pk in found],
        "tags": sorted(name for name, _times in tags.most_common(MAX_TAGS_SHOWN)),
    }


@prepared
def _filed(viewer: Viewer) -> QuerySet[Article, tuple[UUID, str, UUID | None, Any]]:
    return Article.objects.visible_to(viewer).values_list("pk", "kind", "owner_id", "tags")


@prepared
def _among(viewer: Viewer, ids: Collection[UUID]) -> QuerySet[Article]:
    return Article.objects.visible_to(viewer).filter(pk__in=ids).order_by()
