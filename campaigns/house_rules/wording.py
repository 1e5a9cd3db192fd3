"""An option's value in plain words."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from campaigns.house_rules.specs import Shape, Spec
from rules.ladder import Ladder

#: A longer table is summed up by its number of rows.
_ROWS_IN_WORDS = 6


def in_words(spec: Spec, value: Any, ladder: Ladder) -> str:
    if value in (None, "", ()):
        return _("Not set") if spec.optional else _("None")
    match spec.shape:
        case Shape.SWITCH:
            return pgettext("a switch", "On") if value else pgettext("a switch", "Off")
        case Shape.LEVEL:
            return ladder.name(value)
        case Shape.CHOICE:
            return _(spec.choices[value])
        case Shape.NAMES:
            return ", ".join(value)
        case Shape.NUMBERS:
            return ", ".join(ladder.name(each) if spec.option.is_level else str(each) for each in value)
        case Shape.LADDER:
            return f"{', '.join(value.words)} ({value.lowest} … {value.highest:+d})"
        case Shape.TABLE if len(value) <= _ROWS_IN_WORDS and len(spec.columns) == 2:
            return ", ".join(" ".join(row) for row in cells(spec, value, ladder))
        case Shape.TABLE:
            return ngettext("%(n)s row", "%(n)s rows", len(value)) % {"n": len(value)}
    return str(value)


def cells(spec: Spec, rows: Any, ladder: Ladder) -> list[list[str]]:
    return [[_cell(column, getattr(row, column.name), ladder) for column in spec.columns] for row in rows]


def change_in_words(spec: Spec, old: Any, new: Any, *, ladders: tuple[Ladder, Ladder]) -> tuple[str, str]:
    """Before and after. Of a table, only the rows that differ."""
    if spec.shape is Shape.TABLE:
        gone, come = [row for row in old if row not in new], [row for row in new if row not in old]
        if (gone or come) and max(len(gone), len(come)) <= _ROWS_IN_WORDS:
            return _rows(spec, gone, ladders[0]), _rows(spec, come, ladders[1])
    before, after = in_words(spec, old, ladders[0]), in_words(spec, new, ladders[1])
    if spec.shape is Shape.LEVEL and before == after:
        return f"{before} ({old:+d})", f"{after} ({new:+d})"
    return before, (_("%(value)s, with changes") % {"value": after} if before == after else after)


def _rows(spec: Spec, rows: Any, ladder: Ladder) -> str:
    return "; ".join(_row(spec, row, ladder) for row in rows) or _("None")


def _row(spec: Spec, row: Any, ladder: Ladder) -> str:
    """The first cell, then each other that says something, under its column's name."""
    first, *others = spec.columns
    facts = []
    for column in others:
        value, title = getattr(row, column.name), _(column.option.title)
        if value is True:
            facts.append(title)
        elif value not in (None, "", ()) and value is not False and value != column.schema.get("default"):
            facts.append(f"{title} {in_words(column, value, ladder)}")
    name = _cell(first, getattr(row, first.name), ladder)
    return f"{name} ({', '.join(facts)})" if facts else name


def _cell(column: Spec, value: Any, ladder: Ladder) -> str:
    if value is None or value is False or value in ("", ()):
        return "–"
    return _("Yes") if value is True else in_words(column, value, ladder)
