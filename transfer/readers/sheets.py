"""Any file of characters: tell its format by its content, and hand it to that format's reader."""

import re
from pathlib import Path, PurePath
from typing import Any

from rules.errors import Refused
from rules.ladder import Ladder
from rules.ruleset import Ruleset
from rules.text import gettext as _
from transfer.readers import foundry
from transfer.readers.decoding import decode, storable
from transfer.readers.documents import documents, mapping, words
from transfer.readers.drafts import ParsedCharacter, Reading
from transfer.readers.filling import Filler
from transfer.readers.grids import Grid, csv_grid, xlsx_grids
from transfer.readers.own_json import read_character
from transfer.readers.spreadsheets import read_grid
from transfer.readers.stat_blocks.blocks import read_stat_blocks
from transfer.readers.vocabulary import NAME_LABEL

MAX_BYTES = 5 * 2**20

_JSON = re.compile(r'\s*(?:```\w*\s*)?(?=\{\s*["}/]|\[\s*[\[{\]])')
_OTHER_FORMATS = {b"%PDF": "PDF", b"{\\rtf": "RTF", b"\xd0\xcf\x11\xe0": "XLS or DOC"}


def read_sheet_file(path: Path) -> tuple[list[dict[str, Any]], list[str]]:
    """The characters as JSON values, on the standard ladder, and remarks about the file as a whole."""
    try:
        with path.open("rb") as file:
            reading = read_sheets(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise Refused(
            _("Can't read %(path)s: %(cause)s.") % {"path": path, "cause": error.strerror}
        ) from None
    return [draft.as_json() for draft in reading.drafts], reading.remarks


def read_sheets(data: bytes, filename: str = "", *, rules: Ruleset | None = None) -> Reading:
    if len(data) > MAX_BYTES:
        raise Refused(_("A file of characters can be up to %s MB.") % (MAX_BYTES // 2**20))
    for signature, name in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refused(_("%s files can't be read. Paste the text, or save it as XLSX or CSV.") % name)
    reading, filler, path = Reading(), Filler(rules or Ruleset()), PurePath(storable(filename))
    if data.startswith(b"PK\x03\x04"):
        _read_grids(xlsx_grids(data), filler, reading)
    else:
        _read_text(decode(data, reading.remarks), path, filler, reading)
    return _checked(reading, filler.rules.ladder)


def _read_text(text: str, path: PurePath, filler: Filler, reading: Reading) -> None:
    if not text.strip():
        raise Refused(_("There is nothing to read: the text is empty."))
    if (start := _JSON.match(text)) or path.suffix.lower() == ".json":
        _read_json(text[start.end() if start else 0 :].rstrip("`\n "), filler, reading)
    elif path.suffix.lower() in (".csv", ".tsv"):
        _read_grids([csv_grid(text, path.stem)], filler, reading)
    elif not (_starts_as_table(text) and read_grid(csv_grid(text, ""), filler, reading)):
        read_stat_blocks(text, filler, reading)


def _starts_as_table(text: str) -> bool:
    """Cells pasted from a spreadsheet have a header with a name column, and nothing but rows below it."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("```")]
    for at, line in enumerate(lines[:5]):
        for separator in "\t|;,":
            cells = [cell.strip(' "*').casefold() for cell in line.strip("|").split(separator)]
            if len(cells) > 2 and (any(map(NAME_LABEL.fullmatch, cells)) or {"type", "level"} <= set(cells)):
                below = lines[at + 1 :]
                return sum(separator in row for row in below) > 0.8 * len(below)
    return False


def _read_grids(grids: list[Grid], filler: Filler, reading: Reading) -> None:
    for grid in grids:
        if read_grid(grid, filler, reading) or not grid.rows:
            continue
        # No header: a character sheet laid out in cells.
        laid_out = Reading()
        text = "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in grid.rows)
        read_stat_blocks(text, filler, laid_out)
        if len(grid.rows) < 2 or not any(
            t.level is not None for draft in laid_out.drafts for t in draft.traits
        ):
            reading.remarks.append(_("“%s” has no header row with characters below it.") % grid.title)
            continue
        reading.remarks += laid_out.remarks
        for draft in laid_out.drafts:
            draft.name = draft.name or grid.title
            reading.start()
            reading.drafts[-1] = draft


def _read_json(text: str, filler: Filler, reading: Reading) -> None:
    for document in map(mapping, documents(text)):
        name, kind = words(document.get("name")), words(document.get("type"))
        if kind in foundry.ITEM_TYPES:
            message = _("“%(name)s” is a Foundry item (%(kind)s). Export the actor that holds it.")
            reading.remarks.append(message % {"name": name[:100], "kind": kind})
        elif foundry.is_foundry(document):
            foundry.read_actor(reading.start(), document, filler)
        elif {"name", "attributes", "skills"} & set(document):
            read_character(reading.start(), document, filler)
        elif len(reading.remarks) < 20:
            reading.remarks.append(_("A value in the JSON is no character: it has no “name”."))
    for draft in reading.drafts:
        # JSON states that it is a character, even with nothing but a name.
        draft.scale = draft.scale or 0


def _checked(reading: Reading, ladder: Ladder) -> Reading:
    if all(draft.is_blank for draft in reading.drafts):
        raise Refused(_nothing_found(reading, ladder))
    for draft in reading.drafts:
        if not draft.name:
            draft.name = _("Unnamed")
            draft.remark(_("No name was found."))
    return reading


def _nothing_found(reading: Reading, ladder: Ladder) -> str:
    first = next(iter(reading.drafts), ParsedCharacter())
    causes = [*reading.remarks[-1:], *first.remarks[:1]]
    if first.unread:
        causes.append(_("The first line not understood is “%s”.") % first.unread[0][:80])
    example = _("A trait looks like “Climbing: %s”.") % ladder.name(1)
    return " ".join([_("No character was found."), *(causes or [example])])
