from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.options.base import AllOptions, Name, Option, OptionGroup
from rules.text import gettext
from rules.text import gettext_noop as _

MAX_SCALE = 99

Scale = Annotated[int, Field(ge=-MAX_SCALE, le=MAX_SCALE)]


class SizeKind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Annotated[Name, Option(_("Kind"), "")]
    scale: Annotated[Scale, Option(_("Scale"), "")]


_KINDS = {
    "insect": -30,
    "mouse": -20,
    "rat": -13,
    "cat": -7,
    "dog": -3,
    "human": 0,
    "bear": 3,
    "horse": 5,
    "elephant": 10,
    "dragon": 13,
    "whale": 17,
}


def _has_prices(rules: AllOptions) -> bool:
    return rules.creation != "subjective"


def _in_words(rules: "ScaleOptions") -> bool:
    return rules.sizes_in_words


class ScaleOptions(OptionGroup):
    group_title = _("Scale")
    presets = {"corebook": {"sizes_in_words": True, "scale_is_bought": False, "stamina": 10}}

    scale_zero: Annotated[
        Scale,
        Option(
            _("The campaign's zero"), _("Sheets count Scale from here: 0 among humans, -9 among rabbits.")
        ),
    ] = 0
    split_scale: Annotated[
        bool,
        Option(_("Mass, Strength and Speed Scale"), _("A sheet can have a different Scale for each.")),
    ] = False
    scale_is_bought: Annotated[
        bool,
        Option(
            _("Scale has a price"),
            _("In a new character, each step up costs an attribute level for Strength and a gift for Mass."),
            when=_has_prices,
        ),
    ] = True
    small_is_a_fault: Annotated[
        bool,
        Option(
            _("Being small is a fault"),
            _("Each step of Mass Scale below 0 is worth a fault."),
            when=lambda rules: _has_prices(rules) and rules.scale_is_bought,
        ),
    ] = False
    sizes_in_words: Annotated[
        bool,
        Option(_("Size in words"), _("Sheets say “large insect” or “small human” in place of a number.")),
    ] = False
    size_kinds: Annotated[
        tuple[SizeKind, ...],
        Field(min_length=1, max_length=60),
        Option(
            _("Kinds of creature"),
            _("Each kind has a Scale, with humans at 0. Tiny, small, large and huge add -4, -2, +2 and +4."),
            when=_in_words,
        ),
    ] = tuple(SizeKind(kind=kind, scale=scale) for kind, scale in _KINDS.items())
    size_cost: Annotated[
        Literal["height", "cube", "flat"],
        Option(
            _("What size costs"),
            _("Raising strength and spending stamina cost less for the small and more for the large."),
            choices={
                "height": _("In proportion to height"),
                "cube": _("By the cube of height"),
                "flat": _("The same for everyone"),
            },
            when=_in_words,
        ),
    ] = "height"
    stamina: Annotated[
        int,
        Field(ge=0, le=1000),
        Option(
            _("Stamina"), _("Each player character has this much to spend on effort, and the GM refills it.")
        ),
    ] = 0

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        if len({row.kind.casefold() for row in rules.size_kinds}) < len(rules.size_kinds):
            yield gettext("Each kind of creature can be listed only once.")
