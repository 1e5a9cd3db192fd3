from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class PointOptions(OptionGroup):
    group_title = _("Fudge points")
