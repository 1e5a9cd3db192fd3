"""CSV and XLSX files as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import openpyxl

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import typed

MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELLS = 200_000
MAX_CELL = 10_000
MAX_UNPACKED = 20 * 2**20


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    #: All of one length, with no empty row or column.
    rows: list[list[str]]


def csv_grid(text: str, title: str, separators: str = ",;\t|") -> Grid:
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        text, separators = text[declared.end() :], declared[1]
    text = re.sub(r"(?m)^(?:```\w*|[|: ]*-[-|: ]*)$", "", text)
    try:
        best = max(separators, key=lambda separator: _regularity(islice(_rows(text, separator), 50)))
        strict = text.count('"') % 2 == 1 and best != "\t"
        return _grid(title, _rows(text, best, strict=strict))
    except csv.Error as error:
        raise Refused(
            _("The table can't be read (%s). Look for a quote that is never closed.") % error
        ) from None


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _regularity(rows: Iterable[list[str]]) -> tuple[int, int]:
    """The right separator gives the most rows of one width."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def xlsx_grids(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise Refused(_("The workbook unpacks to more than %s MB.") % (MAX_UNPACKED // 2**20))
            warnings.simplefilter("ignore")
            return _worksheets(data)
    except Refused:
        raise
    except Exception:  # openpyxl lets a damaged file raise nearly anything
        raise Refused(_("This is no whole XLSX workbook. Save it again as XLSX or CSV.")) from None


def _worksheets(data: bytes) -> list[Grid]:
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        for data_only in (True, False)
    )
    grids = []
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        # A stated size can be wrong in either direction.
        sheet.reset_dimensions()
        written.reset_dimensions()
        # A formula that was never calculated has no value, and must not pass for an empty cell.
        rows = (
            [_cell_text(formula if value is None else value) for value, formula in zip(*pair, strict=False)]
            for pair in zip(sheet.values, written.values, strict=False)
        )
        grids.append(_grid(sheet.title, rows))
    return grids


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _grid(title: str, rows: Iterable[Sequence[str]]) -> Grid:
    # Every limit is checked before any cell is tidied, which is the slow part.
    checked, filled = [], 0
    for number, row in enumerate(rows, 1):
        if number > MAX_ROWS or any(row[MAX_COLUMNS:]) or any(len(cell) > MAX_CELL for cell in row):
            raise Refused(
                _("Row %(row)s is past a limit: %(rows)s rows, %(columns)s columns, %(cell)s letters.")
                % {"row": number, "rows": MAX_ROWS, "columns": MAX_COLUMNS, "cell": MAX_CELL}
            )
        checked.append({at: cell for at, cell in enumerate(row) if cell})
        if (filled := filled + len(checked[-1])) > MAX_CELLS:
            raise Refused(_("A table can have up to %s filled cells. Split the file.") % f"{MAX_CELLS:,}")
    kept = []
    for found in checked:
        cells = {at: text for at, cell in found.items() if (text := _plain(cell))}
        if any(not re.fullmatch(r"[-=_: ]+", text) for text in cells.values()):
            kept.append(cells)
    used = sorted({at for cells in kept for at in cells})
    return Grid(title, [[cells.get(at, "") for at in used] for cells in kept])


def _plain(cell: str) -> str:
    """An apostrophe before a sign only tells a spreadsheet that the cell is no formula."""
    if cell.isascii() and cell.isalnum():
        return cell
    return re.sub(r"^'(?=[-+=@])|^\*\*|\*\*$", "", typed(cell).strip())
