"""A character's wounds laid out for drawing: rows of boxes, with their words."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Box:
    #: Empty for a free box; otherwise "marked", or a word of the system's own for a special mark.
    mark: str = ""
    #: The number of the wound that fills it.
    wound: int | None = None
    #: The damage that tapping a free box deals, in a system that counts points.
    points: int = 0
    #: A smaller box, such as a scratch beside a wound.
    slight: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    boxes: tuple[Box, ...]
    #: What leads to this row, such as "3–4".
    reach: str = ""
    #: What it does to the character, such as "−1".
    effect: str = ""
    grade: int = 0
    location: str = ""
    #: The row decides the character's present state.
    current: bool = False
    #: It holds any number of wounds, so it always ends in one free box.
    endless: bool = False

    @property
    def is_marked(self) -> bool:
        return any(box.mark for box in self.boxes)


def span(lowest: int, next_lowest: int | None) -> str:
    if next_lowest is None:
        return f"{lowest}+"
    return f"{lowest}–{next_lowest - 1}" if next_lowest - lowest > 1 else str(lowest)
