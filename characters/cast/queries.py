from typing import Any

from django.core.paginator import Paginator
from django.db.models import Case, When
from django.utils.translation import gettext as _

from campaigns.changes import is_storable
from campaigns.models import Member
from campaigns.models.ordering import BY_NAME
from characters.models.character import DEPARTED, Character
from characters.queries import in_play, summary

PAGE_SIZE = 60
_MINE, _PARTY, _THINGS, _SCENE, _OFFSTAGE, _GONE = range(6)


def cast(member: Member, *, search: str = "", page: str | None = None) -> dict[str, Any]:
    place = Case(
        When(status__in=DEPARTED, then=_GONE),
        When(is_thing=True, then=_THINGS),
        When(Character.held_by(member), then=_MINE),
        When(is_npc=False, then=_PARTY),
        When(in_scene=True, then=_SCENE),
        default=_OFFSTAGE,
    )
    search = search.strip()[:100] if is_storable(search) else ""
    found = in_play(member).filter(name__icontains=search).annotate(place=place)
    shown: Any = Paginator(found.order_by("place", *BY_NAME), PAGE_SIZE).get_page(page)
    titles = {
        _MINE: _("Yours"),
        _PARTY: _("The party"),
        _THINGS: _("Things"),
        _SCENE: _("In the scene"),
        _OFFSTAGE: _("Other NPCs"),
        _GONE: _("Retired and dead"),
    }
    groups: dict[str, list[Any]] = {}
    for character in shown:
        groups.setdefault(titles[character.place], []).append(summary(character, member))
    return {
        "groups": list(groups.items()),
        "search": search,
        "is_long": bool(search) or shown.paginator.count > 12,
        "previous_page": shown.previous_page_number() if shown.has_previous() else None,
        "next_page": shown.next_page_number() if shown.has_next() else None,
    }
