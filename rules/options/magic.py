from typing import Annotated

from rules.options.base import Name, Option, OptionGroup
from rules.text import gettext_noop as _


def _any(rules: "MagicOptions") -> bool:
    return rules.shamanism or rules.curses or rules.tech_and_wizardry


class MagicOptions(OptionGroup):
    group_title = _("Magic")
    presets = {"science-fantasy": {"curses": True, "tech_and_wizardry": True}}

    shamanism: Annotated[
        bool, Option(_("Shamanism"), _("Shamans enter a trance, and cast by joining verbs to nouns."))
    ] = False
    curses: Annotated[
        bool, Option(_("Curses"), _("Spells are built from parts and paid for, and some of them cling."))
    ] = False
    tech_and_wizardry: Annotated[
        bool,
        Option(
            _("Tech and Wizardry"), _("Worlds, devices and people have levels of science and spellcraft.")
        ),
    ] = False
    magic_word: Annotated[
        Name, Option(_("Word for magical energy"), _("Every screen calls it this."), when=_any)
    ] = "magic"
