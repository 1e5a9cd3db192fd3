"""The vocabulary. These classes give a definition its form; `sense` says whether it means anything."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictBool,
    StringConstraints,
)

from rules.aspects import MAX_BOXES
from rules.sheets import Scope

MAX_COUNT = 100_000
MAX_MINUTES = 10 * 365 * 24 * 60
#: No level, modifier or margin in a definition lies further from zero.
MAX_STEP = 20
MAX_ROWS = 12
MAX_NAMES = 40
MAX_REROLLS = 10

MARGIN: Literal["margin"] = "margin"
ALL: Literal["all"] = "all"

_LINE = r"^[^\x00-\x1f]*$"
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=_LINE)]
OptionalName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80, pattern=_LINE)]
Names = Annotated[tuple[Name, ...], Field(max_length=MAX_NAMES)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
Level = Annotated[int, Field(strict=True, ge=-MAX_STEP, le=MAX_STEP)]
Count = Annotated[int, Field(strict=True, ge=-MAX_COUNT, le=MAX_COUNT)]
Positive = Annotated[int, Field(strict=True, ge=1, le=MAX_COUNT)]
Minutes = Annotated[int, Field(strict=True, ge=1, le=MAX_MINUTES)]


class Who(StrEnum):
    PLAYERS = "players"
    EVERYONE = "everyone"
    NPCS = "npcs"
    #: Nobody but the characters whom the GM ticks.
    CHOSEN = "chosen"
    #: One track that the player characters share.
    PARTY = "party"


class Pick(StrEnum):
    """Which of several traits a move rolls."""

    CHOICE = "choice"
    BEST = "best"
    LOWEST = "lowest"
    LOWEST_CHOSEN = "lowest_chosen"


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def stored(self) -> dict[str, Any]:
        """As JSON, without what is left at its default."""
        return self.model_dump(mode="json", exclude_defaults=True)


class Amount(Part):
    """A base, plus so many times a trait's level or a gift's count. A plain number is a base."""

    base: Count = 0
    trait: OptionalName = ""
    gift: OptionalName = ""
    times: Count = 1

    @property
    def is_plain(self) -> bool:
        return not (self.trait or self.gift)

    def brief(self) -> int | dict[str, Any]:
        return self.base if self.is_plain else self.stored()


AnyAmount = Annotated[
    Amount,
    BeforeValidator(
        lambda given: given if isinstance(given, dict | Amount) else {"base": given},
        json_schema_input_type=Amount | int,
    ),
    PlainSerializer(Amount.brief),
]


class Stage(Part):
    #: A value; on a track that drains a trait, the trait's current level.
    at: Count
    name: Name
    modifier: Level = 0
    #: The traits or moves that the modifier reaches; empty for every roll.
    traits: Names = ()
    stops_actions: StrictBool = False


class Rate(Part):
    """A negative amount wears the track down instead, as hunger does."""

    amount: Count | Literal["all"]
    minutes: Minutes | None = None
    per: Literal["scene", "session"] | None = None
    #: While time passes in this activity, this rate takes the place of the one that has none.
    activity: OptionalName = ""


class Definition(Part):
    name: Name
    text: Text = ""
    who: Who
    #: Only those who have one of these traits, gifts or powers.
    needs: Names = ()
    #: Only the GM knows of it.
    hidden: StrictBool = False


class TrackDefinition(Definition):
    who: Who = Who.PLAYERS
    max: AnyAmount | None = None
    #: In place of a maximum: the trait whose level it lowers, down to `floor`.
    drains: OptionalName = ""
    floor: Level = -4
    start: Count | None = None
    #: It starts empty and is worse the higher it stands, as Heat is.
    rising: StrictBool = False
    stages: Annotated[tuple[Stage, ...], Field(max_length=MAX_ROWS)] = ()
    recovery: Annotated[tuple[Rate, ...], Field(max_length=MAX_ROWS)] = ()


class MoveOption(Part):
    name: Name
    modifier: Level = 0
    #: Added to the move's own, which never falls below nothing.
    cost: Annotated[dict[Name, Count], Field(max_length=MAX_ROWS)] = {}
    #: Above 1, it takes a number at use, which multiplies its modifier and its cost.
    most: Annotated[int, Field(strict=True, ge=1, le=1000)] = 1
    #: Only one option of a group can be taken.
    group: OptionalName = ""


class QualifiedBy:
    """Marks a field of `Consequence` as a kind, and names the other fields that may go with it."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields


_EFFECTS_TERMS = ("modifier", "traits", "scope", "stops_actions", "minutes", "rounds", "until")


class Consequence(Part):
    """Exactly one kind is given. The other fields qualify it."""

    # Each has a module of its name in `play/moves/consequences/`.
    track: Annotated[OptionalName, QualifiedBy("on", "change", "times", "per")] = ""
    pool: Annotated[OptionalName, QualifiedBy("on", "change", "times", "per")] = ""
    effect: Annotated[OptionalName, QualifiedBy("on", *_EFFECTS_TERMS)] = ""
    #: The name of an effect to end.
    end: Annotated[OptionalName, QualifiedBy("on")] = ""
    #: Points that no armour stops.
    damage: Annotated[Positive | Literal["margin"] | None, QualifiedBy("on", "times", "per")] = None
    #: Levels off the worst wound.
    heal: Annotated[Positive | Literal["all"] | None, QualifiedBy("on")] = None
    #: The name of a move that must then be rolled.
    owe: Annotated[OptionalName, QualifiedBy("on")] = ""
    table: Annotated[OptionalName, QualifiedBy()] = ""

    on: Literal["user", "target"] = "user"
    change: Count | Literal["margin"] | None = None
    #: These two multiply a change or damage: by a number, and by the number given for an option.
    times: Count = 1
    per: OptionalName = ""

    modifier: Level = 0
    traits: Names = ()
    scope: Scope = Scope.ALL
    stops_actions: StrictBool = False
    minutes: Minutes | None = None
    rounds: Annotated[int, Field(strict=True, ge=1, le=1000)] | None = None
    until: Literal["roll", "fight", "scene", "session"] | None = None

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in QUALIFIERS if getattr(self, kind)]

    @property
    def kind(self) -> str:
        return next(iter(self.kinds), "")


#: Each kind of consequence, with the fields that may qualify it.
QUALIFIERS = {
    kind: mark.fields
    for kind, field in Consequence.model_fields.items()
    for mark in field.metadata
    if isinstance(mark, QualifiedBy)
}
MEASURES = ("margin", "result", "natural")


class OutcomeRow(Part):
    """Each measure gives the least that matches, and its `_max` the most."""

    margin: Level | None = None
    margin_max: Level | None = None
    result: Level | None = None
    result_max: Level | None = None
    natural: Level | None = None
    natural_max: Level | None = None
    #: It matches only when this option was taken.
    option: OptionalName = ""
    text: Text = ""
    do: Annotated[tuple[Consequence, ...], Field(max_length=MAX_ROWS)] = ()

    @property
    def bounds(self) -> dict[str, tuple[int | None, int | None]]:
        """Of the measures that it tests."""
        every = {name: (getattr(self, name), getattr(self, f"{name}_max")) for name in MEASURES}
        return {name: pair for name, pair in every.items() if pair != (None, None)}


class MoveDefinition(Definition):
    """With no `trait`, `traits`, `pick` or `level`, nothing is rolled."""

    who: Who = Who.EVERYONE
    trait: OptionalName = ""
    #: To pick among. With a `pick` and none listed, any on the sheet.
    traits: Names = ()
    pick: Pick | None = None
    #: Only someone with the trait on their sheet has the move, and a pick is among those that they have.
    no_default: StrictBool = False
    #: Rolled in place of the sheet's level.
    level: Level | None = None
    modifier: Level = 0
    #: The most that the level can come to, after every modifier.
    cap: Level | None = None
    difficulty: Level | None = None
    #: The difficulty is asked for at each use.
    ask_difficulty: StrictBool = False
    #: The target resists with the best of these.
    opposed: Names = ()
    cost: Annotated[dict[Name, Positive], Field(max_length=MAX_ROWS)] = {}
    options: Annotated[tuple[MoveOption, ...], Field(max_length=2 * MAX_ROWS)] = ()
    rerolls: AnyAmount | None = None
    #: Someone who can't act can still use it, as to wake.
    while_stopped: StrictBool = False
    #: It rolls nothing, and adds its `modifier` to another roll: in the roll panel, or the user's next.
    joins_roll: StrictBool = False
    #: It is used on one of the user's traits of this kind, and ticks so many of an aspect's boxes.
    about: Literal["aspect", "passion", "gift", "fault", "power"] | None = None
    boxes: Annotated[int, Field(strict=True, ge=0, le=MAX_BOXES)] = 0
    outcomes: Annotated[tuple[OutcomeRow, ...], Field(min_length=1, max_length=MAX_ROWS)]

    @property
    def is_rolled(self) -> bool:
        return bool(self.trait or self.traits or self.pick) or self.level is not None

    @property
    def picking(self) -> Pick | None:
        return self.pick or (Pick.CHOICE if self.traits else None)

    @property
    def asks_for_traits(self) -> bool:
        return self.picking in (Pick.CHOICE, Pick.LOWEST_CHOSEN)

    @property
    def consequences(self) -> list[Consequence]:
        return [each for row in self.outcomes for each in row.do]

    @property
    def takes_a_turn(self) -> bool:
        """In a fight, unless its user says otherwise."""
        return self.is_rolled or self.needs_target

    @property
    def asks_first(self) -> bool:
        """One tap can't use it: something has to be chosen, such as the stake that an outcome multiplies."""
        has_stake = any(each.per for each in self.consequences)
        return (
            self.needs_target or self.asks_for_traits or self.ask_difficulty or bool(self.about) or has_stake
        )

    @property
    def needs_target(self) -> bool:
        return bool(self.opposed) or any(each.on == "target" for each in self.consequences)
