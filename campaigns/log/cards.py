"""Rows that the log draws, such as a roll's dice, in place of a line's text."""

from collections.abc import Callable
from typing import Any, NamedTuple

from campaigns.fragments import Fragment
from campaigns.models import Member, Row
from campaigns.registry import KeyedHook


class Card(NamedTuple):
    template: str
    #: What one viewer may know of a row, as plain values. Equal values are rendered once.
    present: Callable[[Member, Any], dict[str, Any]]


on_row_logged: KeyedHook[type[Row], Card] = KeyedHook()


def fragment_for(row: Row, member: Member) -> Fragment | None:
    card = on_row_logged.get(type(row))
    return Fragment(card.template, card.present(member, row)) if card else None
