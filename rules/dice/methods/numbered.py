from rules.dice.parts import MAX_DICE, Dice, Die, Hand
from rules.errors import Refused
from rules.text import gettext as _
from rules.text import gettext_noop

MAX_SIDES = 100


class NumberedDice(Dice):
    """Ordinary dice, added up. "3d6 sum" keeps them from being read as a stand-in for 4dF."""

    pattern = r"[0-9]{0,6} ?d ?(?:[0-9]{1,6}|%)(?: ?sum)?"
    title = gettext_noop("Numbered dice")
    on_ladder = False

    def __str__(self) -> str:
        return self.word.replace("sum", " sum")

    def hand(self) -> Hand:
        number, _d, size = self.word.removesuffix("sum").partition("d")
        count, sides = int(number or 1), 100 if size == "%" else int(size)
        if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
            raise Refused(
                _("Throw 1 to %(dice)s dice, of 2 to %(sides)s sides.")
                % {"dice": MAX_DICE, "sides": MAX_SIDES}
            )
        return (Die(tuple(range(1, sides + 1)), "number"),) * count
