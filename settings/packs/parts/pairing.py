"""Pairs each thing in a pack with the campaign's of the same name."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from campaigns.models import Campaign
from settings.models import Article, Map, RandomTable
from settings.packs.format import Pack
from settings.packs.installing import sheets_held
from settings.packs.parts.house_rules import definition_parts, settings_items
from settings.packs.parts.lore import article_parts, map_parts, table_parts
from settings.packs.parts.part import Item, Parts, Sides
from settings.packs.parts.sheets import character_parts
from settings.vocabulary import key_of


class Pairing(Sides):
    def __init__(self, campaign: Campaign, pack: Pack) -> None:
        super().__init__(campaign, pack)
        self.sheets = sheets_held(campaign, pack)
        found = Article.objects.filter(campaign=campaign, owner=None).select_related("holder", "sheet")
        self.articles = {each.folded: each for each in found}

    def items(self) -> Iterator[Item]:
        pack = self.pack
        yield from settings_items(self)
        yield from self._named("characters", pack.characters, self.sheets, partial(character_parts, self))
        yield from self._named("articles", pack.articles, self.articles, partial(article_parts, self))
        yield from self._named("tables", pack.tables, self._by_name(RandomTable), table_parts)
        yield from self._named("maps", pack.maps, self._by_name(Map), partial(map_parts, self))
        for each in pack.definitions:
            yield Item(each.section, key_of(each.name), each.name, definition_parts(self, each))

    def _named(
        self, section: str, entries: Iterable[Any], rows: Mapping[str, Any], cut: Callable[[Any, Any], Parts]
    ) -> Iterator[Item]:
        for each in entries:
            row = rows.get(key := key_of(each.name))
            yield Item(section, key, each.name, cut(each, row) if row else None)

    def _by_name(self, model: type[RandomTable | Map]) -> dict[str, Any]:
        return {key_of(each.name): each for each in model.objects.filter(campaign=self.campaign)}
