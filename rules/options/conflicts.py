from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class ConflictOptions(OptionGroup):
    group_title = _("Margin conflicts")
