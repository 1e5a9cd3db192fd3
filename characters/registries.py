"""Where higher apps join in with sheets. Register in the app's `hooks.py`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from uuid import UUID

from campaigns.journal import Draft
from campaigns.models import Member
from characters.models import Character
from rules.errors import Refused

Lock = Callable[[Member, Character], str | None]
Extras = Callable[[Member, Sequence[Character]], Mapping[UUID, Mapping[str, Any]]]
Outfitter = Callable[[Draft, Character], None]

_locks: list[Lock] = []
extras: list[Extras] = []
outfitters: list[Outfitter] = []


def trait_lock(lock: Lock) -> Lock:
    """Register a function that says why a member may not change a character's traits or Scale."""
    _locks.append(lock)
    return lock


def json_extras(values_by_id: Extras) -> Extras:
    """Register a function that adds keys to the JSON of many characters at once. Lists are joined."""
    extras.append(values_by_id)
    return values_by_id


def outfitter(outfit: Outfitter) -> Outfitter:
    """Register a function that is given each new or copied character, once its sheet is written."""
    outfitters.append(outfit)
    return outfit


def why_locked(member: Member, character: Character) -> str:
    return next((reason for lock in _locks if (reason := lock(member, character))), "")


def refuse_if_locked(member: Member, character: Character) -> None:
    if reason := why_locked(member, character):
        raise Refused(reason)
