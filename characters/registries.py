"""Where higher apps join in with sheets. Register in the app's `hooks.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from campaigns.journal import OpenEntry
from campaigns.models import Member
from campaigns.registry import Hook
from characters.models import Character
from rules.errors import Refused

#: Says why a member may not change a character's traits or Scale, if they may not.
before_traits_change: Hook[Callable[[Member, Character], str | None]] = Hook()
#: Adds keys to the JSON of many characters at once. Lists are joined.
on_characters_serialised: Hook[Callable[[Member, Sequence[Character]], Mapping[UUID, Mapping[str, Any]]]] = (
    Hook()
)
#: Is given each new or copied character, once its sheet is written.
after_character_made: Hook[Callable[[OpenEntry, Character], None]] = Hook()
#: Is given a character and its copies, for what else a copy should have.
after_character_copied: Hook[Callable[[OpenEntry, Character, Sequence[Character]], None]] = Hook()
#: Gives the ids of the characters who missed the latest session.
on_absentees_asked: Hook[Callable[[Member], Iterable[UUID]]] = Hook()


def why_locked(member: Member, character: Character) -> str:
    return next((reason for lock in before_traits_change if (reason := lock(member, character))), "")


def refuse_if_locked(member: Member, character: Character) -> None:
    if reason := why_locked(member, character):
        raise Refused(reason)
