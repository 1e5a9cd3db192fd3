"""Where faces come from. Every rule that throws a die is handed one of these."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol

from rules.errors import Refused
from rules.text import gettext as _

FUDGE_DIE = (-1, 0, 1)
D6 = (1, 2, 3, 4, 5, 6)


class FaceSource(Protocol):
    def throw(self, die: Sequence[int]) -> int:
        """One of the die's faces."""


class RandomFaces:
    """Thrown by the machine: `SystemRandom` at the table, a seeded generator in a forecast."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator

    def throw(self, die: Sequence[int]) -> int:
        return self._generator.choice(die)


class GivenFaces:
    """Read off real dice, or set by a test."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def throw(self, die: Sequence[int]) -> int:
        if not self.left:
            raise Refused(_("This roll needs more dice than were typed in."))
        face = self.left.popleft()
        if face not in die:
            raise Refused(_("These dice have no face %(face)s.") % {"face": face})
        return face
