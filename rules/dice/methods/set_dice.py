from rules.dice.parts import Die, Hand, Phase, Twist, swap_plain_dice
from rules.text import gettext_noop as _

_FACES = {"+": 1, "0": 0, "-": -1}


class SetDice(Twist):
    pattern = r"set[-+0]{1,20}"
    title = _("Set dice")
    choices = {
        "set0": _("One die set blank"),
        "set00": _("Two dice set blank"),
        "set000": _("Three dice set blank"),
        "set+": _("One die set to plus"),
        "set++": _("Two dice set to plus"),
        "set+0": _("A plus and a blank"),
        "set-": _("One die set to minus"),
        "set--": _("Two dice set to minus"),
        "set-0": _("A minus and a blank"),
    }
    stage = Phase.SET

    def arrange(self, hand: Hand) -> Hand:
        placed = [Die((_FACES[sign],), "set") for sign in self.word.removeprefix("set")]
        return swap_plain_dice(hand, placed, self.word)
