from rules.options.base import OptionGroup
from rules.text import gettext_noop as _


class DamageOptions(OptionGroup):
    group_title = _("Damage")
