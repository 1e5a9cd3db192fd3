"""The dice of a random table. They give a bare number, so 3d6 is a sum here and never stands in for 4dF."""

import re
from dataclasses import dataclass
from random import Random
from typing import Self

from rules.chance import FUDGE_DIE

PATTERN = re.compile(
    r"\b(?P<count>[1-9][0-9]?)? ?d(?P<sides>f(?:ate|udge)?\b|%|[1-9][0-9]{0,3}(?![0-9]))"
    r"(?: ?(?P<shift>[-+−–] ?[0-9]{1,6})(?![0-9d]))?(?: ?[x×*] ?(?P<times>[1-9][0-9]{0,6}))?",
    re.IGNORECASE,
)
#: Two six-sided dice, read as tens and units.
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    faces: range | tuple[int, ...]
    name: str
    shift: int = 0
    times: int = 1

    @classmethod
    def of(cls, written: re.Match[str]) -> Self:
        sides = written["sides"].lower().replace("%", "100")
        faces = FUDGE_DIE if sides[0] == "f" else D66 if sides == "66" else range(1, int(sides) + 1)
        count = int(written["count"] or (4 if sides[0] == "f" else 1))
        return cls(
            count, faces, written[0].strip(), number(written["shift"] or "0"), int(written["times"] or 1)
        )

    def roll(self, generator: Random) -> int:
        return (sum(generator.choices(self.faces, k=self.count)) + self.shift) * self.times

    def totals(self) -> range | list[int]:
        if self.count == 1 and self.faces is D66:
            return [(face + self.shift) * self.times for face in self.faces]
        low, high = ((self.count * self.faces[end] + self.shift) * self.times for end in (0, -1))
        return range(low, high + 1, self.times)


def number(text: str) -> int:
    return int(re.sub("[−–—]", "-", text).replace(" ", ""))
