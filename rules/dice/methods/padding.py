from rules.dice.parts import Phase, Twist, toward_zero
from rules.text import gettext_noop as _


class Padding(Twist):
    pattern = r"(?:alt)?padded"
    title = _("Padding")
    choices = {"padded": _("Padded"), "altpadded": _("Alternative padding")}
    stage = Phase.PAD

    def adjust(self, total: int) -> int:
        if self.word == "padded" or abs(total) > 2:
            return toward_zero(total)
        return 0 if abs(total) == 2 else total
