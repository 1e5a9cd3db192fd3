"""The shape of a character as JSON. A level is a number, or a word of the campaign's ladder."""

from typing import Annotated, Any, Literal
from uuid import UUID

from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic_core import PydanticCustomError

from characters.limits import MAX_GEAR, MAX_OTHER_PARTS, MAX_QUANTITY, MAX_TRAITS
from characters.models.character import MAX_CAPACITY
from characters.models.gear import MAX_WEIGHT
from characters.models.note import MAX_TEXT
from characters.models.pool import MAX_AMOUNT
from rules.aspects import MAX_BOXES
from rules.ladder import MAX_LEVEL
from rules.sheets import SkillDifficulty, TraitKind

_LONGEST_LEVEL = 40


def _number_or_word(value: Any) -> Any:
    """One plain complaint, where a union would make one for each of its types."""
    if type(value) is int or (isinstance(value, str) and len(value) <= _LONGEST_LEVEL):
        return value
    raise PydanticCustomError("level", _("A level is a whole number, or a word of the ladder"))


def _item_or_name(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
Description = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Number = Annotated[int, Field(ge=-MAX_LEVEL, le=MAX_LEVEL)]
Level = Annotated[int | str, BeforeValidator(_number_or_word)]


class TraitDetails(BaseModel):
    """All that a trait has besides its name. `rules.sheets.Trait` explains the fields."""

    #: For a gift, fault or power that is rated.
    level: Level | None = None
    third: Literal[-1, 0, 1] = 0
    group: Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)] = ""
    description: Description = ""
    modifier: Number = 0
    applies_to: Phrase = ""
    odf: Number | None = None
    ddf: Number = 0
    weight: float = Field(default=1, ge=0, le=20)
    requires: list[Name] = Field(default=[], max_length=20)
    detection: bool = False
    hidden: bool = False


class NamedTrait(TraitDetails):
    name: Name


class GearItem(BaseModel):
    """`rules.sheets.Gear` explains the fields."""

    name: Name
    quantity: int = Field(default=1, ge=0, le=MAX_QUANTITY)
    description: Description = ""
    odf: Number | None = None
    ddf: Number = 0
    shield: int = Field(default=0, ge=0, le=3)
    skill: Phrase = ""
    ranged: bool = False
    powered: bool = False
    heavy_blunt: bool = False
    stuns: bool = False
    pierces_scale: Literal["", "halve", "ignore"] = ""
    covers: list[Name] = Field(default=[], max_length=30)
    wound_rating: int | None = Field(default=None, ge=0, le=5)
    made_for: Number | None = None
    tech: Number | None = None
    in_use: bool = True
    price: int | None = Field(default=None, ge=0, le=MAX_AMOUNT, description="Of one.")
    weight: float | None = Field(default=None, ge=0, le=MAX_WEIGHT, description="Of one.")
    hidden: bool = False


Levels = Annotated[dict[Name, Level], Field(max_length=MAX_TRAITS)]
Traits = Annotated[list[Name | NamedTrait], Field(max_length=MAX_TRAITS)]


class CharacterIn(BaseModel):
    """Only `name` is required. Other keys are ignored, so a reply can be posted again as it is."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    concept: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = ""
    scale: Number = Field(default=0, description="Mass Scale, with humans at 0.")
    strength_scale: Number | None = Field(default=None, description="Where it differs from `scale`.")
    speed_scale: Number = 0
    size: Annotated[str, StringConstraints(max_length=100)] = ""
    hidden: bool = False
    npc: bool | None = Field(default=None, description="What a GM posts is an NPC, unless this is false.")
    minor: bool = False
    thing: bool = Field(default=False, description="A ship, car, base or magic sword, rather than a person.")
    shared: bool = Field(default=False, description="A thing of the party's. So is any that a player posts.")
    capacity: int | None = Field(default=None, ge=0, le=MAX_CAPACITY, description="A thing's room for cargo.")
    secret_numbers: bool | None = Field(
        default=None,
        description="An NPC's traits, gear and pools are hidden from players, unless this is false.",
    )
    overall_level: Level | None = Field(default=None, description="An NPC's level in every unlisted trait.")
    notes: Text = ""
    gm_notes: Text = ""
    attributes: Levels = {}
    skills: Levels = {}
    passions: Levels = {}
    skill_difficulty: dict[Name, SkillDifficulty] = Field(default={}, max_length=MAX_TRAITS)
    gifts: Traits = []
    faults: Traits = []
    powers: Traits = []
    aspects: dict[Name, Annotated[int, Field(ge=1, le=MAX_BOXES)]] = Field(
        default={}, max_length=MAX_TRAITS, description="Each aspect's number of boxes."
    )
    details: dict[TraitKind, Annotated[dict[Name, TraitDetails], Field(max_length=MAX_TRAITS)]] = Field(
        default={}, description="More about a trait, by its kind and then its name."
    )
    gear: list[Annotated[GearItem, BeforeValidator(_item_or_name)]] = Field(default=[], max_length=MAX_GEAR)
    pools: dict[Name, Annotated[int, Field(ge=0, le=MAX_AMOUNT)]] = Field(
        default={}, max_length=MAX_OTHER_PARTS, description="Starting amounts. Only a GM's are heeded."
    )


class CharacterOut(BaseModel):
    """What the caller may see. A GM also gets `gm_notes`, and rules in use add keys such as `budget`."""

    model_config = ConfigDict(extra="allow")

    id: UUID
    name: str
    concept: str
    status: str
    scale: int
    hidden: bool
    npc: bool
    notes: str
    attributes: dict[str, int]
    skills: dict[str, int]
    passions: dict[str, int]
    skill_difficulty: dict[str, SkillDifficulty]
    gifts: list[str]
    faults: list[str]
    powers: list[str]
    aspects: dict[str, int]
    gear: list[dict[str, Any]]
    pools: dict[str, int]
    penalty: int
    conditions: list[str]
    wounds: list[str]
    owed: list[dict[str, Any]]
