"""Whole sets of house rules under one name. Each option group says what a preset changes in it."""

from dataclasses import dataclass
from typing import Any

from rules.errors import Refused
from rules.ruleset import GROUPS, Ruleset
from rules.text import gettext as _
from rules.text import gettext_noop


@dataclass(frozen=True)
class Preset:
    title: str
    sentence: str


DEFAULT_PRESET = "classic"

PRESETS = {
    "classic": Preset(
        gettext_noop("Classic"), gettext_noop("The core rules, with experience feats after each session.")
    ),
    "five-point": Preset(
        gettext_noop("Five-Point"), gettext_noop("Quick characters: five points spread over skill groups.")
    ),
    "gritty": Preset(
        gettext_noop("Gritty"), gettext_noop("Every wound is its own trouble, and lands somewhere.")
    ),
    "corebook": Preset(
        gettext_noop("Corebook"), gettext_noop("Its own ladder, Grace, initiative points and body parts.")
    ),
    "margin": Preset(
        gettext_noop("Margin"), gettext_noop("Numbers for traits, stated goals, and tokens to spend.")
    ),
    "science-fantasy": Preset(
        gettext_noop("Science fantasy"), gettext_noop("Tech, Wizardry, Magic Points and curses.")
    ),
}


def preset_values(name: str) -> dict[str, Any]:
    if name not in PRESETS:
        raise Refused(
            _("There is no preset called “%(name)s”. Choose one of: %(presets)s.")
            % {"name": name[:40], "presets": ", ".join(PRESETS)}
        )
    return {option: value for group in GROUPS for option, value in group.presets.get(name, {}).items()}


def preset(name: str = DEFAULT_PRESET, /, **changes: Any) -> Ruleset:
    return Ruleset.of(preset_values(name) | changes)
