"""What a part is, and the ways of making one that every section shares."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from campaigns.models import Audience, Campaign, CampaignRow, SecretRow
from characters.models import Character
from settings.packs.format import Pack
from settings.packs.installing import Installer
from settings.packs.merging import Merger

R = TypeVar("R", bound=CampaignRow)


@dataclass(frozen=True)
class Part:
    #: What the pack says, and what the campaign holds, as plain values. They needn't be in the same terms.
    offered: Any
    held: Any
    write: Callable[[Installer], object]
    #: Writing it would show players something that is hidden, or break what is under way.
    is_barred: bool = False


Parts = dict[str, Part]


@dataclass(frozen=True)
class Item:
    """An article, a character, a move and so on. It has parts only if the campaign has one of that name."""

    section: str
    #: It is stored, so it is by `key_of`, which unlike `name_key` is the same in every language.
    key: str
    name: str
    parts: Parts | None

    @property
    def path(self) -> str:
        return f"{self.section}/{self.key}"


class Sides:
    """A pack, and the campaign's rows that it is compared with."""

    def __init__(self, campaign: Campaign, pack: Pack) -> None:
        self.campaign, self.pack = campaign, pack
        self.merger = Merger(campaign, pack)
        self._grouped: dict[type[CampaignRow], defaultdict[Any, list[Any]]] = {}

    def under(self, parent: Any, model: type[R], column: str, *joined: str) -> list[R]:
        """The rows whose `column` holds `parent`. All of a model's are read at once."""
        if model not in self._grouped:
            rows = model.objects.filter(campaign=self.campaign)
            rows = rows.select_related(*joined) if joined else rows
            self._grouped[model] = defaultdict(list)
            for row in rows.defer("picture__data") if "picture" in joined else rows:
                self._grouped[model][getattr(row, column)].append(row)
        return self._grouped[model][parent]

    @cached_property
    def portraits(self) -> dict[Any, Any]:
        return dict(Character.objects.filter(campaign=self.campaign).values_list("pk", "portrait__created"))


def column_part(row: Any, values: dict[str, Any]) -> Part:
    def given(each: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in each.items() if value not in (None, "", [])}

    def write(to: Installer) -> None:
        to.entry.update(to.entry.campaign if isinstance(row, Campaign) else row, **values)

    return Part(given(values), given({name: getattr(row, name) for name in values}), write)


def replace_rows(
    old: Iterable[CampaignRow] | None, make: Callable[[Installer], Iterable[CampaignRow]], to: Installer
) -> None:
    for row in old or ():
        to.entry.archive(row)
    to.entry.create_all(make(to))


def is_shown(row: SecretRow) -> bool:
    return row.audience != Audience.GM


def barred(parts: Parts, is_barred: bool) -> Parts:
    return {name: replace(part, is_barred=True) for name, part in parts.items()} if is_barred else parts


def grouped(things: Iterable[Any], key: Callable[[Any], Any]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for each in things:
        groups[key(each)].append(each)
    return groups


def side_by_side(offered: Mapping[Any, Any], held: Mapping[Any, Any]) -> Iterator[tuple[Any, Any, Any]]:
    return ((key, offered.get(key), held.get(key)) for key in {**offered, **held})
