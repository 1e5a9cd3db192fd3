"""The party as a table: one character a row, one trait a column."""

import csv
import io
import re
from collections.abc import Sequence

from transfer.outlines import GEAR, Outline

_RATED = {"Attributes": "Attribute", "Skills": "Skill", "Passions": "Passion"}
_ORDER = ("Name", "Concept", "Scale", "Strength", "Speed", "Attribute:", "Skill:", "Passion:")


def party_csv(sheets: Sequence[Outline]) -> str:
    rows = [_row(sheet) for sheet in sheets]
    columns = sorted(dict.fromkeys(["Name", *(column for row in rows for column in row)]), key=_place)
    # Without the mark, Excel takes the file for the machine's own code page.
    text = io.StringIO()
    text.write("\ufeff")
    csv.writer(text).writerows(
        [map(_inert, columns), *([_inert(row.get(c, "")) for c in columns] for row in rows)]
    )
    return text.getvalue()


def _place(column: str) -> int:
    first = column.split()[0]
    return _ORDER.index(first) if first in _ORDER else len(_ORDER)


def _row(sheet: Outline) -> dict[str, str]:
    row = {"Name": sheet.name, "Concept": sheet.concept} | {k: v.removeprefix("+") for k, v in sheet.facts}
    for part in sheet.parts:
        if kind := _RATED.get(part.heading):
            for item in part.items:
                row[f"{kind}: {item.name}"] = (
                    f"{item.value} ({item.difficulty})" if item.difficulty else item.value
                )
        else:
            shape = "{} ({})" if part.heading == GEAR else "{}: {}"
            listed = [shape.format(item.name, item.value) if item.value else item.name for item in part.items]
            # A lone item with a comma in it would read as a list.
            row[part.heading] = "; ".join(listed) + (";" if "," in listed[0] and len(listed) == 1 else "")
    row["Pools"] = "; ".join(f"{name}: {amount}" for name, amount in sheet.pools.items())
    return row | ({"Notes": "; ".join(sheet.trait_figures)} if sheet.trait_figures else {})


def _inert(cell: str) -> str:
    """A spreadsheet runs a cell that starts with a sign. Some also split cells at semicolons."""
    cell = " ".join(cell.split())
    if cell.removeprefix("-").isdigit():
        return cell
    return re.sub(r"(^|; ?)(?=[-+=@＝＋－＠])", r"\1'", cell)
