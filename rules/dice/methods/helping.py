from rules.dice.parts import MAX_DICE, Die, Hand, Phase, Twist
from rules.errors import Refused
from rules.text import gettext as _
from rules.text import gettext_noop


class Drop(Twist):
    """Drop or keep the lowest or highest: "5dFdl1", "5dFkh4"."""

    pattern = r"[dk][lh][0-9]{0,2}"
    title = gettext_noop("Dropped dice")
    stage = Phase.DROP
    excludes = "drop"

    @property
    def count(self) -> int:
        return int(self.word[2:] or 1)

    def arrange(self, hand: Hand) -> Hand:
        kept = self.count if self.word[0] == "k" else len(hand) - self.count
        if not 1 <= kept <= len(hand):
            raise Refused(
                _("“%(word)s” doesn't fit %(dice)s dice: keep at least one, and no more than are thrown.")
                % {"word": self.word, "dice": len(hand)}
            )
        return hand

    def keep(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        kept = self.count if self.word[0] == "k" else len(faces) - self.count
        return faces[-kept:] if self.word[:2] in ("dl", "kh") else faces[:kept]


class Help(Twist):
    """Each helper adds a die to whatever is thrown, and the worst are dropped: "4dF help" is "5dFdl1"."""

    pattern = r"help(?:[1-9][0-9]?)?"
    title = gettext_noop("Helping dice")
    choices = {
        "help": gettext_noop("One more die, drop the lowest"),
        "help2": gettext_noop("Two more dice, drop the lowest two"),
        "help3": gettext_noop("Three more dice, drop the lowest three"),
    }
    stage = Phase.DROP
    excludes = "drop"

    @property
    def count(self) -> int:
        return int(self.word.removeprefix("help") or 1)

    def arrange(self, hand: Hand) -> Hand:
        if len(hand) + self.count > MAX_DICE:
            raise Refused(_("A roll can have %(most)s dice at most.") % {"most": MAX_DICE})
        return hand + (Die(),) * self.count

    def keep(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        return faces[self.count :]
