"""A fight's shortcuts for the dice of the NPCs whom the GM runs."""

from typing import NamedTuple

from rules.dice.method import NO_DICE, Method
from rules.dice.notation import parse_method

SHARED_DICE = parse_method("2dF")


class OwnDice(NamedTuple):
    #: None leaves it to the house rules.
    method: Method | None = None
    #: One throw of `SHARED_DICE` in each exchange is added to the result, and is never a critical.
    shares: bool = False


def dice_for(setting: str, *, is_the_gms: bool) -> OwnDice:
    """An NPC whom a player runs rolls as usual."""
    if is_the_gms and setting in ("unrolled", "shared"):
        return OwnDice(NO_DICE, shares=setting == "shared")
    return OwnDice()
