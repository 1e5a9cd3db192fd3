"""Draws creatures to one scale, beside a human."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from settings.vocabulary import Shape

HUMAN_HEIGHT = 1.7
HUMAN_WIDTH = 0.55

#: Each fills a box of 100 by 100, facing left, and is stretched to the creature's height and length.
OUTLINES = {
    Shape.HUMAN: (
        "M50 0a17 6.5 0 1 0 .1 0M30 15Q10 16 8 24L0 52h12l13-25 2 25-5 48h20l8-44 8 44h20l-5-48 2-25 13 "
        "25h12L92 24Q90 16 70 15z"
    ),
    Shape.CAT: (
        "M0 24 3 12Q6 3 11 3l2-3 2 5Q24 1 32 3q18 8 34 3 10 0 14 14 4 32 13 32 4-1 5-12l2 2Q99 58 93 58 "
        "82 58 78 34l-1 24 4 16-1 26h-8l3-6v-16l-7-14-4 14 1 22h-8l3-6-2-20 2-18Q46 62 36 60l1 "
        "40h-8l3-6-3-28-4 34h-8l3-6 1-40Q16 42 12 38L4 38z"
    ),
    Shape.WOLF: (
        "M0 24 9 16Q12 9 16 9L19 0l3 11Q32 12 38 18q18 3 34 1 10 1 14 12 10 14 14 40Q88 62 83 42l-1 16 6 "
        "16-1 26h-7l2-5v-17l-9-14-2 14 2 22h-7l2-5-3-19 1-22Q54 62 44 63l1 37h-7l2-5-3-28-3 "
        "33h-7l2-5V58Q22 48 17 35L3 32z"
    ),
    Shape.BEAR: (
        "M0 36 6 26Q9 16 15 15l2-7 4 6Q30 0 42 0q14 6 30 5 24 2 27 32l-2 30 3 33H85l3-7-5-22-5 8 1 "
        "21H65l3-7-2-24Q56 73 48 70l1 30H35l3-7-2-18-4 25H18l4-8 1-34Q16 50 12 48L2 45z"
    ),
    Shape.ELEPHANT: (
        "M33 0q8 0 10 9 7-6 16 0 16 8 29 16 10 8 12 36l-3-8-1 47H86l-1-24-4 24H71l2-31Q66 73 60 "
        "71v29H50l-1-24-3 24H36l2-42-6-10-4 4Q28 76 23 88q-3 5-7 1l1-4q3 2 4-2 2-12 1-26Q12 66 4 58-3 48 "
        "3 34q-1 16 5 20 7 3 13-9Q21 4 33 0z"
    ),
    Shape.BISON: (
        "M0 56 4 36l5-8L6 16l7 9Q20 0 36 0q20 10 48 16 12 4 14 22l2 22-4-14-2 18 3 12-1 24h-6l1-22-7-12-3"
        " 14 1 20h-6l-2-36Q60 72 46 72l-1 28h-6l-2-22-5 22h-6V74L16 66 9 78 7 64z"
    ),
    Shape.DEER: (
        "M0 27 11 18 9 10 3 3 5 1l7 7V0h3v9l7-8 2 2-8 12 9-2-4 8Q26 36 36 39q24 3 48-1 12 0 16 8l-5 3-1 "
        "14 5 13-1 24h-4V79L84 65l-1 13 1 22h-4l-4-36Q60 68 46 66l-1 34h-4l-2-28-4 28h-4V63Q20 52 14 32L2"
        " 32z"
    ),
    Shape.SHELL: (
        "M0 66Q2 48 13 48 20 0 46 0q26 0 32 60 10 16 22 22l-1 6Q84 86 72 78l1 "
        "22H61V82H34v18H22l1-22-9-2L3 80z"
    ),
    Shape.SLOTH: (
        "M10 7Q20-1 32 0q12 2 16 14 24 14 30 52 6 22 22 31v3Q78 98 66 90l-2 10H22l4-5 10-2Q24 78 26 "
        "60l2-16-14 4L2 56l2-10-4 2 6-9 22-11-2-13L12 13z"
    ),
    Shape.BIRD: (
        "M0 24 12 16Q14 0 25 0q12 2 11 20l-3 18q24-8 46 4l21-10Q96 72 62 80v14l6 6H44l10-6V82Q14 82 14 "
        "56l6-26z"
    ),
}


@dataclass(frozen=True)
class Figure:
    name: str
    outline: str
    height: float
    length: float
    left: float = 0
    is_human: bool = False


@dataclass(frozen=True)
class LineUp:
    """In metres, with the ground at `height`."""

    figures: list[Figure]
    width: float
    height: float


def line_up(creatures: Iterable[tuple[str, str, float, float]]) -> LineUp:
    """A human, then each (name, shape, height, length)."""
    figures = [Figure(_("Human"), OUTLINES[Shape.HUMAN], HUMAN_HEIGHT, HUMAN_WIDTH, is_human=True)]
    for name, shape, height, length in creatures:
        left = figures[-1].left + figures[-1].length + 0.4
        figures.append(Figure(name, OUTLINES[Shape(shape or Shape.BEAR)], height, length, round(left, 2)))
    width = figures[-1].left + figures[-1].length
    return LineUp(figures, round(width, 2), max(figure.height for figure in figures))
