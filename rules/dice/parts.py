"""What a dice method is made of: one kind of `Dice`, and any number of `Twist`s on it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar

from rules.chance import FUDGE_DIE, FaceSource
from rules.dice.odds import Odds
from rules.errors import Refused
from rules.text import gettext as _

MAX_DICE = 20


@dataclass(frozen=True, slots=True)
class Die:
    faces: tuple[int, ...] = FUDGE_DIE
    #: How it is drawn: "fudge", "green", "purple", "set", "number" or "negative".
    kind: str = "fudge"
    #: A face below this is read as this.
    floor: int = -1

    @property
    def is_set(self) -> bool:
        return self.kind == "set"

    def throw(self, source: FaceSource) -> int:
        return self.faces[0] if self.is_set else max(source.throw(self.faces), self.floor)


@dataclass(frozen=True, slots=True)
class Face:
    value: int
    kind: str = "fudge"
    #: False for a die that was dropped or cancelled.
    counts: bool = True


@dataclass(frozen=True, slots=True)
class Throw:
    natural: int
    #: Empty when only the total of real dice is known.
    faces: tuple[Face, ...] = ()


Hand = tuple[Die, ...]
Tally = Callable[[Any, Die, int], Any]


@dataclass(frozen=True)
class Word:
    """A piece of notation, which knows how it is typed and how the roll panel offers it."""

    word: str

    #: Matches the word in any letter case.
    pattern: ClassVar[str]
    title: ClassVar[str]
    #: The forms that the roll panel offers, each with its label.
    choices: ClassVar[Mapping[str, str]] = {}


@dataclass(frozen=True)
class Dice(Word):
    """Dice are read one by one: `tally` folds each face into `start`, and `total` reads the outcome."""

    start: ClassVar[Any] = 0
    #: False for dice that give a bare number, not a step along the ladder.
    on_ladder: ClassVar[bool] = True
    is_fudge_pool: ClassVar[bool] = False
    is_open_ended: ClassVar[bool] = False

    def __str__(self) -> str:
        return self.word

    def hand(self) -> Hand:
        raise NotImplementedError

    def tally(self, so_far: Any, die: Die, face: int) -> Any:
        return so_far + face

    def total(self, tallied: Any) -> int:
        return int(tallied)

    def throw(self, hand: Hand, source: FaceSource) -> Throw:
        faces = tuple(Face(die.throw(source), die.kind) for die in hand)
        tallied = self.start
        for die, face in zip(hand, faces, strict=True):
            tallied = self.tally(tallied, die, face.value)
        return Throw(self.total(tallied), faces)

    def odds(self, hand: Hand, depth: int) -> Odds:
        """`depth` matters only to dice with no highest total: it says how far to count."""
        return count_ways(hand, self.start, self.tally, self.total)


class Phase(IntEnum):
    """The order of work."""

    SET = 1
    COLOUR = 2
    DROP = 3
    CANCEL = 4
    SCALE = 5
    PAD = 6
    SIGN = 7


@dataclass(frozen=True)
class Twist(Word):
    """Changes the dice before the throw, which of them count, or their total. Its stage says which."""

    stage: ClassVar[Phase]

    @property
    def label(self) -> str:
        return _(self.choices.get(self.word, self.title))

    @property
    def excludes(self) -> str:
        """Two twists with the same mark can't be used together."""
        return ""

    def arrange(self, hand: Hand) -> Hand:
        return hand

    def keep(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        """The faces that count, out of these, which are sorted."""
        return faces

    def adjust(self, total: int) -> int:
        return total


def swap_plain_dice(hand: Hand, new: Sequence[Die], word: str) -> Hand:
    plain = [place for place, die in enumerate(hand) if die.kind == "fudge"]
    if len(new) > len(plain):
        raise Refused(_("There are too few dice for “%(word)s”.") % {"word": word})
    swapped = dict(zip(plain, new, strict=False))
    return tuple(swapped.get(place, die) for place, die in enumerate(hand))


def count_ways(hand: Hand, start: Any, tally: Tally, total: Callable[[Any], int]) -> Odds:
    """Fold every face of every die at once. Throws that tally alike merge, which keeps this quick."""
    states = {start: 1}
    out_of = 1
    for die in hand:
        values = [max(face, die.floor) for face in die.faces]
        merged: dict[Any, int] = defaultdict(int)
        for state, ways in states.items():
            for value in values:
                merged[tally(state, die, value)] += ways
        states = merged
        out_of *= len(values)
    totals: Counter[int] = Counter()
    for state, ways in states.items():
        totals[total(state)] += ways
    return Odds(dict(totals), out_of)


def toward_zero(total: int, steps: int = 1) -> int:
    return max(total - steps, 0) if total > 0 else min(total + steps, 0)
