from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class CreationOptions(OptionGroup):
    group_title = _("Character building")
