"""What goes into a copy. All of it is read through the eyes of whoever is copying."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID

from django.db.models import Q

from campaigns.batches import in_batches
from campaigns.models import CampaignRow, Member
from characters.building.models import Kit
from characters.models import Character, Status
from play.moves.models import Move
from play.tracks.models import Track
from rules.sheets import name_key
from settings.lore.links import articles_called, characters_called
from settings.markup import linked_names
from settings.models import Article, Foe, Map, Passage, Pin, RandomTable
from settings.packs.definitions import named_by
from settings.packs.exporting import tables_reached
from settings.vocabulary import PLAYED_KINDS, ArticleKind
from story.scenes.outline import BOLD

R = TypeVar("R", bound=CampaignRow)


@dataclass
class Selection:
    reader: Member
    #: What was asked for, which is copied even if its name is taken. The rest gives way to a namesake.
    chosen: set[UUID] = field(default_factory=set)
    articles: dict[UUID, Article] = field(default_factory=dict)
    characters: dict[UUID, Character] = field(default_factory=dict)
    maps: list[Map] = field(default_factory=list)
    tables: list[RandomTable] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    kits: list[Kit] = field(default_factory=list)

    def every(self, model: type[R]) -> list[R]:
        return list(model.objects.visible_to(self.reader))

    def under(self, model: type[R], link: str, ids: Iterable[UUID]) -> list[R]:
        """The rows whose `link` leads to one of these."""
        rows = model.objects.visible_to(self.reader)
        return [row for some in in_batches(ids) for row in rows.filter(**{f"{link}__in": some})]

    def needs(self) -> list[str]:
        """The names of all that comes along."""
        shown = self.shown_sheets()
        sheets = [each for each in self.characters.values() if each.pk not in shown]
        rows = [*self.articles.values(), *sheets, *self.maps, *self.tables, *self.tracks, *self.moves]
        return list(dict.fromkeys(str(row) for row in rows if row.pk not in self.chosen))

    def shown_sheets(self) -> set[UUID | None]:
        return {each.sheet_id for each in self.articles.values()}


def of_rules(gm: Member) -> Selection:
    found = Selection(gm)
    found.tracks, found.moves, found.kits = found.every(Track), found.every(Move), found.every(Kit)
    rolled_on = named_by(each.definition for each in found.moves).tables
    found.tables = tables_reached(rolled_on, found.every(RandomTable))
    return found


def of_world(gm: Member) -> Selection:
    """Nothing of a player's, and none of the extras and the fallen that play has left behind."""
    found = of_rules(gm)
    found.maps, found.tables = found.every(Map), found.every(RandomTable)
    _add_articles(found, found.every(Article))
    lasting = Q(is_template=True) | (Q(minor=False) & ~Q(status=Status.DEAD))
    _add_characters(found, Character.objects.visible_to(gm).filter(lasting))
    return found


def of_character(reader: Member, character: Character, *, with_needs: bool) -> Selection:
    """With its things, or its page in the bestiary."""
    found = Selection(reader)
    sheets = [character, *found.under(Character, "keeper", [character.pk])]
    found.characters = {each.pk: each for each in sheets}
    _add_bestiary_pages(found)
    found.chosen = {*found.characters, *found.articles}
    if with_needs:
        _add_rules(found, called=set())
    return found


def of_article(gm: Member, article: Article, *, with_needs: bool) -> Selection:
    found = Selection(gm)
    _add_articles(found, [article])
    found.chosen = {*found.characters, *found.articles}
    if with_needs:
        _add_rules(
            found, called=_add_what_is_played(found, article) if article.kind in PLAYED_KINDS else set()
        )
    return found


def _add_what_is_played(found: Selection, adventure: Article) -> set[str]:
    """All that it and its quests link to, but no other scenario. Returns the names that they call on."""
    called: set[str] = set()
    waiting = [adventure]
    while waiting:
        played = waiting.pop()
        text = "\n".join(each.text for each in found.under(Passage, "article", [played.pk]))
        names = linked_names(text)
        known = articles_called(names, found.reader)
        linked = [known[name] for name in sorted(names & known.keys())]
        waiting += {
            each for each in linked if each.kind == ArticleKind.QUEST and each.pk not in found.articles
        }
        _add_articles(found, (each for each in linked if each.kind != ArticleKind.SCENARIO))
        _add_characters(found, characters_called(names - known.keys(), found.reader).values())
        foes = found.under(Foe, "scenario", [played.pk])
        _add_characters(found, found.under(Character, "pk", {each.template_id for each in foes}))
        # A call for a roll may end with its difficulty.
        bold = (each for words in BOLD.findall(text) for each in (words, words.rpartition(",")[0]))
        called |= set(map(name_key, (*names, *bold)))
    _add_bestiary_pages(found)
    found.maps = found.under(Map, "pk", {pin.map_id for pin in found.under(Pin, "article", found.articles)})
    return called


def _add_articles(found: Selection, articles: Iterable[Article]) -> None:
    new = {each.pk: each for each in articles if not each.owner_id}
    found.articles |= new
    _add_characters(found, found.under(Character, "pk", {e.sheet_id for e in new.values() if e.sheet_id}))


def _add_characters(found: Selection, characters: Iterable[Character]) -> None:
    found.characters |= {each.pk: each for each in characters if not each.owner_id}


def _add_bestiary_pages(found: Selection) -> None:
    creatures = [pk for pk, each in found.characters.items() if each.is_template]
    found.articles |= {
        each.pk: each for each in found.under(Article, "sheet", creatures) if not each.owner_id
    }


def _add_rules(found: Selection, *, called: set[str]) -> None:
    """The tracks, moves and tables that are called on or ticked for a sheet, and those that they lead to."""
    sheets = set(map(str, found.characters))

    def is_needed(rule: Track | Move) -> bool:
        return name_key(rule.name) in called or not sheets.isdisjoint(rule.ticked)

    moves = found.every(Move)
    while more := [each for each in moves if is_needed(each) and each not in found.moves]:
        found.moves += more
        named = named_by(each.definition for each in more)
        called = called | set(map(name_key, (*named.moves, *named.tracks, *named.pools, *named.tables)))
    found.tracks = list(filter(is_needed, found.every(Track)))
    tables = found.every(RandomTable)
    found.tables = tables_reached((each.name for each in tables if name_key(each.name) in called), tables)
