from typing import ClassVar

from rules.dice.parts import Die, Hand, Phase, Twist, swap_plain_dice
from rules.text import gettext_noop as _


class Coloured(Twist):
    stage = Phase.COLOUR
    die: ClassVar[Die]

    def arrange(self, hand: Hand) -> Hand:
        count = int(self.word.removeprefix(self.die.kind) or 1)
        return swap_plain_dice(hand, [self.die] * count, self.word)


class Green(Coloured):
    pattern = r"green(?:[1-9][0-9]?)?"
    title = _("Green dice")
    choices = {
        "green": _("One: a minus reads as blank"),
        "green2": _("Two green dice"),
        "green3": _("Three green dice"),
        "green4": _("Four green dice"),
    }
    die = Die(kind="green", floor=0)


class Purple(Coloured):
    pattern = r"purple(?:[1-9][0-9]?)?"
    title = _("Purple dice")
    choices = {
        "purple": _("One: blank, plus, plus"),
        "purple2": _("Two purple dice"),
        "purple3": _("Three purple dice"),
        "purple4": _("Four purple dice"),
    }
    die = Die((0, 1, 1), "purple")
