"""A table as books print it: dice at its head, and beside each result the totals that give it."""

import csv
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from random import Random

from django.utils.translation import gettext as _

from rules.chance import D6, FUDGE_DIE
from rules.errors import Refused
from settings.tables.dice import D66, PATTERN, Dice, number

#: Beyond any total: the far end of "12+".
_OPEN = 10**15
_NUMBER = r"[-+−–]?[0-9]{1,6}"
_TOTALS = re.compile(
    rf"(?:(?P<below><=?|≤)|(?P<above>>=?|≥))? ?(?P<low>{_NUMBER})(?:"
    rf" ?(?:[-−–—]|to|\.\.\.?|…) ?(?P<high>{_NUMBER})|(?P<more>(?:, ?{_NUMBER}){{1,20}})"
    r"|(?P<up>\+| or (?:more|higher|better|above))|(?P<down>-| or (?:less|lower|worse|below)))?",
    re.IGNORECASE,
)
_ROW = re.compile(
    rf"(?P<totals>{_TOTALS.pattern})(?P<mark> ?[:=] ?|[.)] | [-–—] | )(?P<text>.+)", re.IGNORECASE
)
_RULE = re.compile(r"[|: \t]*-[-|: \t]*")
_BETWEEN_CELLS = re.compile(r"\t|(?<!\\)\|(?![^\[\]]{0,200}\]\])")
_ROLL = re.compile(r"(?:roll|dice|die)\b", re.IGNORECASE)
_CSV_HEAD = re.compile(
    rf'"?(?=\w)(?:roll|dice|die)? ?\(?(?:{PATTERN.pattern})?\)?"?(?P<delimiter>[,;])[^ ]',
    re.IGNORECASE,
)
#: What a note has around a table: the fences of a block of code, or a block id.
_AROUND = re.compile(r"```\w*|\^[\w-]+")
#: What a table that names no dice is rolled with, where its totals tell.
_USUAL = (Dice(4, FUDGE_DIE, "4dF"), Dice(2, D6, "2d6"), Dice(3, D6, "3d6"))


@dataclass(frozen=True, slots=True)
class Row:
    low: int
    high: int
    text: str


@dataclass(frozen=True, slots=True)
class Lookup:
    dice: Dice
    rows: Sequence[Row]

    def roll(self, generator: Random) -> str:
        total = self.dice.roll(generator)
        return next(row.text for row in self.rows if row.low <= total <= row.high)


def read(lines: Sequence[str]) -> Lookup | None:
    """None for a plain list, whose results may well begin with numbers: "1-3 wolves", "2-5 bears"."""
    lines = _with_tabs([line for line in lines if not _AROUND.fullmatch(line)])
    # A title may stand above the columns.
    columns = list(dropwhile(lambda line: not _BETWEEN_CELLS.search(line), lines))
    is_table = len(columns) > len(lines) / 2 and all(map(_BETWEEN_CELLS.search, columns))
    if is_table and (found := _from_columns(columns, title=" ".join(lines[: -len(columns)]))):
        return found
    return _from_lines(lines)


def _with_tabs(lines: list[str]) -> list[str]:
    """CSV is told from a list that has commas by its first cell, which is "Roll", or dice and no more."""
    if not (lines and (head := _CSV_HEAD.match(lines[0]))):
        return lines
    return ["\t".join(next(csv.reader([line], delimiter=head["delimiter"]))) for line in lines]


def _from_columns(lines: Sequence[str], *, title: str) -> Lookup | None:
    table = [cells for line in lines if not _RULE.fullmatch(line) and any(cells := _cells(line))]
    is_drawn = any(map(_RULE.fullmatch, lines))
    head = table.pop(0) if table and not _totals_in(table[0]) else []
    rolled = [at for at, name in enumerate(head) if PATTERN.search(name) or _ROLL.match(name)]
    if is_rolled := bool(rolled):
        at = rolled[0]
        head, *table = ([*cells[at : at + 1], *cells[:at], *cells[at + 1 :]] for cells in (head, *table))
    # In a plain list, a line without a bar is a result, and no title.
    if not table or len(lines) < 2 or (title and not (is_drawn or is_rolled or PATTERN.search(title))):
        return None
    if not (is_rolled or any(map(_totals_in, table))):
        rows = [Row(at, at, _result(cells, head)) for at, cells in enumerate(table, 1)]
        return _checked(rows, None) if is_drawn else None
    rows = []
    for cells in table:
        if not (totals := _totals_in(cells)):
            message = _("Start each row with its totals, such as 3, 1-5 or -4 to -2. “%(row)s” has none.")
            raise Refused(message % {"row": " | ".join(cells)[:60]})
        rows += _rows(totals, _result(cells[1:], head[1:]))
    return _checked(rows, PATTERN.search(" ".join([*head, title])))


def _from_lines(lines: Sequence[str]) -> Lookup | None:
    named = PATTERN.search(lines[0]) if lines and "{" not in lines[0] else None
    found = [_ROW.fullmatch(line) for line in (lines[1:] if named else lines)]
    if len(found) < 2 or not all(found):
        return None
    numbered = [each for each in found if each]
    rows = [row for each in numbered for row in _rows(each, each["text"].strip())]
    is_marked = all(each["mark"] != " " for each in numbered)
    has_ranges = any(row.low < row.high for row in rows)
    rises = all(one.high < other.low for one, other in pairwise(rows))
    if (named and (is_marked or has_ranges)) or (has_ranges and rises and rows[0].low <= 1 and len(rows) > 2):
        return _checked(rows, named)
    try:
        return _checked(rows, named) if named or is_marked or has_ranges else None
    except Refused:
        return None


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _BETWEEN_CELLS.split(line.strip("| \t"))]


def _totals_in(cells: list[str]) -> re.Match[str] | None:
    return _TOTALS.fullmatch(" ".join(cells[0].strip("*_`.").split())) if len(cells) > 1 else None


def _result(cells: list[str], head: list[str]) -> str:
    if not 1 < len(head) >= len(cells):
        return "; ".join(filter(None, cells))
    return "; ".join(
        f"{name}: {cell}" if name else cell for name, cell in zip(head, cells, strict=False) if cell
    )


def _rows(totals: re.Match[str], text: str) -> list[Row]:
    def value(written: str) -> int:
        return 10 ** len(written) if written in ("00", "000") else number(written)

    low = value(totals["low"])
    if totals["more"]:
        return [Row(each, each, text) for each in (low, *map(value, re.findall(_NUMBER, totals["more"])))]
    if totals["above"] or totals["up"]:
        return [Row(low + (totals["above"] == ">"), _OPEN, text)]
    if totals["below"] or totals["down"]:
        return [Row(-_OPEN, low - (totals["below"] == "<"), text)]
    if totals["low"] == "00" and totals["high"]:
        low = 0
    ends = (low, value(totals["high"]) if totals["high"] else low)
    return [Row(min(ends), max(ends), text)]


def _checked(rows: list[Row], named: re.Match[str] | None) -> Lookup:
    rows = sorted(rows, key=lambda row: row.low)
    for one, other in pairwise(rows):
        if other.low <= one.high:
            total = min(one.high, other.high)
            raise Refused(_("A roll of %(total)s has two results. Mend the ranges.") % {"total": total})
    dice = Dice.of(named) if named else _dice_for(rows)
    totals = dice.totals()
    gaps = [(one.high, other.low) for one, other in pairwise(rows) if other.low > one.high + 1]
    for below, above in [(-_OPEN, rows[0].low), *gaps, (rows[-1].high, _OPEN)]:
        if (at := bisect_right(totals, below)) < len(totals) and totals[at] < above:
            message = _("%(dice)s can roll %(total)s, which has no result. Add a row, or mend the ranges.")
            raise Refused(message % {"dice": dice.name, "total": totals[at]})
    return Lookup(dice, rows)


def _dice_for(rows: list[Row]) -> Dice:
    low, high = rows[0].low, rows[-1].high
    if low == -_OPEN or high == _OPEN:
        raise Refused(_("Say which dice to roll in the first line, such as 2d6 or 4dF."))
    if (low, high) == (11, 66) and not any(row.low <= 17 <= row.high for row in rows):
        return Dice(1, D66, "d66")
    usual = (dice for dice in _USUAL if (dice.totals()[0], dice.totals()[-1]) == (low, high))
    return next(usual, Dice(1, range(low, high + 1), f"d{high}" if low == 1 else f"{low}–{high}"))
