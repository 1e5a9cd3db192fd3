import math

from rules.dice.parts import Phase, Twist
from rules.text import gettext_noop as _


class Scaling(Twist):
    pattern = r"(?:halve|double)(?:neg|pos)"
    title = _("Halving and doubling")
    choices = {
        "halveneg": _("Negative totals halved"),
        "halvepos": _("Positive totals halved"),
        "doubleneg": _("Negative totals doubled"),
        "doublepos": _("Positive totals doubled"),
    }
    stage = Phase.SCALE

    @property
    def excludes(self) -> str:
        return self.word[-3:]

    def adjust(self, total: int) -> int:
        if (total < 0) != self.word.endswith("neg"):
            return total
        return total * 2 if self.word.startswith("double") else math.trunc(total / 2)
