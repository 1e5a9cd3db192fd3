from rules.chance import D6
from rules.dice.parts import Dice, Die, Hand
from rules.text import gettext_noop as _


class D6LessD6(Dice):
    """A wider stand-in for 4dF, from -5 to +5."""

    pattern = r"1? ?d ?6 ?- ?1? ?d ?6"
    title = _("One six-sided die less another")

    def __str__(self) -> str:
        return "d6-d6"

    def hand(self) -> Hand:
        return (Die(D6, "number"), Die(D6, "negative"))

    def tally(self, so_far: int, die: Die, face: int) -> int:
        return so_far - face if die.kind == "negative" else so_far + face
