"""What the files of a pack may say. `docs/world-packs.md` describes the same for people."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from campaigns.models import Accent
from campaigns.themes import THEMES
from characters.documents.schema import CharacterIn
from characters.models import Status
from play.possessions.models import MAX_GAP, MAX_PAYMENTS, MAX_REASON, Period
from rules.calendar import Calendar
from rules.money import MAX_SUM
from settings import limits
from settings.astronomy import Star
from settings.packs.definitions import DefinitionEntry
from settings.vocabulary import ArticleKind, Shape, Stance, checked_name, key_of


def _text(most: int, *, least: int = 0) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=least, max_length=most, pattern=r"^[^\x00]*$")


def _known_theme(key: str) -> str:
    if key and key not in THEMES:
        raise ValueError(_("Choose one of: %(themes)s.") % {"themes": ", ".join(THEMES)})
    return key


Name = Annotated[str, _text(limits.MAX_NAME, least=1)]
ArticleName = Annotated[Name, AfterValidator(checked_name)]
Label = Annotated[str, _text(limits.MAX_NAME)]
Line = Annotated[str, _text(limits.MAX_LINE)]
Tag = Annotated[str, _text(limits.MAX_TAG, least=1)]
Metres = Annotated[float, Field(ge=0.01, le=limits.MAX_METRES)]
Percent = Annotated[float, Field(ge=0, le=100)]
Parsecs = Annotated[float, Field(ge=-limits.MAX_PARSECS, le=limits.MAX_PARSECS)]
Seen = Literal["table", "gm"]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Travel(Part):
    #: The longest leg, in parsecs.
    reach: float = Field(gt=0, le=limits.MAX_REACH)
    #: Days to a light-year, for each kind of ship.
    ships: dict[Name, Annotated[float, Field(gt=0, le=1000)]] = Field(
        min_length=1, max_length=limits.MAX_SHIPS
    )
    #: The parsecs that a kind of ship can cover before it must resupply.
    ranges: dict[Name, Annotated[float, Field(gt=0, allow_inf_nan=False)]] = {}
    start: Label = ""

    @model_validator(mode="after")
    def _ranges_fit(self) -> Self:
        for name, parsecs in self.ranges.items():
            if name not in self.ships:
                raise ValueError(_("“%(name)s” has a range, but is not one of the ships.") % {"name": name})
            if parsecs < self.reach:
                raise ValueError(_("The range of “%(name)s” is less than the longest leg.") % {"name": name})
        return self


def _not_nothing(amount: int) -> int:
    if not amount:
        raise ValueError(_("The amount can't be 0."))
    return amount


class PaymentEntry(Part):
    """A payment that repeats. The GM is offered it in the stash, and starts it at will."""

    reason: Annotated[str, _text(MAX_REASON, least=1)]
    amount: Annotated[int, Field(ge=-MAX_SUM, le=MAX_SUM), AfterValidator(_not_nothing)]
    #: By default, the campaign's currency.
    pool: Annotated[str, _text(120)] = ""
    every: int = Field(1, ge=1, le=MAX_GAP)
    unit: Period = Period.MONTH


class Manifest(Part):
    format: Literal[1] = 1
    #: A rule pack joins whatever world a campaign has. Its `rules` are those that it can't do without.
    kind: Literal["world", "rules"] = "world"
    name: Name
    tagline: Line = ""
    credit: Line = ""
    #: What a GM should know before adding it.
    advice: Line = ""
    accent: Accent = Accent.EMBER
    theme: Annotated[str, AfterValidator(_known_theme)] = ""
    #: A picture's path in the pack.
    cover: Line = ""
    #: The scenario that makes this world ready to play.
    sample: Label = ""
    travel: Travel | None = None
    calendar: Calendar | None = None
    payments: tuple[PaymentEntry, ...] = Field((), max_length=MAX_PAYMENTS)
    rules: dict[str, Any] = {}


class Size(Part):
    height: Metres
    length: Metres
    shape: Shape = Shape.BEAR


class RelationEntry(Part):
    to: Name
    stance: Stance = Stance.NEUTRAL
    note: Line = ""
    secret: bool = False


Counted = dict[Name, Annotated[int, Field(ge=1, le=limits.MAX_PACK_OF_CREATURES)]]


class EncounterEntry(Part):
    name: Name
    foes: Counted = Field({}, max_length=limits.MAX_FOES)
    allies: Counted = Field({}, max_length=limits.MAX_FOES)


class PictureEntry(Part):
    file: Line
    caption: Line = ""
    secret: bool = False


class ArticleEntry(Part):
    name: ArticleName
    kind: ArticleKind = ArticleKind.NOTE
    audience: Seen = "table"
    tags: tuple[Tag, ...] = Field((), max_length=limits.MAX_TAGS)
    aliases: tuple[ArticleName, ...] = Field((), max_length=limits.MAX_TAGS)
    pictures: tuple[PictureEntry, ...] = Field((), max_length=limits.MAX_ARTICLE_PICTURES)
    sheet: Label = ""
    size: Size | None = None
    when: Label = ""
    order: int | None = Field(None, ge=-limits.MAX_ORDER, le=limits.MAX_ORDER)
    era: Label = ""
    star: Label = ""
    holder: Label = ""
    colour: str = Field("", pattern=r"^(#[0-9a-fA-F]{6})?$")
    relations: tuple[RelationEntry, ...] = Field((), max_length=limits.MAX_RELATIONS)
    encounters: tuple[EncounterEntry, ...] = Field((), max_length=limits.MAX_FOES)
    text: Annotated[str, _text(limits.MAX_ARTICLE_TEXT)] = ""


class TableEntry(Part):
    name: Name
    #: Only rolled from inside another table.
    part: bool = False
    rows: tuple[Annotated[str, _text(limits.MAX_TABLE_ROW, least=1)], ...] = Field(
        min_length=1, max_length=limits.MAX_TABLE_ROWS
    )


class PinEntry(Part):
    x: Percent
    y: Percent
    label: Label = ""
    article: Label = ""
    secret: bool = False


class MapEntry(Part):
    name: Name
    picture: Line
    audience: Seen = "table"
    pins: tuple[PinEntry, ...] = Field((), max_length=limits.MAX_PINS)


class StarEntry(Part):
    name: Name
    designation: Label = ""
    x: Parsecs
    y: Parsecs
    z: Parsecs

    def star(self) -> Star:
        return Star(self.name, (self.x, self.y, self.z), self.designation)


#: The folders under `characters/`: for players to claim, for the GM to play, and to spawn copies of.
Role = Literal["ready", "npcs", "bestiary"]


class PackSheet(CharacterIn):
    #: A ready character who is "away" waits until the GM brings them in.
    status: Status = Status.ACTIVE
    #: A picture's path in the pack.
    portrait: Line = ""


@dataclass(frozen=True)
class CharacterEntry:
    role: Role
    sheet: PackSheet

    @property
    def name(self) -> str:
        return self.sheet.name


@dataclass(frozen=True)
class Pack:
    manifest: Manifest
    articles: tuple[ArticleEntry, ...] = ()
    characters: tuple[CharacterEntry, ...] = ()
    tables: tuple[TableEntry, ...] = ()
    maps: tuple[MapEntry, ...] = ()
    stars: tuple[StarEntry, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)
    definitions: tuple[DefinitionEntry, ...] = ()
    #: It came with the server, so its pictures can be trusted.
    is_shipped: bool = field(default=False, compare=False)
    #: A digest of a shipped pack's files, which tells a campaign that its own edition is older.
    version: str = field(default="", compare=False)
    #: A shipped pack's, which unlike its name is the same in every language.
    folder: str = field(default="", compare=False)

    @property
    def key(self) -> str:
        """What all its editions have in common."""
        return self.folder or key_of(self.manifest.name)

    @property
    def is_rules(self) -> bool:
        return self.manifest.kind == "rules"
