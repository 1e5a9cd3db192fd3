"""The kinds of item that a tray holds. An app registers its own in its `tray.py`.

An item comes in one of two ways. News, such as a whisper, is sent with `actions.deliver`, and waits until it
is dismissed. A duty, such as an owed roll, follows from rows: its kind has a `waiting` query.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import CampaignRow, Member, Viewer
from campaigns.readers import Readers
from campaigns.registry import KeyedHook

R = TypeVar("R", bound=CampaignRow)


@dataclass(frozen=True)
class Item:
    #: Its row's.
    id: UUID
    #: Its first line is drawn as a heading.
    text: str
    #: Where its Open button leads, if it has one.
    url: str = ""
    #: For its kind's template, as `item.values`.
    values: dict[str, Any] = field(default_factory=dict)
    #: The members who have yet to answer. With any, it waits on them, and not on the tray's owner.
    awaiting: Collection[UUID] = ()
    #: The id of an element that asks for the same answer. On a page that has it, the tray stays shut.
    twin: str = ""
    #: Where one row asks again and again, as in a fight, a new value makes the item new.
    occasion: str = ""

    @property
    def heading(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def detail(self) -> str:
        return self.text.partition("\n")[2]


def its_owner(row: CampaignRow) -> Readers:
    return row.holders()


@dataclass(frozen=True)
class Kind(Generic[R]):
    model: type[R]
    icon: str
    #: Gets only rows that the member can see, with their ancestors, and only when there are some.
    present: Callable[[Member, Sequence[R]], Iterable[Item]]
    #: The controls that answer an item. It sees `item`, and the page's `campaign`, `member` and `rules`.
    template: str = ""
    #: The rows that may wait on a viewer. It is part of a `@prepared` query, and runs on every page.
    waiting: Callable[[Viewer], QuerySet[R]] | None = None
    #: With `waiting`: the players whose trays are fetched again when a row changes. The GMs' always are.
    concerns: Callable[[R], Readers] = its_owner
    order: int = 50


#: By the name that the API gives as an item's `kind`.
KINDS: KeyedHook[str, Kind[Any]] = KeyedHook()
