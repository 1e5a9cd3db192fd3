from string import ascii_lowercase

from rules.dice.parts import MAX_DICE, Dice, Die, Hand
from rules.errors import Refused
from rules.text import gettext as _
from rules.text import gettext_noop


class FudgeDice(Dice):
    pattern = r"[0-9]{0,6} ?d ?f(?:ate|udge)?|[0-9]{1,6}f"
    title = gettext_noop("Fudge dice")
    choices = {
        "4dF": gettext_noop("Four Fudge dice"),
        "6dF": gettext_noop("Six Fudge dice"),
        "5dF": gettext_noop("Five Fudge dice"),
        "3dF": gettext_noop("Three Fudge dice"),
        "2dF": gettext_noop("Two Fudge dice"),
        "1dF": gettext_noop("One Fudge die"),
        "0dF": gettext_noop("No dice"),
    }
    is_fudge_pool = True

    def __str__(self) -> str:
        return f"{self.count}dF"

    @property
    def count(self) -> int:
        """Bare, "dF" is one die, and "dFate" the game's usual four."""
        number = self.word.rstrip(ascii_lowercase)
        return int(number) if number else 1 if self.word == "df" else 4

    def hand(self) -> Hand:
        if self.count > MAX_DICE:
            raise Refused(_("A roll can have %(most)s dice at most.") % {"most": MAX_DICE})
        return (Die(),) * self.count
