from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class CombatOptions(OptionGroup):
    group_title = _("Fights")
