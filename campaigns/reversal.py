"""Writing "before" values back, inside an open journal entry: for an undo, or for one part of an action."""

from collections.abc import Sequence

from campaigns import obstacles
from campaigns.changes import Change, restored
from campaigns.journal import OpenEntry
from campaigns.log.lines import load_rows
from campaigns.models import Row


def rows_of(changes: Sequence[Change]) -> dict[str, Row]:
    return load_rows((change["model"], change["id"]) for change in changes)


def is_possible(changes: Sequence[Change]) -> bool:
    rows = rows_of(changes)
    return all(change["id"] in rows for change in changes) and not obstacles.to_reversing(changes, rows)


def reverse(entry: OpenEntry, changes: Sequence[Change], rows: dict[str, Row]) -> None:
    for made in reversed(changes):
        row = rows[made["id"]]
        change = obstacles.as_counted(row, made)
        if (before := change["before"]) is None:
            entry.update(row, archived=True)
        else:
            entry.update(row, **restored(row, before) | obstacles.counted_back(row, change))
