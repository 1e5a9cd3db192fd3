from typing import Annotated

from rules.options.base import Option, OptionGroup
from rules.text import gettext_noop as _


class TalkOptions(OptionGroup):
    group_title = _("Table talk")

    player_whispers: Annotated[
        bool,
        Option(
            _("Whispers between players"),
            _("Players may whisper to each other, as well as to the GM. The GM can read every whisper."),
        ),
    ] = False
