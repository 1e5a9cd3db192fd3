"""Writes a selection into another campaign, inside that campaign's open journal entry.

Only the tables that are named here are copied, so no credential or record of play can come along by
default. A copy shares no row with its source, not even a picture, so either can be erased without the other.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import count
from typing import Any, TypeVar, cast
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, CampaignRow, Cover, Picture, SecretRow
from characters.building.models import Build, BuildStatus, Kit
from characters.limits import MAX_CHARACTERS, require_room
from characters.making import finish_character
from characters.models import Character, Gear, Note, Pool, Status, Trait
from characters.parts import by_character
from characters.pools.kinds import KINDS
from play.magic.models import Homeworld, Origin, SavedSpell
from rules.sheets import name_key
from settings import markup
from settings.bestiary.writing import make_entry
from settings.lore.writing import named
from settings.models import (
    Article,
    Foe,
    Illustration,
    ImportedNote,
    Passage,
    Pin,
    Receipt,
    Relation,
    StarChart,
    World,
)
from settings.packs.definitions import DefinitionEntry
from settings.packs.format import Manifest, Pack
from settings.packs.merging import Merger
from settings.vocabulary import PLAYED_KINDS, key_of
from transfer.reuse import fitting
from transfer.reuse.selection import Selection

R = TypeVar("R", bound=CampaignRow)
Changes = dict[str, Any]

_ROOM_FOR_A_NUMBER = 94
_HIDDEN: Changes = {"audience": Audience.GM.value}


class Copier:
    def __init__(self, entry: OpenEntry, selection: Selection, *, hide: bool = True) -> None:
        """With `hide`, the players have yet to learn of it, whatever the other table knew."""
        self.entry, self.selection, self.hide = entry, selection, hide
        self.reader, self.writer = selection.reader, entry.actor
        #: By the id of a row of the source: its copy, or the namesake that stands for it.
        self.twins: dict[UUID, Any] = {}
        #: What the user should be told.
        self.remarks: list[str] = []
        self._left_out: list[str] = []

    def copy_look(self) -> None:
        """All of a world that a campaign has only one of. It goes before the rest."""
        source = self.reader.campaign
        self.entry.update(
            self.entry.campaign, accent=source.accent, theme=source.theme, calendar=source.calendar
        )
        self._add(self.selection.every(Cover))
        self._add(self.selection.every(World))
        self._add(self.selection.every(Receipt))
        self._add(self.selection.every(StarChart), lambda _chart: {"bound_for": "", "arrives": None})
        self._add(self.selection.every(Homeworld))

    def copy_spells(self) -> None:
        self._add(self.selection.every(SavedSpell))

    def copy_contents(self) -> None:
        selection = self.selection
        self._match_namesakes()
        articles = self._new(selection.articles.values())
        foes = selection.under(Foe, "scenario", [each.pk for each in articles])
        characters = self._add_characters(self._new(self._wanted_sheets(articles, foes)))
        self._add_articles(articles)
        self._add(foes)
        self._give_bestiary_pages(characters, articles)
        maps = self._add(self._new(selection.maps), lambda _map: _HIDDEN if self.hide else {})
        self._add(selection.under(Pin, "map", [each.pk for each in maps]))
        self._add(self._new(selection.tables))
        self._add_rules(characters)
        if self._left_out:
            told = _("This campaign has its own of these, which are used instead: %(names)s.")
            self.remarks.append(told % {"names": ", ".join(dict.fromkeys(self._left_out))})

    def _add(self, rows: Iterable[R], changes: Callable[[R], Changes] = lambda _row: {}) -> list[R]:
        """Returns those that were copied: not one that is part of something that stays behind."""
        copied = [row for row in rows if self._twin(row, **changes(row))]
        self.entry.create_all(self.twins[row.pk] for row in copied)
        return copied

    def _twin(self, row: R, **changes: Any) -> R | None:
        """Unsaved. A link to what stays behind, as any member does, comes out empty."""
        values: Changes = {}
        for field in row._meta.concrete_fields:
            if field.name in ("id", "created", "campaign", *changes):
                continue
            value = getattr(row, field.attname)
            if field.is_relation and value:
                value = self._picture(value) if field.related_model is Picture else self.twins.get(value)
                if value is None and (field.name in row.parents or not field.null):
                    return None
            values[field.name] = value
        if isinstance(row, SecretRow):
            values["chosen"] = {}
            if row.audience in (Audience.OWNER, Audience.CHOSEN):
                values["audience"] = (Audience.GM if self.writer.is_gm else Audience.OWNER).value
        self.twins[row.pk] = type(row)(**values | changes)
        return cast(R, self.twins[row.pk])

    def _picture(self, picture_id: UUID) -> Picture:
        if picture_id not in self.twins:
            stored = Picture.objects.including_archived().values("data", "width", "height").get(pk=picture_id)
            self.twins[picture_id] = self.entry.create(Picture, **stored)
        return cast(Picture, self.twins[picture_id])

    def _match_namesakes(self) -> None:
        """Of the whole world and not only the selection, so that relations, pins and foes find their ends."""
        if not self.writer.is_gm:
            return
        selection = self.selection
        groups: list[list[Any]] = [selection.maps, selection.tables]
        groups += (selection.every(model) for model in (Article, Character, Homeworld))
        for rows in filter(None, groups):
            here = {_identity(row): row for row in type(rows[0]).objects.visible_to(self.writer)}
            for row in rows:
                if (identity := _identity(row)) and identity in here and row.pk not in selection.chosen:
                    self.twins.setdefault(row.pk, here[identity])

    def _new(self, rows: Iterable[R]) -> list[R]:
        rows = list(rows)
        self._left_out += (str(row) for row in rows if row.pk in self.twins)
        return [row for row in rows if row.pk not in self.twins]

    def _wanted_sheets(self, articles: list[Article], foes: list[Foe]) -> Iterator[Character]:
        """Not one that was wanted only by an article that stays behind."""
        shown = self.selection.shown_sheets()
        used = {*(each.sheet_id for each in articles), *(each.template_id for each in foes)}
        return (each for pk, each in self.selection.characters.items() if pk in used or pk not in shown)

    def _add_characters(self, characters: list[Character]) -> list[Character]:
        here = Character.objects.filter(campaign=self.entry.campaign)
        require_room(here, MAX_CHARACTERS, adding=len(characters))
        seen = here.visible_to(self.writer).values_list("name", "is_template")
        taken = {(key_of(name), is_template) for name, is_template in seen}
        # A thing points at its keeper.
        characters = self._add(
            sorted(characters, key=lambda each: each.is_thing), lambda each: self._afresh(each, taken)
        )
        ids = [each.pk for each in characters]
        self._add_traits(characters)
        self._add(self.selection.under(Gear, "character", ids), self._numbers)
        self._add(filter(self._carries, self.selection.under(Pool, "character", ids)), self._numbers)
        self._add(self.selection.under(Note, "character", ids))
        self._add(self.selection.under(Build, "character", ids), self._as_a_draft)
        if self.writer.is_gm:
            origins = self.selection.under(Origin, "character", ids)
            homes = {each.world_id for each in origins} - self.twins.keys()
            self._add(self.selection.under(Homeworld, "pk", homes))
            self._add(origins)
        for each in characters:
            finish_character(self.entry, self.twins[each.pk])
        return characters

    def _afresh(self, character: Character, taken: set[tuple[str, bool]]) -> Changes:
        changes: Changes = {"in_scene": False, "is_shared": False}
        if character.pk in self.selection.chosen:
            names = {name for name, is_template in taken if is_template == character.is_template}
            changes |= {"name": _free(character.name, names), "status": Status.ACTIVE.value}
        if not self.reader.is_gm:
            level = character.overall_level_for(self.reader)
            changes |= {"overall_level": level, "secret_numbers": False, "minor": False}
        if not self.writer.is_gm:
            return changes | {"owner": self.writer, "overall_level": None, "overall_level_shown": False}
        if self.hide and self.twins.get(cast(UUID, character.keeper_id), character).is_npc:
            is_shown = character.overall_level_shown and not character.secret_numbers
            changes |= _HIDDEN | {"overall_level_shown": is_shown}
        return changes

    def _numbers(self, part: Trait | Gear | Pool) -> Changes:
        """What one table found out about an NPC, the next has yet to."""
        has_secret_numbers = self.twins[cast(UUID, part.character_id)].secret_numbers
        if has_secret_numbers:
            return _HIDDEN if self.hide else {}
        return {"kept_secret": part.is_secret}

    def _add_traits(self, characters: list[Character]) -> None:
        held = by_character(self.selection.under(Trait, "character", [each.pk for each in characters]))
        traits: list[Trait] = []
        for character in characters:
            copies = [self._twin(each, ticked=0, **self._numbers(each)) for each in held[character.pk]]
            fitted, remarks = fitting.fit_traits(
                self.twins[character.pk],
                list(filter(None, copies)),
                self.reader.rules,
                self.writer.rules,
                written_in=self.reader.campaign.language,
            )
            traits += fitted
            self.remarks += remarks
        self.entry.create_all(traits)

    def _carries(self, pool: Pool) -> bool:
        """What the rules give is a GM's to award, so a player starts with what this campaign gives."""
        is_given_here = pool.kind in KINDS and KINDS[pool.kind].used(self.writer.rules)
        return not pool.kind or (is_given_here and self.writer.is_gm)

    def _as_a_draft(self, build: Build) -> Changes:
        known = {each.name for each in self.selection.every(Kit)} if build.kits else ()
        kits = [each for each in build.kits if self.reader.is_gm or each["kit"]["name"] in known]
        return {
            "stage": BuildStatus.DRAFT.value,
            "remark": "",
            "audience": Audience.OWNER.value,
            "kits": kits,
        }

    def _add_articles(self, articles: list[Article]) -> None:
        if not articles:
            return
        selection, ids = self.selection, {each.pk for each in articles}
        world = Article.objects.filter(campaign=self.entry.campaign, owner=None)
        taken = {*world.values_list("folded", flat=True)}
        coming = {each.folded for each in articles}
        chart = StarChart.objects.filter(campaign=self.entry.campaign).first()
        stars = {star["name"] for star in chart.stars} if chart else set()
        renamed = {}
        for article in articles:
            if article.folded in taken:
                renamed[article.name] = _free(article.name, taken | coming)
            self._twin(
                article,
                **named(renamed.get(article.name, article.name)),
                **_HIDDEN if self.hide else {},
                star=article.star if article.star in stars else "",
                players_edit=False,
            )
        for article in articles:
            self.twins[article.pk].holder = self.twins.get(cast(UUID, article.holder_id))
        self.entry.create_all(self.twins[each.pk] for each in articles)
        self._add(selection.under(Passage, "article", ids), lambda each: self._reworded(each, renamed))
        self._add(each for each in selection.under(Illustration, "article", ids) if not each.awaits_place)
        self._add(each for each in selection.every(Relation) if ids & {each.source_id, each.target_id})
        if not selection.chosen:
            self._add(selection.under(ImportedNote, "article", ids))

    def _reworded(self, passage: Passage, renamed: dict[str, str]) -> Changes:
        text = passage.text
        for old, new in renamed.items():
            text = markup.retarget(text, old=old, new=new)
        if self.twins[passage.article_id].kind in PLAYED_KINDS:
            text = fitting.with_calls_reworded(text, self.reader.rules.ladder, self.writer.rules.ladder)
        return {"text": text} | (_HIDDEN if self.hide and passage.piece().secret else {})

    def _give_bestiary_pages(self, characters: list[Character], articles: list[Article]) -> None:
        """A creature whose page gave way to a namesake would otherwise be missing from the bestiary."""
        lost = self.selection.shown_sheets() - {each.sheet_id for each in articles}
        for character in characters:
            if character.is_template and character.pk in lost:
                make_entry(self.entry, self.twins[character.pk])

    def _add_rules(self, characters: list[Character]) -> None:
        """As a rule pack's are added, so a rule finds the attributes that this campaign has."""
        selection = self.selection
        sections: dict[str, list[Any]] = {
            "tracks": selection.tracks,
            "moves": selection.moves,
            "kits": selection.kits,
        }
        offered = [DefinitionEntry(name, row.definition) for name, rows in sections.items() for row in rows]
        kind = "rules" if selection.chosen else "world"
        manifest = Manifest.model_validate({"kind": kind, "name": self.reader.campaign.name})
        Merger(self.entry.campaign, Pack(manifest, definitions=tuple(offered))).write_definitions(
            self.entry, {}
        )
        copies = {str(each.pk): str(self.twins[each.pk].pk) for each in characters}
        for rule in (*selection.tracks, *selection.moves):
            if ticked := [copies[pk] for pk in rule.ticked if pk in copies]:
                here = type(rule).objects.filter(campaign=self.entry.campaign)
                twin = next(each for each in here if name_key(each.name) == name_key(rule.name))
                self.entry.update(twin, ticked=sorted({*twin.ticked, *ticked}))


def _identity(row: Any) -> tuple[str, bool] | None:
    """What makes two rows namesakes. Nothing of a player's stands for the GM's, nor an NPC for a creature."""
    return None if getattr(row, "owner_id", None) else (key_of(row.name), getattr(row, "is_template", False))


def _free(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[:_ROOM_FOR_A_NUMBER]} {number}" for number in count(2))
    return name if key_of(name) not in taken else next(each for each in numbered if key_of(each) not in taken)
