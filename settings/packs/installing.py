"""Copies a pack into a campaign, as one journal entry."""

from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign, Picture
from characters.documents.reading import create_character
from characters.models import Character
from settings.lore.writing import add_picture, audience_if, unsaved_article
from settings.models import Article, Foe, Map, Passage, Pin, RandomTable, Relation, StarChart, World
from settings.packs.format import ArticleEntry, EncounterEntry, Pack, PinEntry, RelationEntry, TableEntry
from settings.packs.merging import Merger
from settings.packs.reading import naming
from settings.vocabulary import key_of


def encode_pictures(pack: Pack) -> dict[str, pictures.Encoded]:
    """Slow, so call it before opening the journal."""
    # A picture with two uses gets the larger size.
    sides = {each.sheet.portrait: pictures.PORTRAIT_SIDE for each in pack.characters}
    sides |= {shown.file: pictures.ILLUSTRATION_SIDE for each in pack.articles for shown in each.pictures}
    sides[pack.manifest.cover] = pictures.ILLUSTRATION_SIDE
    sides |= {each.picture: pictures.MAP_SIDE for each in pack.maps}
    return {path: encode_picture(pack, path, side=sides[path]) for path in pack.pictures}


def encode_picture(pack: Pack, path: str, *, side: int) -> pictures.Encoded:
    with naming(path):
        ready = pictures.as_it_is(pack.pictures[path], side=side) if pack.is_shipped else None
        return ready or pictures.encode(BytesIO(pack.pictures[path]), side=side)


def sheets_held(campaign: Campaign, pack: Pack) -> dict[str, Character]:
    """An NPC can't be spawned, so it doesn't stand in for a bestiary entry of the same name."""
    creatures = {key_of(each.name) for each in pack.characters if each.role == "bestiary"}
    ready = {key_of(each.name) for each in pack.characters if each.role == "ready"}
    held = ((key_of(each.name), each) for each in Character.objects.filter(campaign=campaign))
    return {
        key: each
        for key, each in held
        if (each.owner_id is None or key in ready) and (each.is_template or key not in creatures)
    }


def table_columns(table: TableEntry) -> dict[str, Any]:
    return {"is_part": table.part, "rows": "\n".join(" ".join(row.split()) for row in table.rows)}


class Installer:
    """Whatever the campaign already has under the same name is kept, and the pack's is left out."""

    def __init__(self, entry: OpenEntry, pack: Pack, encoded: Mapping[str, pictures.Encoded]) -> None:
        self.entry, self.pack, self.encoded = entry, pack, encoded
        self.here = {"campaign": entry.campaign}
        self.articles = {each.folded: each for each in Article.objects.filter(owner=None, **self.here)}
        self.sheets = sheets_held(entry.campaign, pack)
        self.merger = Merger(entry.campaign, pack)
        self.stars = {key_of(each.name): each.name for each in pack.stars}
        self.new = [each for each in pack.articles if key_of(each.name) not in self.articles]

    def install(self) -> World:
        self.add_contents()
        return self.world()

    def world(self) -> World:
        """With the pack's name for it, if the campaign has none."""
        manifest = self.pack.manifest
        return World.objects.filter(**self.here).first() or self.entry.create(
            World, name=manifest.name, tagline=manifest.tagline, credit=manifest.credit
        )

    def dress(self) -> None:
        """Give the campaign as much of a look as the pack names."""
        manifest, campaign = self.pack.manifest, self.entry.campaign
        self.entry.update(campaign, accent=manifest.accent.value, theme=manifest.theme or campaign.theme)
        if manifest.cover:
            pictures.store_cover(self.entry, self.encoded[manifest.cover])

    def add_contents(self) -> None:
        self._announce()
        self.add_new()

    def add_new(self) -> None:
        self.merger.write_rules(self.entry)
        self._add_characters()
        self._add_articles()
        made = [(self.articles[key_of(each.name)], each) for each in self.new]
        self.entry.create_all(row for one, each in made for row in self.relations(one, each.relations))
        self.entry.create_all(row for one, each in made for row in self.foes(one, each.encounters))
        self._add_tables()
        self._add_maps()
        self._add_stars()
        self._add_calendar()
        self.merger.write_definitions(self.entry, self.sheets)

    def article(self, name: str) -> Article | None:
        """None too for one that the GM has removed since an earlier edition."""
        return self.articles.get(key_of(name))

    def picture(self, path: str) -> Picture | None:
        return pictures.store(self.entry, self.encoded[path]) if path else None

    def _announce(self) -> None:
        manifest = self.pack.manifest
        if self.pack.is_rules:
            told = _("The rule pack %(pack)s is added.") % {"pack": manifest.name}
            self.entry.describe(f"{told} {manifest.credit}".strip(), audience=Audience.GM)
            return
        told = _("%(world)s arrives. New articles: %(new)s. Left out, since their names are taken: %(kept)s.")
        kept = len(self.pack.articles) - len(self.new)
        counts = {"world": manifest.name, "new": len(self.new), "kept": kept}
        told = told if kept else _("The world of %(world)s arrives.")
        self.entry.describe(told % counts, audience=Audience.GM)
        # A campaign that took in two worlds has one star map, so its own pack can name stars that it lacks.
        if astray := [each.name for each in self.new if each.star and key_of(each.star) not in self.stars]:
            told = _("These name a star that is not in stars.csv, and now have none: %(places)s.")
            self.entry.describe(told % {"places": ", ".join(astray)}, audience=Audience.GM)

    def _add_characters(self) -> None:
        for each in (each for each in self.pack.characters if key_of(each.name) not in self.sheets):
            roles: dict[str, Any] = {"is_npc": each.role != "ready", "is_template": each.role == "bestiary"}
            roles["status"] = each.sheet.status.value
            roles["portrait"] = self.picture(each.sheet.portrait)
            if each.role == "bestiary":
                roles["audience"] = Audience.GM
            with naming(each.name):
                self.sheets[key_of(each.name)] = create_character(self.entry, each.sheet, **roles)

    def _add_articles(self) -> None:
        passages: list[Passage] = []
        for each in self.new:
            with naming(each.name):
                self.articles[key_of(each.name)], own = self._unsaved(each)
            passages += own
        made = [(self.articles[key_of(each.name)], each) for each in self.new]
        for article, each in made:
            article.holder = self.article(each.holder)
        self.entry.create_all(article for article, _each in made)
        self.entry.create_all(passages)
        for article, each in made:
            for shown in each.pictures:
                picture = self.encoded[shown.file]
                add_picture(self.entry, article, picture, caption=shown.caption, secret=shown.secret)

    def _unsaved(self, each: ArticleEntry) -> tuple[Article, list[Passage]]:
        plain = {"name", "text", "kind", "audience", "tags", "aliases", "when", "order", "era", "colour"}
        return unsaved_article(
            **each.model_dump(mode="json", include=plain),
            **(each.size.model_dump(mode="json") if each.size else {}),
            sheet=self.sheets.get(key_of(each.sheet)),
            star=self.stars.get(key_of(each.star), ""),
        )

    def relations(self, source: Article, listed: Iterable[RelationEntry]) -> Iterator[Relation]:
        for relation in listed:
            if target := self.article(relation.to):
                yield Relation(
                    source=source,
                    target=target,
                    stance=relation.stance.value,
                    note=relation.note,
                    audience=audience_if(relation.secret),
                )

    def foes(self, scenario: Article, listed: Iterable[EncounterEntry]) -> Iterator[Foe]:
        for encounter in listed:
            for name, count in (encounter.foes | encounter.allies).items():
                if template := self.sheets.get(key_of(name)):
                    yield Foe(
                        scenario=scenario,
                        encounter=encounter.name,
                        template=template,
                        count=count,
                        is_ally=name in encounter.allies,
                    )

    def pins(self, on: Map, listed: Iterable[PinEntry]) -> Iterator[Pin]:
        for pin in listed:
            if (article := self.article(pin.article)) or not pin.article:
                place = pin.model_dump(include={"x", "y", "label"})
                yield Pin(map=on, article=article, audience=audience_if(pin.secret), **place)

    def _add_tables(self) -> None:
        taken = {key_of(each.name) for each in RandomTable.objects.filter(**self.here)}
        self.entry.create_all(
            RandomTable(name=each.name, **table_columns(each))
            for each in self.pack.tables
            if key_of(each.name) not in taken
        )

    def _add_maps(self) -> None:
        taken = {key_of(each.name) for each in Map.objects.filter(**self.here)}
        for each in (each for each in self.pack.maps if key_of(each.name) not in taken):
            picture = self.picture(each.picture)
            made = self.entry.create(Map, name=each.name, picture=picture, audience=each.audience)
            self.entry.create_all(self.pins(made, each.pins))

    def _add_stars(self) -> None:
        travel = self.pack.manifest.travel
        if travel and not StarChart.objects.filter(**self.here).exists():
            self.entry.create(
                StarChart,
                stars=[star.model_dump() for star in self.pack.stars],
                reach=travel.reach,
                ships=StarChart.ships_from(travel.ships, travel.ranges),
                party_at=self.stars.get(key_of(travel.start), self.pack.stars[0].name),
            )

    def _add_calendar(self) -> None:
        campaign, calendar = self.entry.campaign, self.pack.manifest.calendar
        if calendar and not campaign.calendar:
            self.entry.update(campaign, calendar=calendar.model_dump(mode="json"))
