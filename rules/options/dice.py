from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class DiceOptions(OptionGroup):
    group_title = _("Dice and rolls")
