"""A star as a plain value, which models, packs and the star map share."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Star:
    name: str
    #: In parsecs.
    position: tuple[float, float, float]
    #: Its number in a catalogue, such as "HIP 14632".
    designation: str = ""

    def distance(self, other: "Star") -> float:
        return math.dist(self.position, other.position)
