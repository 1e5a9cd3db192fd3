from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.ladder import NUMBERS
from rules.options.base import AllOptions, Option, OptionGroup
from rules.text import gettext
from rules.text import gettext_noop as _

Tokens = Annotated[int, Field(ge=0, le=99)]


def _used(rules: ConflictOptions) -> bool:
    return rules.margin_conflicts


class ConflictOptions(OptionGroup):
    group_title = _("Margin conflicts")
    presets = {
        "margin": {
            "margin_conflicts": True,
            "ladder": NUMBERS,
            "attributes": ("Force", "Finesse", "Wits", "Will"),
            "skill_default": 0,
            "starting_level": 5,
            "attribute_caps": ({"level": 4, "count": 1}, {"level": 3, "count": 1}, {"level": 2, "count": 2}),
            "skill_caps": ({"level": 4, "count": 1}, {"level": 3, "count": 1}, {"level": 2, "count": 3}),
            "strength_trait": "Force",
            "capacity_trait": "Force",
            "infection_trait": "Force",
            "agility_trait": "Finesse",
            "perception_trait": "Wits",
            "willpower_trait": "Will",
            "advancement": "awards",
        }
    }

    margin_conflicts: Annotated[
        bool,
        Option(
            _("Margin conflicts"),
            _("Both sides state a goal and roll aptitude plus faculty; the margin decides the harm."),
        ),
    ] = False
    free_reactions: Annotated[
        bool,
        Option(
            _("Reacting is free"),
            _("Answering a conflict doesn't use up one's action for the round."),
            when=_used,
        ),
    ] = True
    starting_power_tokens: Annotated[
        Tokens,
        Option(_("Power tokens"), _("A new character has this many, to spend after a roll."), when=_used),
    ] = 5
    starting_passion_tokens: Annotated[
        Tokens,
        Option(_("Passion tokens"), _("A new character has this many, to spend before a roll."), when=_used),
    ] = 3
    starting_magic_tokens: Annotated[
        Tokens,
        Option(
            _("Magic tokens"), _("A new character has this many, to establish magical facts."), when=_used
        ),
    ] = 3
    magic_token_price: Annotated[
        Tokens, Option(_("Price of a magic token"), _("One costs this many power tokens."), when=_used)
    ] = 2
    aptitude_price: Annotated[
        Tokens,
        Option(_("Price of an aptitude"), _("Raising one by 1 costs this many power tokens."), when=_used),
    ] = 5
    scene_price: Annotated[
        Tokens, Option(_("Price of a scene"), _("Setting a scene costs this many power tokens."), when=_used)
    ] = 1
    influence_price: Annotated[
        Tokens,
        Option(_("Price of influence"), _("Sway over someone costs this many power tokens."), when=_used),
    ] = 2

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        if rules.margin_conflicts and rules.wounds != "margin":
            yield gettext("Margin conflicts deal margin wounds. Choose that wound system too.")
