"""Sums of money, which are whole numbers of the campaign's smallest coin."""

import re

from rules.errors import Refused
from rules.text import gettext as _

#: The most that can be held or owed. A browser and a spreadsheet still count this far exactly.
MAX_SUM = 999_999_999_999_999

_SUM = re.compile(r"([-+−–]?)\s*([0-9]{1,30}|[0-9]{1,3}(?:[,'’\s][0-9]{3}){1,10})")


def written(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def written_with_sign(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


def read(text: str) -> int:
    """A point is never taken for a separator: "1.500" is 1,500 to some people, and 1½ to others."""
    if not (found := _SUM.fullmatch(text.strip())):
        raise Refused(_("Type a whole number, such as 1,500 or -40."))
    size = int(re.sub("[^0-9]", "", found[2]))
    if size > MAX_SUM:
        raise Refused(_("A sum can be %(most)s at most.") % {"most": written(MAX_SUM)})
    return size if found[1] in ("", "+") else -size
