"""Two people edit one of the house rules' tables, and each keeps the rows and cells that they changed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

Row = dict[str, Any]


class RowEdit(NamedTuple):
    #: Empty for a row that is new.
    drawn: Row
    #: None for a row that is removed.
    typed: Row | None
    changed: list[str]


def merge_rows(stored: list[Row], edits: Iterable[RowEdit]) -> tuple[list[Row], list[tuple[int, str]]]:
    """The rows to store, and the place in `stored` and the column of each cell that both changed."""
    rows: dict[int, Row] = dict(enumerate(stored))
    unclaimed, added, clashes = dict(rows), [], []
    for drawn, typed, changed in edits:
        place = _place_of(drawn or typed or {}, unclaimed)
        if place is None:
            # Editing a row that someone else removed brings it back, so that no typing is lost.
            added += [typed] if typed and changed else []
            continue
        theirs = unclaimed.pop(place)
        if typed is None:
            del rows[place]
            continue
        clashes += [
            (place, name) for name in changed if theirs.get(name) not in (drawn.get(name), typed[name])
        ]
        rows[place] = theirs | {name: typed[name] for name in changed}
    return [*rows.values(), *added], clashes


def _place_of(row: Row, among: dict[int, Row]) -> int | None:
    """Rows have no ids, so one that has been changed is known by its first column, which names it."""
    same = (place for place, other in among.items() if other == row)
    first = next(iter(row), "")
    namesakes = (place for place, other in among.items() if other.get(first) == row.get(first))
    return next(same, next(namesakes, None))
