"""The forms in which the game keeps its values in JSON columns."""

from typing import Annotated, Literal, NotRequired

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from campaigns.models import Invite
from rules import renames
from rules.clock import MAX_TIME
from rules.creation.kits import KitDefinition
from rules.dice.notation import parse_method
from rules.ladder import MAX_LEVEL
from rules.wounds.outcomes import Demand, Treatment
from rules.wounds.traces import Trace
from transfer.archive import layout


def _readable(dice: str) -> str:
    parse_method(dice)
    return dice


#: The one spelling that an import is sure to have replaced.
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")]
Number = Annotated[int, Field(ge=-(2**15), lt=2**15)]
Level = Annotated[int, Field(ge=-MAX_LEVEL, le=MAX_LEVEL)]
Time = Annotated[int, Field(ge=0, le=MAX_TIME)]
Measure = Annotated[float, Field(gt=0, le=1e9)]
Dice = Annotated[str, AfterValidator(_readable)]
Amounts = list[tuple[str, Number]]
Faces = list[
    tuple[Literal[-1, 0, 1], Literal["fudge", "green", "purple", "set", "unseen"], bool]
    | tuple[Number, Literal["number", "negative"], bool]
]


class Nothing(TypedDict):
    pass


class KitTaken(TypedDict):
    kit: KitDefinition
    traits: list[str]
    gear: list[str]


class Line(TypedDict):
    text: str
    about: list[tuple[str, Id]]
    readers: list[Id] | None
    card: bool
    folded: NotRequired[str]


def _about_a_campaign(line: Line) -> Line:
    labels = {renames.model_label(label) for label, _id in line["about"]} - {Invite._meta.label_lower, None}
    if not labels <= layout.tables().keys() or (line["card"] and not line["about"]):
        raise ValueError("a line must be about rows of a campaign")
    return line


Lines = list[Annotated[Line, AfterValidator(_about_a_campaign)]]


class Modifier(TypedDict):
    label: str
    amount: Number
    secret: bool


class RollStep(Modifier):
    part: Literal["trait", "listed", "dice", "later"]


class Opponent(TypedDict):
    character: Id | None
    trait: str
    level: Level | None
    name: str


class Event(TypedDict):
    at: Time
    text: str
    working: str


class Star(TypedDict):
    name: str
    designation: str
    x: float
    y: float
    z: float


class Size(TypedDict, total=False):
    mass_scale: Level
    strength_scale: Level
    speed_scale: Level
    size: str
    height: Measure | None


class TrueShape(TypedDict):
    build: Size
    set_aside: list[Id]
    dropped: list[Id]
    borrowed: list[Id]


class Blow(TypedDict):
    relative_degree: Number
    all_out: bool
    critical: bool
    result: Number
    stun: bool
    pulled_to: Number | None
    began_down: bool | None
    helpless: bool
    weapon: str
    extra: Amounts
    faces: list[Number]
    system: str


class Done(TypedDict):
    verdict: int
    trace: Trace
    stunned: bool


class Demanded(TypedDict):
    demand: Demand
    cause: Id | Literal[""]
    done: NotRequired[Done | None]


class Treated(TypedDict):
    patient: Id
    treatment: Treatment
    delay: Time
    at: NotRequired[Time]
    taken: NotRequired[int]
    done: NotRequired[Done | None]


class ProposedCurse(TypedDict):
    spell: str
    victims: list[Id]
    caster: NotRequired[Id]
    props: NotRequired[list[Number]]
    reduction: NotRequired[Number]
    ritual: NotRequired[Number]
    hidden: NotRequired[bool]
    modifier: NotRequired[Number]
    shape: NotRequired[Id]
    resumes: NotRequired[bool]
    ends_when: NotRequired[str]
    only_caster_breaks: NotRequired[bool]
    willpower: NotRequired[Number]


def holding(name: str, shape: object) -> object:
    """An object with just this key."""
    return TypedDict("Holding", {name: shape})  # type: ignore[operator]
