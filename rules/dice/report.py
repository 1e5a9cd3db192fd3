"""Odds as text, for the command line."""

import json

from rules.dice.notation import parse_method
from rules.dice.odds import percent
from rules.errors import Refused
from rules.text import gettext as _

_BAR = 40


def odds_report(notation: str, *, as_json: bool = False) -> str:
    if not notation.strip():
        raise Refused(_("Name some dice, such as 4dF."))
    method = parse_method(notation)
    odds = method.odds().fractions()
    if as_json:
        return json.dumps({"odds": {total: f"{p.numerator}/{p.denominator}" for total, p in odds.items()}})
    likeliest = max(odds.values())
    width = max(len(str(chance)) for chance in odds.values())
    sign = "+" if method.dice.on_ladder else ""
    rows = [str(method)]
    for total, chance in odds.items():
        bar = "#" * round(_BAR * chance / likeliest)
        rows.append(f"{total:{sign}5d}  {chance!s:>{width}}  {percent(chance):>6}  {bar}".rstrip())
    return "\n".join(rows)
