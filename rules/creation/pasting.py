"""A pasted list, as people keep them: an entry to a line, from notes, a rulebook or a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules import money
from rules.creation import lists
from rules.errors import Refused
from rules.options.traits import DIFFICULTIES
from rules.text import gettext as _

_BULLET = re.compile(r"^(?:[-*•–]|[0-9]{1,3}[.)])\s+")
_HEADING = re.compile(r"#+\s*(.+)|([^:]+):")
#: What parts a name from the rest, and then the rest from each other.
_AFTER_NAME = re.compile(r"\s*[\t|;]\s*|:\s+|\s+[-–—]\s+|\s+(?=[+−-][0-9])(?![^(]*\))")
_BETWEEN = re.compile(r"[\t|;]")
_COMMA = re.compile(r",(?![0-9]{3}|[^(]*\))")
_BRACKETED = re.compile(r"(.+?)\s*\(([^()]*)\)")
_NUMBER = r"([+-]?[0-9]{1,4})"
_MODIFIER = re.compile(r"([+-][0-9]{1,4})(?:\s+(?:(?:on|to|for)\s+)?(.+))?", re.IGNORECASE)
_FACTORS = {
    "odf": re.compile(rf"(?:offen[cs]e|odf|damage):?\s*{_NUMBER}", re.IGNORECASE),
    "ddf": re.compile(rf"(?:defen[cs]e|ddf|armou?r):?\s*{_NUMBER}", re.IGNORECASE),
}
_PRICE = re.compile(r"(?:(?:price|cost):?\s*)?([0-9][0-9, ]*)", re.IGNORECASE)
_SKILL = re.compile(r"skill:?\s+(.+)", re.IGNORECASE)


def read(listing: str, text: str) -> list[lists.Row]:
    """A line that ends with a colon, or starts with #, heads a group."""
    rows, group = [], ""
    for number, raw in enumerate(text.replace("\ufeff", "").replace("**", "").splitlines(), 1):
        line = _BULLET.sub("", raw.strip())
        if heading := _HEADING.fullmatch(line):
            group = (heading[1] or heading[2]).strip(" :")
            continue
        try:
            for values in _entries(listing, line):
                rows.append(lists.read_row(listing, ({} if listing == "gear" else {"group": group}) | values))
        except Refused as refusal:
            raise Refused(_("Line %(number)s: %(reason)s") % {"number": number, "reason": refusal}) from None
    return rows


def _entries(listing: str, line: str) -> Iterator[dict[str, Any]]:
    name, *rest = _AFTER_NAME.split(line, maxsplit=1)
    if not rest:
        yield from (_named(listing, each.strip()) for each in _COMMA.split(name) if each.strip())
        return
    values, cells = _named(listing, name), _BETWEEN.split(rest[0])
    if listing == "gear":
        cells = [part for cell in cells for part in _COMMA.split(cell)]
    for cell in filter(None, map(str.strip, cells)):
        if found := _figure(listing, cell):
            values |= found
        elif listing == "gear":
            raise Refused(
                _("“%(words)s” isn't an offence, a defence, a price or a skill.") % {"words": cell[:40]}
            )
        elif listing == "skills":
            raise Refused(
                _("“%(words)s” isn't a difficulty. Put a group on a line of its own.") % {"words": cell[:40]}
            )
        else:
            values["description"] = f"{values['description']}; {cell}" if "description" in values else cell
    yield values


def _named(listing: str, name: str) -> dict[str, Any]:
    """Brackets that hold no figure are part of the name, as in "Lore (herbs)"."""
    match = _BRACKETED.fullmatch(name)
    found = match and _figure(listing, match[2].strip())
    return {"name": match[1], **found} if match and found else {"name": name}


def _figure(listing: str, cell: str) -> dict[str, Any]:
    cell = cell.replace("−", "-")
    if listing == "skills":
        words = {
            word.casefold(): key for key, label in DIFFICULTIES.items() for word in (key, label, _(label))
        }
        return {"difficulty": words[cell.casefold()]} if cell.casefold() in words else {}
    for field in ("odf", "ddf") if listing == "gear" else ("ddf",):
        if match := _FACTORS[field].fullmatch(cell):
            return {field: int(match[1])}
    if listing == "gear":
        return _of_gear(cell)
    if match := _MODIFIER.fullmatch(cell):
        return {"modifier": int(match[1]), "applies_to": match[2] or ""}
    return {"counts": cell.casefold()} if cell.casefold() in ("minor", "double") else {}


def _of_gear(cell: str) -> dict[str, Any]:
    if match := _PRICE.fullmatch(cell):
        with suppress(Refused):
            return {"price": money.read(match[1])}
    if match := _SKILL.fullmatch(cell):
        return {"skill": match[1]}
    return {cell.casefold(): True} if cell.casefold() in ("ranged", "powered", "stuns") else {}
