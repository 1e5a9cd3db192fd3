"""The ledger as CSV."""

import csv
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from play.possessions.queries import ShownLine

#: A spreadsheet runs a cell that begins with one of these.
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def write(file: Any, lines: Iterable[ShownLine]) -> None:
    # Without this mark, Excel reads the file in the computer's own encoding.
    file.write("\N{BYTE ORDER MARK}")
    table = csv.writer(file)
    table.writerow([_("Date"), _("Reason"), _("Amount"), _("Balance"), _("Pool"), _("Entered by")])
    for line in lines:
        row = [line.date, line.reason, line.amount, line.balance, line.pool, line.by]
        table.writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in row
        )
