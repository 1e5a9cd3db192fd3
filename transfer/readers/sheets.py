"""Any file of characters: tell its format by its content, and hand it to that format's reader."""

import re
from pathlib import Path, PurePath
from typing import Any

from rules.errors import Refused
from rules.ladder import Ladder
from rules.ruleset import Ruleset
from rules.text import gettext as _
from transfer.readers import converting, fari, foundry
from transfer.readers.decoding import decode, storable
from transfer.readers.documents import documents, mapping, words
from transfer.readers.drafts import ParsedCharacter, Reading
from transfer.readers.filling import Filler
from transfer.readers.grids import Grid, csv_grid, xlsx_grids
from transfer.readers.own_json import read_character
from transfer.readers.pieces import Mends
from transfer.readers.spreadsheets import read_grid
from transfer.readers.stat_blocks.blocks import read_stat_blocks
from transfer.readers.totals import MAX_TOTALS, honour_total
from transfer.readers.vocabulary import NAME_LABEL

MAX_BYTES = 5 * 2**20

_JSON = re.compile(r'\s*(?:```\w*\s*)?(?=\{\s*["}/]|\[\s*[\[{\]])(?!\[\[\w)')
_OTHER_FORMATS = {
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": "XLS or DOC",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
_ZIP = b"PK\x03\x04"
_PICTURE = re.compile(r"!\[[^\]\n]*\]\(picture-[^)\n]*\)")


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
    """Only the characters that have something on their sheets."""
    reading = read_for_preview(*prepared(data, filename), rules=rules or Ruleset())
    require_character(reading, (rules or Ruleset()).ladder)
    for draft in reading.drafts:
        if draft.is_empty:
            reading.remarks.append(_("“%s” has no traits or gear, and is left out.") % draft.name[:100])
            for text in (*draft.unread, *draft.notes)[:20]:
                reading.pass_over(text)
    reading.drafts = [draft for draft in reading.drafts if not draft.is_empty]
    return reading


def prepared(data: bytes, filename: str) -> tuple[bytes, str]:
    """A document as text, so that it is converted only once. Other files as they are."""
    if len(data) > MAX_BYTES:
        raise Refused(_("A file of characters can be up to %s MB.") % (MAX_BYTES // 2**20))
    for signature, name in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refused(
                _("%s files can't be read. Paste the text, or save it as DOCX, XLSX or CSV.") % name
            )
    path = PurePath(storable(filename))
    if data.lstrip().startswith(b"%PDF"):
        text = converting.text_of_pdf(data)
    elif data.startswith(_ZIP) and (converting.is_word(data) or path.suffix.lower() == ".docx"):
        text = converting.markdown_of_word(data, as_lines=True).markdown
    elif data.startswith(_ZIP) or b"<" not in data:
        return data, str(path)
    elif converting.is_html(page := decode(data, [])) or path.suffix.lower() in (".html", ".htm"):
        text = converting.markdown_of_html(page, as_lines=True).markdown
    else:
        return data, str(path)
    return storable(_PICTURE.sub("", text)).encode("utf-8-sig"), f"{path.stem}.md" if path.stem else ""


def read_for_preview(data: bytes, filename: str, *, rules: Ruleset, mends: Mends | None = None) -> Reading:
    """Of a `prepared` file. An empty character stays, since mending may fill it."""
    mends = mends or Mends()
    reading, filler, path = Reading(), Filler(rules, mends.words), PurePath(filename)
    if data.startswith(_ZIP):
        _read_grids(xlsx_grids(data), filler, reading)
        if not reading.drafts:
            raise Refused(" ".join([_("No character was found in this workbook."), *reading.remarks[-1:]]))
    else:
        _read_text(decode(data, reading.remarks), path, filler, reading, mends)
    # An Obsidian note is named by its file.
    is_named_by_file = len(reading.drafts) == 1 and path.suffix.lower() == ".md"
    for draft in reading.drafts:
        for text in () if draft.is_empty else draft.totals[:MAX_TOTALS]:
            honour_total(draft, text, rules)
        if not draft.name:
            draft.name = path.stem if is_named_by_file else _("Unnamed")
            draft.remark(_("No name was found in the text.") if is_named_by_file else _("No name was found."))
    return reading


def require_character(reading: Reading, ladder: Ladder) -> None:
    if all(draft.is_empty for draft in reading.drafts):
        first = next(iter(reading.drafts), ParsedCharacter())
        causes = reading.remarks[-1:]
        if first.unread:
            causes += [*first.remarks[:1], _("The first line not understood is “%s”.") % first.unread[0][:80]]
        elif first.name and not reading.source:
            causes.append(_("“%s” has no traits or gear.") % first.name[:100])
        example = _("A trait looks like “Climbing: %s”.") % ladder.name(1)
        raise Refused(" ".join([_("No character was found."), *(causes or [example])]))


def _read_text(text: str, path: PurePath, filler: Filler, reading: Reading, mends: Mends) -> None:
    if not text.strip():
        raise Refused(_("There is nothing to read: the text is empty."))
    if (start := _JSON.match(text)) or path.suffix.lower() == ".json":
        _read_json(text[start.end() if start else 0 :].rstrip("`\n "), filler, reading)
    elif path.suffix.lower() in (".csv", ".tsv"):
        _read_grids([csv_grid(text, path.stem)], filler, reading)
    elif not (_is_one_table(text) and read_grid(csv_grid(text, ""), filler, reading)):
        read_stat_blocks(text, filler, reading, mends)


def _is_one_table(text: str) -> bool:
    """Cells pasted from a spreadsheet have a header with a name column, and nothing but rows below it."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("```")]
    if any(line.startswith("#") for line in lines) or sum("--" in line for line in lines) > 1:
        return False
    for at, line in enumerate(lines[:5]):
        for separator in "\t|;,":
            cells = [cell for each in line.split(separator) if (cell := each.strip(' "*').casefold())]
            is_header = any(map(NAME_LABEL.fullmatch, cells)) or {"type", "level"} <= set(cells)
            if len(cells) > 2 and is_header:
                below = lines[at + 1 :]
                return sum(separator in row for row in below) > 0.8 * len(below)
    return False


def _read_grids(grids: list[Grid], filler: Filler, reading: Reading) -> None:
    for grid in grids:
        if read_grid(grid, filler, reading) or not grid.rows:
            continue
        # No header: a character sheet laid out in cells.
        laid_out = Reading()
        read_stat_blocks("\n".join(map(_tabbed, grid.rows)), filler, laid_out)
        if len(grid.rows) < 2 or not any(
            t.level is not None for draft in laid_out.drafts for t in draft.traits
        ):
            reading.remarks.append(_("“%s” has no header row with characters below it.") % grid.title)
            continue
        reading.remarks += laid_out.remarks
        for draft in laid_out.drafts:
            draft.name, draft.pieces = draft.name or grid.title, []
            reading.start()
            reading.drafts[-1] = draft


def _tabbed(row: list[str]) -> str:
    return "\t".join(" ".join(cell.replace("\n", "<br>").split()) for cell in row)


def _read_json(text: str, filler: Filler, reading: Reading) -> None:
    for document in map(mapping, documents(text)):
        name, kind = words(document.get("name"))[:100], words(document.get("type"))
        if kind in foundry.ITEM_TYPES:
            message = _("“%(name)s” is a Foundry item (%(kind)s). Export the actor that holds it.")
            reading.remarks.append(message % {"name": name, "kind": kind})
        elif fari.is_fari(document):
            fari.read_character(reading.start(), document, filler)
        elif foundry.is_journal(document):
            reading.remarks.append(_("“%s” is a Foundry journal entry. Export an actor instead.") % name)
        elif foundry.is_foundry(document):
            foundry.read_actor(reading.start(), document, filler)
        elif {"name", "attributes", "skills"} & set(document):
            read_character(reading.start(), document, filler)
        elif len(reading.remarks) < 20:
            reading.remarks.append(_("A value in the JSON is no character: it has no “name”."))
