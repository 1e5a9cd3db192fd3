"""A world or its rules, as a pack: the GM's copy, with every secret, but no player's note or character."""

import csv
import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import count, groupby
from typing import IO, Any, TypeVar
from uuid import UUID

from django.utils.text import slugify

from campaigns.access import require_gm
from campaigns.models import CampaignRow, Member, Picture, SecretRow
from campaigns.people.queries import cover_of
from characters.documents.writing import documents_of
from characters.models import Character
from play.possessions.models import MAX_PAYMENTS, Payment
from rules.own_rules.stand_ins import has_a_job, traits_named
from rules.presets import preset
from rules.sheets import name_key
from settings import markup
from settings.limits import MAX_YAML_CHARACTERS
from settings.models import (
    Article,
    Foe,
    Illustration,
    Map,
    Passage,
    Pin,
    RandomTable,
    Receipt,
    Relation,
    StarChart,
    World,
)
from settings.packs.definitions import DefinitionEntry, named_by
from settings.packs.format import PaymentEntry, StarEntry
from settings.packs.merging import defined_in
from settings.packs.reading import MANIFEST
from settings.packs.text import to_yaml
from settings.tables.rolling import slots_in
from settings.vocabulary import key_of

R = TypeVar("R", bound=CampaignRow)
File = tuple[str, str | bytes]


def write_pack(member: Member, target: IO[bytes]) -> None:
    _zip(Exporter(member).files(), target)


def write_rule_pack(member: Member, target: IO[bytes]) -> None:
    _zip(Exporter(member).rule_files(), target)


def _zip(files: Iterable[File], target: IO[bytes]) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files:
            archive.writestr(path, content)


class Exporter:
    def __init__(self, member: Member) -> None:
        require_gm(member)
        self.member = member
        self.paths: set[str] = set()
        self.pictures: dict[UUID, str] = {}
        self.articles = {each.pk: each for each in self._all(Article) if not each.owner_id}
        self.chart = StarChart.objects.visible_to(member).first()
        self.sheets = self._sheets()
        self.passages = _by("article_id", self._all(Passage))
        self.illustrations = _by("article_id", self._all(Illustration))
        self.relations = _by("source_id", self._all(Relation))
        self.foes = _by("scenario_id", self._all(Foe))

    def files(self) -> Iterator[File]:
        yield MANIFEST, to_yaml(self._manifest())
        yield from map(self._article, self.articles.values())
        yield from self._characters()
        # The lists are among the house rules, in the manifest.
        yield from _rule_files(
            each for each in self._defined() if each.section in ("tracks", "moves", "kits")
        )
        tables = list(map(_table, self._all(RandomTable)))
        for path, entries in (("tables.yaml", tables), ("maps.yaml", list(self._maps()))):
            if entries:
                yield path, to_yaml(entries)
        if self.chart:
            yield "stars.csv", _stars(self.chart)
        yield from self._picture_files()

    def rule_files(self) -> Iterator[File]:
        """The definitions and the bestiary's things, with the attributes and tables that they name."""
        self.sheets = {pk: each for pk, each in self.sheets.items() if each.is_thing and each.is_template}
        defined = self._defined()
        own = [each.definition for each in defined if each.is_own_rule]
        named = {name_key(name) for each in own for name in traits_named(each) if not has_a_job(name)}
        yield MANIFEST, to_yaml({"format": 1, "kind": "rules", "name": self.member.campaign.name})
        yield from _rule_files(
            each for each in defined if each.section != "attributes" or each.key[1] in named
        )
        yield from self._characters()
        wanted = named_by(each.definition for each in defined if each.section == "moves").tables
        if tables := tables_reached(wanted, self._all(RandomTable)):
            yield "tables.yaml", to_yaml(list(map(_table, tables)))
        yield from self._picture_files()

    def _defined(self) -> list[DefinitionEntry]:
        return list(
            defined_in(self.member.campaign, {str(pk): each.name for pk, each in self.sheets.items()})
        )

    def _picture_files(self) -> Iterator[File]:
        for picture in Picture.objects.visible_to(self.member).filter(pk__in=self.pictures).iterator(1):
            yield self.pictures[picture.pk], bytes(picture.data)

    def _all(self, model: type[R]) -> list[R]:
        return list(model.objects.visible_to(self.member))

    def _sheets(self) -> dict[UUID, Character]:
        """Of what no player owns: the bestiary, things, ready characters, and those that articles name."""
        shown = {each.sheet_id for each in self.articles.values()} | {f.template_id for f in self._all(Foe)}
        unowned = [each for each in self._all(Character) if not each.owner_id]
        sheets: dict[str, Character] = {}
        for each in sorted(unowned, key=lambda each: not each.is_template):
            if each.is_template or each.is_thing or not each.is_npc or each.pk in shown:
                # A pack knows its characters by name alone.
                stem, number = each.name[:90], 1
                while key_of(each.name) in sheets:
                    number += 1
                    each.name = f"{stem} {number}"
                sheets[key_of(each.name)] = each
        return {each.pk: each for each in sheets.values()}

    def _path(self, folder: str, name: str, suffix: str) -> str:
        stem = f"{folder}/{slugify(name, allow_unicode=True)[:60] or 'unnamed'}"
        tries = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
        path = next(each for each in tries if each not in self.paths)
        self.paths.add(path)
        return path

    def _picture(self, picture_id: UUID, name: str) -> str:
        if picture_id not in self.pictures:
            self.pictures[picture_id] = self._path("pictures", name, ".webp")
        return self.pictures[picture_id]

    def _name(self, article_id: UUID | None) -> str:
        return self.articles[article_id].name if article_id in self.articles else ""

    def _manifest(self) -> dict[str, Any]:
        campaign, usual = self.member.campaign, preset().stored()
        world = World.objects.visible_to(self.member).first() or World(name=campaign.name)
        chart, cover = self.chart, cover_of(self.member)
        return _given(
            format=1,
            name=world.name,
            tagline=world.tagline,
            credit=world.credit,
            accent=campaign.accent,
            theme=campaign.theme,
            cover=cover and self._picture(cover, "cover"),
            sample=self._name(world.running_id),
            travel=chart
            and _given(reach=chart.reach, ships=chart.speeds, ranges=chart.ranges, start=chart.party_at),
            calendar=_given(**campaign.calendar),
            payments=self._payments(),
            rules={name: value for name, value in campaign.rules.stored().items() if value != usual[name]},
        )

    def _payments(self) -> list[dict[str, Any]]:
        """Those that packs offered, and those that are running, which the next GM may start."""
        listed = [each for receipt in self._all(Receipt) for each in receipt.payments]
        listed += [
            {name: getattr(each, name) for name in PaymentEntry.model_fields} | {"pool": each.pool.name}
            for each in self._all(Payment)
        ]
        return list({key_of(each["reason"]): _given(**each) for each in listed}.values())[:MAX_PAYMENTS]

    def _article(self, article: Article) -> File:
        size = {"height": article.height, "length": article.length, **_given(shape=article.shape)}
        head = _given(
            name=article.name,
            kind=article.kind,
            audience=_audience(article),
            **{
                name: getattr(article, name)
                for name in ("tags", "aliases", "when", "order", "era", "star", "colour")
            },
            holder=self._name(article.holder_id),
            sheet=self.sheets[article.sheet_id].name if article.sheet_id in self.sheets else "",
            size=size if article.height and article.length else None,
            pictures=[
                _given(
                    file=self._picture(each.picture_id, article.name),
                    caption=each.caption,
                    secret=each.is_secret,
                )
                for each in self.illustrations[article.pk]
            ],
            relations=[
                _given(
                    to=self._name(each.target_id), stance=each.stance, note=each.note, secret=each.is_secret
                )
                for each in self.relations[article.pk]
                if each.target_id in self.articles
            ],
            encounters=self._encounters(article),
        )
        text = markup.join(markup.Piece(each.text, each.piece().secret) for each in self.passages[article.pk])
        # A pack numbers an article's pictures as it lists them.
        listed = enumerate(self.illustrations[article.pk], start=1)
        text = markup.renumbered(text, {each.number: place for place, each in listed})
        return self._path(
            f"articles/{article.kind}", article.name, ".md"
        ), f"---\n{to_yaml(head)}---\n{text}\n"

    def _encounters(self, article: Article) -> list[dict[str, Any]]:
        foes = [foe for foe in self.foes[article.pk] if foe.template_id in self.sheets]
        return [
            {
                "name": name,
                "foes": self._counted(together, allied=False),
                "allies": self._counted(together, allied=True),
            }
            for name, together in _by("encounter", foes).items()
        ]

    def _counted(self, foes: list[Foe], *, allied: bool) -> dict[str, int]:
        return {self.sheets[foe.template_id].name: foe.count for foe in foes if foe.is_ally == allied}

    def _characters(self) -> Iterator[File]:
        for pk, document in documents_of(self.member, list(self.sheets.values())).items():
            sheet = self.sheets[pk]
            role = "bestiary" if sheet.is_template else "npcs" if sheet.is_npc else "ready"
            portrait = sheet.portrait_id and self._picture(sheet.portrait_id, sheet.name)
            brief = _given(**document | {"pools": None, "status": sheet.status, "portrait": portrait})
            brief["secret_numbers"] = sheet.secret_numbers
            text = json.dumps(brief, indent=2, ensure_ascii=False)
            yield self._path(f"characters/{role}", sheet.name, ".json"), f"{text}\n"

    def _maps(self) -> Iterator[dict[str, Any]]:
        pins = _by("map_id", self._all(Pin))
        for each in self._all(Map):
            yield _given(
                name=each.name,
                picture=self._picture(each.picture_id, each.name),
                audience=_audience(each),
                pins=[
                    _given(
                        x=pin.x,
                        y=pin.y,
                        label=pin.label,
                        article=self._name(pin.article_id),
                        secret=pin.is_secret,
                    )
                    for pin in pins[each.pk]
                ],
            )


def _rule_files(defined: Iterable[DefinitionEntry]) -> Iterator[File]:
    """A file for each section, or several where one would be too long to read back."""
    for section, entries in groupby(defined, lambda each: each.section):
        texts = [f"{section}:\n"]
        for each in entries:
            written = to_yaml([each.written()])
            if len(texts[-1]) + len(written) > MAX_YAML_CHARACTERS:
                texts.append(f"{section}:\n")
            texts[-1] += written
        for number, text in enumerate(texts, start=1):
            yield f"rules/{section}-{number}.yaml" if number > 1 else f"rules/{section}.yaml", text


def _table(table: RandomTable) -> dict[str, Any]:
    return _given(name=table.name, part=table.is_part, rows=table.lines())


def tables_reached(names: Iterable[str], tables: list[RandomTable]) -> list[RandomTable]:
    """These tables, and those that they roll on."""
    left, found, wanted = {key_of(each.name): each for each in tables}, [], list(names)
    while wanted:
        if table := left.pop(key_of(wanted.pop()), None):
            found.append(table)
            wanted += slots_in(table.rows)
    return found


def _given(**values: Any) -> dict[str, Any]:
    """Without what is empty. Zero is a value."""
    return {name: value for name, value in values.items() if value or (value == 0 and value is not False)}


def _audience(row: SecretRow) -> str:
    return "gm" if row.is_secret else ""


def _by(column: str, rows: Iterable[R]) -> defaultdict[Any, list[R]]:
    groups = defaultdict(list)
    for row in rows:
        groups[getattr(row, column)].append(row)
    return groups


def _stars(chart: StarChart) -> str:
    text = StringIO()
    table = csv.DictWriter(text, list(StarEntry.model_fields), lineterminator="\n")
    table.writeheader()
    table.writerows(chart.stars)
    return text.getvalue()
