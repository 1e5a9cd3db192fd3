from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class WoundOptions(OptionGroup):
    group_title = _("Wounds and healing")
