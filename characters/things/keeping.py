"""Whose a thing is, inside an open journal entry."""

from collections.abc import Sequence
from typing import Any

from campaigns.journal import OpenEntry
from campaigns.models import Row
from characters.models import Character


def columns_for(keeper: Character | None, *, shared: bool = False) -> dict[str, Any]:
    return {
        "keeper": keeper,
        "is_shared": shared,
        "owner_id": keeper.owner_id if keeper else None,
        "borrower_id": keeper.borrower_id if keeper else None,
    }


def follow_keepers(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """Whoever comes to play a character, for good or for a session, has their things too."""
    keepers = [
        row
        for row in rows
        if isinstance(row, Character)
        and not row.is_thing
        and {"owner_id", "borrower_id"}.intersection(entry.replaced(row) or ())
    ]
    for keeper in keepers:
        for thing in Character.objects.including_archived().filter(keeper=keeper):
            entry.update(thing, **columns_for(keeper))
