"""Slots, by which a higher app puts a panel or a link on a lower app's page. Register in `panels.py`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from operator import attrgetter
from typing import Any, TypeVar

from django.core.exceptions import ImproperlyConfigured

from campaigns.addresses import address
from campaigns.fragments import Fragment
from campaigns.models import Member
from campaigns.registry import Hook, KeyedHook

Values = dict[str, Any] | None
F = TypeVar("F", bound=Callable[..., Values])


@dataclass(frozen=True)
class Panel:
    name: str
    template: str
    values_for: Callable[..., Values]
    order: int
    watch: Iterable[str]
    slots: Sequence[str] = ()

    def fragment(self, member: Member, **arguments: Any) -> Fragment | None:
        values = self.values_for(member, **arguments)
        return None if values is None else Fragment(self.template, values)


#: Each slot, with the names of the arguments that its page gives. The page's app adds it, in `panels.py`.
SLOTS: KeyedHook[str, tuple[str, ...]] = KeyedHook()
PANELS: KeyedHook[str, Panel] = KeyedHook()
SLOTS.add("topbar", ())
_by_slot: dict[str, list[Panel]] = {}


def panel(*slots: str, template: str, order: int = 50, watch: Iterable[str] = ()) -> Callable[[F], F]:
    """Register `values_for(member, **the slot's arguments)`; it returns None to show nothing.

    A panel that takes no arguments can `watch` topics, and then refreshes by itself. Its values can add
    `topics` that matter only to what it shows now.
    """

    def register(values_for: F) -> F:
        name = f"{values_for.__module__}.{values_for.__name__}".replace(".panels", "").replace(".", "-")
        PANELS.add(name, Panel(name, template, values_for, order, watch, slots))
        _by_slot.clear()
        return values_for

    return register


def check_slots() -> None:
    """Run at start-up, once every app has had its say."""
    for each in PANELS.values():
        if unknown := [slot for slot in each.slots if slot not in SLOTS]:
            raise ImproperlyConfigured(f"The panel {each.name} is for {unknown[0]!r}, which is no slot.")


def panels_in(slot: str) -> Sequence[Panel]:
    if slot not in SLOTS:
        raise ImproperlyConfigured(
            f"{slot!r} is no slot. Add it to SLOTS, in the panels.py of the page's app."
        )
    if slot not in _by_slot:
        found = (each for each in PANELS.values() if slot in each.slots)
        _by_slot[slot] = sorted(found, key=lambda each: each.order)
    return _by_slot[slot]


def fragments_in(slot: str, member: Member, **arguments: Any) -> list[Fragment]:
    return [fragment for each in panels_in(slot) if (fragment := each.fragment(member, **arguments))]


class Section(IntEnum):
    """The parts of the More menu, from the top."""

    PLAY = auto()
    RULES = auto()
    CAMPAIGN = auto()


@dataclass(frozen=True)
class Link:
    #: Words, or a function of the member that gives them.
    label: Any
    route: str
    icon: str
    order: int = 50
    #: In the tab bar, rather than under "More".
    primary: bool = False
    when: Callable[[Member], bool] = lambda member: True
    section: Section = Section.PLAY


_links: Hook[Link] = Hook()


def add_link(link: Link) -> None:
    """Add a page of the campaign to its navigation. The route takes only the campaign's id."""
    _links.add(link)


def navigation(member: Member, *, path: str) -> Iterable[dict[str, Any]]:
    offered = sorted((link for link in _links if link.when(member)), key=attrgetter("section", "order"))
    links = [(link, address(link.route, member.campaign_id)) for link in offered]
    # Home's address begins every other, so it is current only on its own page.
    holding = (
        url
        for _link, url in links
        if path == url or (path.startswith(url) and not url.endswith(f"{member.campaign_id}/"))
    )
    current = max(holding, key=len, default=None)
    return [
        {
            "label": link.label(member) if callable(link.label) else link.label,
            "url": url,
            "icon": link.icon,
            "primary": link.primary,
            "section": link.section,
            "current": url == current,
        }
        for link, url in links
    ]
