"""A pack's contents beside a campaign's, cut into the parts that an update takes or leaves one by one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.models import Audience, Campaign, CampaignRow, Cover, SecretRow
from campaigns.themes import USUAL
from characters.building.defining import define_kit
from characters.building.models import Kit
from characters.documents.reading import traits_in
from characters.models import Character, Gear, Note, Trait
from play.moves.models import Move
from play.own_rules.defining import define_move, define_track
from play.tracks.models import Track
from rules.creation import lists
from rules.errors import Refused
from rules.presets import preset
from rules.ruleset import Ruleset
from rules.sheets import name_key
from settings import markup
from settings.lore import writing
from settings.models import (
    Article,
    Foe,
    Illustration,
    Map,
    Passage,
    Pin,
    RandomTable,
    Relation,
    Revision,
    StarChart,
)
from settings.packs.definitions import DefinitionEntry, named_by
from settings.packs.format import ArticleEntry, CharacterEntry, MapEntry, Pack, PictureEntry
from settings.packs.installing import Installer, sheets_held, table_columns
from settings.packs.merging import Merger, change_rules
from settings.vocabulary import key_of

R = TypeVar("R", bound=CampaignRow)

#: The section of what a campaign has only one of: its house rules, its calendar and its star map.
SETTINGS = "settings"
HOUSE_RULES, CALENDAR, STAR_MAP = "house rules", "calendar", "star map"

# Marks of these are stored, so the lists may not grow: every row would then look changed by its GM.
_TRAIT = ("kind", "level", "third", "description", "modifier", "applies_to", "odf", "ddf")
_GEAR = ("quantity", "description", "odf", "ddf", "shield", "skill", "ranged", "powered", "stuns", "price")
_SCALES = ("mass_scale", "strength_scale", "speed_scale", "capacity")
_PIN = ("x", "y", "label", "audience")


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


class Pairing:
    def __init__(self, campaign: Campaign, pack: Pack) -> None:
        self.campaign, self.pack = campaign, pack
        self.merger = Merger(campaign, pack)
        self.sheets = sheets_held(campaign, pack)
        found = Article.objects.filter(campaign=campaign, owner=None).select_related("holder", "sheet")
        self.articles = {each.folded: each for each in found}
        self._grouped: dict[type[CampaignRow], defaultdict[Any, list[Any]]] = {}

    def items(self) -> Iterator[Item]:
        pack = self.pack
        yield from self._settings()
        yield from self._named("characters", pack.characters, self.sheets, self._character)
        yield from self._named("articles", pack.articles, self.articles, self._article)
        yield from self._named("tables", pack.tables, self._by_name(RandomTable), _table)
        yield from self._named("maps", pack.maps, self._by_name(Map), self._map)
        for each in pack.definitions:
            yield Item(each.section, key_of(each.name), each.name, self._definition(each))

    def _named(
        self, section: str, entries: Iterable[Any], rows: Mapping[str, Any], cut: Callable[[Any, Any], Parts]
    ) -> Iterator[Item]:
        for each in entries:
            row = rows.get(key := key_of(each.name))
            yield Item(section, key, each.name, cut(each, row) if row else None)

    def _by_name(self, model: type[RandomTable | Map]) -> dict[str, Any]:
        return {key_of(each.name): each for each in model.objects.filter(campaign=self.campaign)}

    def _under(self, parent: Any, model: type[R], column: str, *joined: str) -> list[R]:
        """The rows whose `column` holds `parent`. All of a model's are read at once."""
        if model not in self._grouped:
            rows = model.objects.filter(campaign=self.campaign)
            rows = rows.select_related(*joined) if joined else rows
            self._grouped[model] = defaultdict(list)
            for row in rows.defer("picture__data") if "picture" in joined else rows:
                self._grouped[model][getattr(row, column)].append(row)
        return self._grouped[model][parent]

    def _article(self, new: ArticleEntry, row: Article) -> Parts:
        size = new.size.model_dump(mode="json") if new.size else {"height": None, "length": None, "shape": ""}
        plain = new.model_dump(mode="json", include={"kind", "when", "order", "era", "colour"})
        plain |= {"tags": writing.tidy_tags(new.tags), "aliases": writing.tidy_aliases(new.aliases)}
        parts = {name: _columns(row, {name: value}) for name, value in plain.items()}
        parts["size"] = _columns(row, size)
        parts["star"] = Part(
            new.star, row.star, lambda to: to.entry.update(row, star=to.stars.get(key_of(new.star), ""))
        )
        parts["holder"] = Part(
            key_of(new.holder),
            row.holder and row.holder.folded,
            lambda to: to.entry.update(row, holder=to.article(new.holder)),
        )
        parts["sheet"] = Part(
            key_of(new.sheet),
            row.sheet and key_of(row.sheet.name),
            lambda to: to.entry.update(row, sheet=to.sheets.get(key_of(new.sheet))),
        )
        # Before the text, which ties each picture to the passage that places it.
        parts |= self._illustrations(new, row)
        passages = self._under(row.pk, Passage, "article_id")
        parts["text"] = Part(
            new.text,
            text_held(passages),
            partial(_write_text, row, new),
            is_barred=_opens_a_secret(passages, new.text),
        )
        parts |= self._relations(new, row)
        # What the pack keeps for the GM must not be written into a page that players have been shown.
        return _barred(parts, new.audience == "gm" and _is_shown(row)) | self._encounters(new, row)

    def _illustrations(self, new: ArticleEntry, row: Article) -> Parts:
        offered = dict(enumerate(new.pictures, start=1))
        held = {each.number: each for each in self._under(row.pk, Illustration, "article_id", "picture")}
        return {
            f"picture {number}": Part(
                each and [self.pack.pictures[each.file], each.caption],
                old and [old.caption, old.picture.width, old.picture.height, old.audience],
                partial(_write_illustration, row, number, each, old),
                is_barred=bool(each and old and each.secret and _is_shown(old)),
            )
            for number, each, old in _side_by_side(offered, held)
        }

    def _relations(self, new: ArticleEntry, row: Article) -> Parts:
        offered = _groups(new.relations, lambda each: key_of(each.to))
        held = _groups(self._under(row.pk, Relation, "source_id", "target"), lambda each: each.target.folded)
        return {
            f"relation {key}": Part(
                [[each.stance.value, each.note, each.secret] for each in given or ()],
                sorted([each.stance, each.note, each.audience] for each in old or ()),
                partial(_replace_rows, old, partial(Installer.relations, source=row, listed=given or ())),
                is_barred=any(was.is_secret and not now.secret for was in old or () for now in given or ()),
            )
            for key, given, old in _side_by_side(offered, held)
        }

    def _encounters(self, new: ArticleEntry, row: Article) -> Parts:
        offered = _groups(new.encounters, lambda each: each.name)
        held = _groups(self._under(row.pk, Foe, "scenario_id", "template"), lambda each: each.encounter)
        return {
            f"encounter {name}": Part(
                [[each.foes, each.allies] for each in given or ()],
                sorted([each.template.name, each.count, each.is_ally] for each in old or ()),
                partial(_replace_rows, old, partial(Installer.foes, scenario=row, listed=given or ())),
            )
            for name, given, old in _side_by_side(offered, held)
        }

    def _character(self, new: CharacterEntry, row: Character) -> Parts:
        sheet = new.sheet
        parts = {
            "concept": _columns(row, {"concept": sheet.concept}),
            "portrait": Part(
                self.pack.pictures.get(sheet.portrait),
                # An upload is encoded afresh, so the picture is known by the moment of its storing.
                row.portrait_id and self._portraits[row.pk].strftime("%Y%m%d%H%M%S.%f")[:-3],
                lambda to: to.entry.update(row, portrait=to.picture(sheet.portrait)),
            ),
        }
        notes = _groups(self._under(row.pk, Note, "character_id"), lambda each: each.audience == Audience.GM)
        for name, text, is_gms in (("notes", sheet.notes, False), ("GM's notes", sheet.gm_notes, True)):
            old = notes.get(is_gms, [])
            parts[name] = Part(
                text,
                [each.text for each in old],
                partial(_write_note, row, old, text, is_gms=is_gms),
                is_barred=not is_gms and sheet.hidden and _is_shown(row),
            )
        # A player's numbers are theirs, even those that they have never touched.
        return parts | _barred(self._numbers(new, row), row.owner_id is not None)

    @cached_property
    def _portraits(self) -> dict[Any, Any]:
        return dict(Character.objects.filter(campaign=self.campaign).values_list("pk", "portrait__created"))

    def _numbers(self, new: CharacterEntry, row: Character) -> Parts:
        sheet = new.sheet
        strength = sheet.scale if sheet.strength_scale is None else sheet.strength_scale
        scales = (sheet.scale, strength, sheet.speed_scale, sheet.capacity if sheet.thing else None)
        parts = {"scale": _columns(row, dict(zip(_SCALES, scales, strict=True)))}
        listed: tuple[tuple[Any, list[dict[str, Any]], tuple[str, ...]], ...] = (
            (Trait, traits_in(sheet, self.campaign.rules.ladder), _TRAIT),
            (Gear, [each.model_dump() for each in sheet.gear], _GEAR),
        )
        for model, given, columns in listed:
            offered = {f"{each.get('kind', 'gear')} {key_of(each['name'])}": each for each in given}
            rows = self._under(row.pk, model, "character_id")
            held = {f"{getattr(each, 'kind', 'gear')} {key_of(each.name)}": each for each in rows}
            for key, values, old in _side_by_side(offered, held):
                parts[key] = Part(
                    values and [values.get(name) for name in columns],
                    old and [getattr(old, name) for name in columns],
                    partial(_write_on_sheet, model, row, values, old),
                    is_barred=bool(values and old and values["hidden"] and _is_shown(old)),
                )
        return parts

    def _map(self, new: MapEntry, row: Map) -> Parts:
        pins = self._under(row.pk, Pin, "map_id", "article")
        hidden = {(pin.label, pin.article.folded if pin.article else "") for pin in pins if pin.is_secret}
        parts = {
            "picture": Part(
                self.pack.pictures[new.picture],
                list(Map.objects.filter(pk=row.pk).values_list(Length("picture__data"))),
                lambda to: to.entry.update(row, picture=to.picture(new.picture)),
            ),
            "pins": Part(
                [pin.model_dump() for pin in new.pins],
                sorted(
                    [*(getattr(pin, name) for name in _PIN), pin.article.folded if pin.article else ""]
                    for pin in pins
                ),
                partial(_replace_rows, pins, partial(Installer.pins, on=row, listed=new.pins)),
                is_barred=any((p.label, key_of(p.article)) in hidden for p in new.pins if not p.secret),
            ),
        }
        return _barred(parts, new.audience == "gm" and _is_shown(row))

    def _definition(self, new: DefinitionEntry) -> Parts | None:
        rules = self.campaign.rules
        if new.section == "attributes":
            return {} if new.key[1] in map(name_key, rules.attributes) else None
        if new.section in lists.ROWS:
            part = _listed(rules, new.section, new.definition)
            return {"row": part} if part.held else None
        model: Any = {"tracks": Track, "moves": Move, "kits": Kit}[new.section]
        rows = self._under(self.campaign.pk, model, "campaign_id")
        if (row := next((each for each in rows if name_key(each.name) == new.key[1]), None)) is None:
            return None
        part = Part(
            _stated(new.definition),
            [_stated(row.definition), row.audience],
            partial(_write_definition, self.merger.fitted(new), row),
            is_barred=row.is_secret != new.definition.hidden,
        )
        return {"definition": part}

    def _settings(self) -> Iterator[Item]:
        campaign, manifest = self.campaign, self.pack.manifest
        yield Item(SETTINGS, HOUSE_RULES, _("House rules and look"), self._house_rules() | self._look())
        if manifest.calendar:
            part = _columns(campaign, {"calendar": manifest.calendar.model_dump(mode="json")})
            yield Item(SETTINGS, CALENDAR, _("The calendar"), {"dates": part} if campaign.calendar else None)
        if travel := manifest.travel:
            chart, parts = StarChart.objects.filter(campaign=campaign).first(), None
            if chart:
                stars = [star.model_dump() for star in self.pack.stars]
                is_lost = {chart.party_at, chart.bound_for} - {"", *(star["name"] for star in stars)}
                ships = StarChart.ships_from(travel.ships, travel.ranges)
                parts = {
                    "stars": replace(_columns(chart, {"stars": stars}), is_barred=bool(is_lost)),
                    "travel": _columns(chart, {"reach": travel.reach, "ships": ships}),
                }
            yield Item(SETTINGS, STAR_MAP, _("The star map"), parts)

    def _house_rules(self) -> Parts:
        rules, given = self.campaign.rules, self.pack.manifest.rules
        wanted, parts = Ruleset.of(given), {}
        offered, held, usual = wanted.stored(), rules.stored(), preset().stored()
        for name in filter(offered.__contains__, given):
            if name in lists.ROWS:
                for row in lists.rows_of(wanted, name):
                    parts[f"{name} {key_of(row.name)}"] = _listed(rules, name, row)
                continue
            parts[name] = Part(
                [offered[name]] if offered[name] != usual[name] else None,
                [held[name]] if held[name] != usual[name] else None,
                partial(_write_rules, partial(Ruleset.but, **{name: offered[name]})),
                is_barred=held[name] != offered[name] and _conflicts(rules, name, offered[name]),
            )
        return parts

    def _look(self) -> Parts:
        campaign, manifest, parts = self.campaign, self.pack.manifest, {}
        if manifest.theme and not self.pack.is_rules:
            parts["theme"] = Part(
                manifest.theme if manifest.theme != USUAL else "",
                campaign.theme if campaign.theme != USUAL else "",
                lambda to: to.entry.update(to.entry.campaign, theme=manifest.theme),
            )
        if manifest.cover and not self.pack.is_rules:
            # It is only ever added, since nothing tells the pack's from the GM's.
            has_one = Cover.objects.filter(campaign=campaign).exists()
            parts["cover"] = Part(
                True, has_one, lambda to: pictures.store_cover(to.entry, to.encoded[manifest.cover])
            )
        return parts


def text_held(passages: Sequence[Passage]) -> list[list[str]]:
    """With who may read each passage, so that hiding or revealing one counts as a change."""
    return [[each.text, each.audience] for each in passages]


def _opens_a_secret(passages: Sequence[Passage], text: str) -> bool:
    """Whether a sentence that is hidden today would stand in the open."""

    def sentences(texts: Iterable[str]) -> set[str]:
        found = (" ".join(re.findall(r"\w+", each)) for one in texts for each in re.split(r"[.!?\n]", one))
        return {each.casefold() for each in found if " " in each}

    if not (hidden := sentences(each.text for each in passages if each.is_secret)):
        return False
    hidden -= sentences(each.text for each in passages if not each.is_secret)
    return bool(hidden & sentences(piece.text for piece in markup.split(text) if not piece.secret))


def _write_text(row: Article, new: ArticleEntry, to: Installer) -> None:
    before = writing.source_of(Passage.objects.filter(article=row))
    # Where the GM's own picture has the number of one of the pack's, the text must not place it.
    own = {each.number: each.caption for each in Illustration.objects.filter(article=row)}
    was_placed = markup.placed_numbers(before)
    numbers = {
        number: number
        for number, each in enumerate(new.pictures, start=1)
        if number in was_placed or own.get(number, each.caption) == each.caption
    }
    is_whole = len(numbers) == len(new.pictures)
    writing.set_text(to.entry, row, new.text if is_whole else markup.renumbered(new.text, numbers))
    if before:
        to.entry.create(Revision, article=row, editor=to.entry.actor.name, text=before)


def _write_illustration(
    row: Article, number: int, new: PictureEntry | None, old: Illustration | None, to: Installer
) -> None:
    if old and new:
        to.entry.update(old, picture=to.picture(new.file), caption=new.caption)
    elif old:
        to.entry.archive(old)
    elif new:
        picture = to.encoded[new.file]
        writing.add_picture(to.entry, row, picture, caption=new.caption, secret=new.secret, number=number)


def _write_note(row: Character, old: Sequence[Note], text: str, to: Installer, *, is_gms: bool) -> None:
    if old:
        to.entry.update(old[0], **{"text": text} if text else {"archived": True})
    elif text:
        audience = Audience.GM if is_gms else Audience.OWNER if row.owner_id else Audience.TABLE
        to.entry.create(Note, character=row, text=text, audience=audience)


def _write_on_sheet(
    model: type[Trait | Gear], row: Character, new: dict[str, Any] | None, old: Any, to: Installer
) -> None:
    if new is None:
        to.entry.archive(old)
        return
    values = {name: value for name, value in new.items() if name != "hidden"}
    if old:
        to.entry.update(old, **{name: values[name] for name in (*_TRAIT, *_GEAR) if name in values})
    else:
        audience = Audience.GM if new["hidden"] else row.audience_of_numbers
        to.entry.create(model, character=row, audience=audience, kept_secret=new["hidden"], **values)


def _write_definition(new: DefinitionEntry, row: Any, to: Installer) -> None:
    if new.section == "tracks":
        define_track(to.entry, new.definition, row)
    elif new.section == "moves":
        define_move(to.entry, new.definition, row, known=named_by([new.definition]))
    else:
        define_kit(to.entry, new.definition, row)


def _write_rules(change: Callable[[Ruleset], Ruleset], to: Installer) -> None:
    change_rules(to.entry, change(to.entry.campaign.rules))


def _conflicts(rules: Ruleset, name: str, value: Any) -> bool:
    try:
        rules.but(**{name: value})
    except Refused:
        return True
    return False


def _listed(rules: Ruleset, listing: str, row: lists.Row) -> Part:
    held = lists.row_called(rules, listing, row.name)
    save = partial(lists.with_row_saved, listing=listing, row=row, was=row.name)
    return Part(_stated(row), held and _stated(held), partial(_write_rules, save))


def _table(new: Any, row: RandomTable) -> Parts:
    return {"rows": _columns(row, table_columns(new))}


def _columns(row: Any, values: dict[str, Any]) -> Part:
    def given(each: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in each.items() if value not in (None, "", [])}

    def write(to: Installer) -> None:
        to.entry.update(to.entry.campaign if isinstance(row, Campaign) else row, **values)

    return Part(given(values), given({name: getattr(row, name) for name in values}), write)


def _replace_rows(
    old: Iterable[CampaignRow] | None, make: Callable[[Installer], Iterable[CampaignRow]], to: Installer
) -> None:
    for row in old or ():
        to.entry.archive(row)
    to.entry.create_all(make(to))


def _stated(definition: Any) -> dict[str, Any]:
    return definition.model_dump(mode="json", exclude_defaults=True)


def _is_shown(row: SecretRow) -> bool:
    return row.audience != Audience.GM


def _barred(parts: Parts, is_barred: bool) -> Parts:
    return {name: replace(part, is_barred=True) for name, part in parts.items()} if is_barred else parts


def _groups(things: Iterable[Any], key: Callable[[Any], Any]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for each in things:
        groups[key(each)].append(each)
    return groups


def _side_by_side(offered: Mapping[Any, Any], held: Mapping[Any, Any]) -> Iterator[tuple[Any, Any, Any]]:
    return ((key, offered.get(key), held.get(key)) for key in {**offered, **held})
