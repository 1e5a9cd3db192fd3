from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class ExperienceOptions(OptionGroup):
    group_title = _("Experience points")
