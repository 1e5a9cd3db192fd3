"""Rows that the log draws, such as a roll's dice, in place of a line's text."""

from collections.abc import Callable
from typing import Any, TypeVar

from campaigns.models import Member, Row
from campaigns.panels import Piece

R = TypeVar("R", bound=Row)
Presenter = Callable[[Member, R], dict[str, Any]]

_cards: dict[type[Row], tuple[str, Presenter]] = {}


def card(model: type[R], template: str) -> Callable[[Presenter[R]], Presenter[R]]:
    """Register what one viewer may know of a row, as plain values. Equal values are rendered once."""

    def register(present: Presenter[R]) -> Presenter[R]:
        _cards[model] = (template, present)
        return present

    return register


def piece_for(row: Row, member: Member) -> Piece | None:
    if type(row) not in _cards:
        return None
    template, present = _cards[type(row)]
    return Piece(template, present(member, row))
