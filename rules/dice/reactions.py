"""How an NPC takes to someone: a secret situational roll, read in three bands."""

from rules.text import gettext as _


def reaction(result: int) -> str:
    if result < 0:
        return _("Gives no help")
    return _("Helps, if it takes little effort") if result == 0 else _("Favourable")
