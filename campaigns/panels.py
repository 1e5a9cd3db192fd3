"""Slots, by which a higher app puts a panel or a link on a lower app's page. Register in `panels.py`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from campaigns.models import Member
from campaigns.web.addresses import address

Values = dict[str, Any] | None
F = TypeVar("F", bound=Callable[..., Values])


@dataclass(frozen=True)
class Piece:
    """A template, and the plain values to render it with."""

    template: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Panel:
    name: str
    template: str
    values_for: Callable[..., Values]
    order: int
    watch: Sequence[str]

    def piece(self, member: Member, **arguments: Any) -> Piece | None:
        values = self.values_for(member, **arguments)
        return None if values is None else Piece(self.template, values)


_slots: defaultdict[str, list[Panel]] = defaultdict(list)
live_panels: dict[str, Panel] = {}


def panel(*slots: str, template: str, order: int = 50, watch: Sequence[str] = ()) -> Callable[[F], F]:
    """Register `values_for(member, **the slot's arguments)`; it returns None to show nothing.

    A panel that takes no arguments can `watch` topics, and then refreshes by itself.
    """

    def register(values_for: F) -> F:
        name = f"{values_for.__module__}.{values_for.__name__}".replace(".panels", "").replace(".", "-")
        made = Panel(name, template, values_for, order, watch)
        if watch:
            live_panels[name] = made
        for slot in slots:
            _slots[slot] = sorted([*_slots[slot], made], key=lambda each: each.order)
        return values_for

    return register


def panels_in(slot: str) -> Sequence[Panel]:
    return _slots[slot]


def pieces_in(slot: str, member: Member, **arguments: Any) -> list[Piece]:
    return [piece for each in _slots[slot] if (piece := each.piece(member, **arguments))]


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


_links: list[Link] = []


def add_link(link: Link) -> None:
    """Add a page of the campaign to its navigation. The route takes only the campaign's id."""
    _links.append(link)
    _links.sort(key=lambda each: each.order)


def navigation(member: Member, *, path: str) -> Iterable[dict[str, Any]]:
    links = [(link, address(link.route, member.campaign_id)) for link in _links if link.when(member)]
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
            "current": url == current,
        }
        for link, url in links
    ]
