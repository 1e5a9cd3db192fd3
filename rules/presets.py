"""Whole sets of house rules under one name. Each option group says what a preset changes in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules.errors import Refused
from rules.ladder import Ladder
from rules.localising import BODY_PART, SIZE, localised
from rules.ruleset import GROUPS, Ruleset
from rules.text import gettext as _
from rules.text import gettext_noop, language, pgettext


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
    return dict(_values_in(language(), name))


@lru_cache(maxsize=64)
def _values_in(_language: str, name: str) -> dict[str, Any]:
    changes = {option: value for group in GROUPS for option, value in group.presets.get(name, {}).items()}
    english = Ruleset.of(changes).stored()
    return changes | {
        option: value for option, value in local_rules(english).items() if value != english[option]
    }


def local_rules(english: Mapping[str, Any]) -> dict[str, Any]:
    """House rules, as they are stored, with their words and their traits' names in the table's language."""
    values = localised(dict(english), only_traits=True)
    if "ladder" in values:
        values["ladder"] = Ladder.model_validate(values["ladder"]).localised().model_dump(mode="json")
    for row in values.get("custom_track", ()):
        row["name"] = _(row["name"])
    for row in values.get("locations", ()):
        row["name"] = pgettext(BODY_PART, row["name"])
    for row in values.get("size_kinds", ()):
        row["kind"] = pgettext(SIZE, row["kind"])
    return values


def preset(name: str = DEFAULT_PRESET, /, **changes: Any) -> Ruleset:
    return Ruleset.of(preset_values(name) | changes)
