from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class MagicOptions(OptionGroup):
    group_title = _("Magic")
