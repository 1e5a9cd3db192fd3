from rules.dice.parts import Phase, Twist, toward_zero
from rules.text import gettext_noop as _


class VirtualSigns(Twist):
    """Each sign moves a total of the opposite sign one step toward zero."""

    pattern = r"v(?:\+{1,4}|-{1,4})"
    title = _("Virtual signs")
    choices = {
        "v+": _("Virtual plus"),
        "v++": _("Two virtual pluses"),
        "v-": _("Virtual minus"),
        "v--": _("Two virtual minuses"),
    }
    stage = Phase.SIGN

    def adjust(self, total: int) -> int:
        return toward_zero(total, self.word.count("+" if total < 0 else "-"))


class CancellingSigns(Twist):
    """The stronger virtual sign: each cancels one opposite die, before the dice are totalled."""

    pattern = r"vd(?:\+{1,4}|-{1,4})"
    title = _("Virtual signs that cancel a die")
    stage = Phase.CANCEL

    def keep(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        minuses = min(self.word.count("+"), faces.count(-1))
        pluses = min(self.word.count("-"), faces.count(1))
        return faces[minuses : len(faces) - pluses]
