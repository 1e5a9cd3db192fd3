"""Where a new character stands, in a form that every method shares."""

from dataclasses import dataclass
from enum import StrEnum

from rules.explained import Step


class Topic(StrEnum):
    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    GIFTS = "gifts"


class Choice(StrEnum):
    """What a method asks of a player, besides traits and levels."""

    #: Points in skill groups, and a group for each skill.
    GROUPS = "groups"
    #: Whether a skill is a broad group or a whole field.
    BREADTH = "breadth"
    #: Whether a gift or fault is minor, or counts double.
    WEIGHT = "weight"
    FUDGE_POINTS = "fudge_points"


@dataclass(frozen=True, slots=True)
class Table:
    """For the players' reference."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Line:
    topic: Topic
    label: str
    #: "3 left", "1 of 2".
    figure: str
    #: The working behind the figure.
    steps: tuple[Step, ...] = ()
    note: str = ""
    warning: str = ""
    #: It limits levels, rather than what is spent.
    is_cap: bool = False


@dataclass(frozen=True, slots=True)
class Budget:
    headline: str
    lines: tuple[Line, ...]
    #: What is left to spend, where the method has one currency. It may be negative.
    balance: int | None = None
    #: How the lines add up to the headline.
    steps: tuple[Step, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def problems(self) -> tuple[str, ...]:
        return (*self.warnings, *(line.warning for line in self.lines if line.warning))
