from rules.chance import D6, FaceSource
from rules.dice.parts import Dice, Die, Face, Hand, Throw
from rules.text import gettext_noop as _

_DIRECTION = {1: -1, 6: 1}
_SIZE = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}


class NpcD6(Dice):
    """The GM's shortcut: a 1 is worse and a 6 better, and only then a second die says by how much."""

    pattern = r"npc ?d6"
    title = _("One six-sided die, for NPCs")
    choices = {"npcd6": _("One d6: worse on a 1, better on a 6")}
    start = ()

    def hand(self) -> Hand:
        return (Die(D6, "number"),) * 2

    def tally(self, so_far: tuple[int, ...], die: Die, face: int) -> tuple[int, ...]:
        return (*so_far, face)

    def total(self, tallied: tuple[int, ...]) -> int:
        return _DIRECTION.get(tallied[0], 0) * _SIZE[tallied[-1]]

    def throw(self, hand: Hand, source: FaceSource) -> Throw:
        first = source.throw(D6)
        values = (first, source.throw(D6)) if first in _DIRECTION else (first,)
        return Throw(self.total(values), tuple(Face(value, "number") for value in values))
