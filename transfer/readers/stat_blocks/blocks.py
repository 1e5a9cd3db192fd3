"""Read a text of stat blocks: lay it out in lines, cut it into characters, and give each piece a fate."""

import re

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import typed
from transfer.readers.drafts import ParsedCharacter, Reading
from transfer.readers.excerpts import Excerpt, places, without
from transfer.readers.filling import Filler
from transfer.readers.pieces import Mends, Piece, Role
from transfer.readers.stat_blocks.cutting import Block, blocks_of
from transfer.readers.stat_blocks.layout import lines_of
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.names import could_be_name, is_page_title
from transfer.readers.stat_blocks.placing import place_all
from transfer.readers.stat_blocks.sorting import Sorter

MAX_TEXT = 300_000
MAX_LINE = 10_000
MAX_LINES = 10_000
#: Reading costs by the phrase, and a text of one-letter phrases holds ten times as many as real sheets do.
MAX_PHRASES = 30_000

_PHRASE = re.compile(r"\w(?:[^,;:.|/•()\s]| (?! ))*")


def read_stat_blocks(text: str, filler: Filler, reading: Reading, mends: Mends | None = None) -> None:
    mends = mends or Mends()
    reading.source = _checked(text)
    blocks = blocks_of(lines_of(Excerpt(reading.source), filler.levels), filler, mends.cuts)
    for block, draft in [(block, reading.start()) for block in blocks]:
        _read(block, draft, filler, mends)
    for line in blocks[0].lines if blocks and blocks[0].name else ():
        if line is blocks[0].name:
            break
        if is_page_title(line.text) and line.is_title and could_be_name(line.text, filler):
            reading.remarks.append(_("“%s” is taken for a title, and kept in the notes.") % line.text[:80])


def read_more(text: str, filler: Filler, draft: ParsedCharacter) -> None:
    """Lines that all belong to one character."""
    _read(Block(lines_of(Excerpt(_checked(text)), filler.levels)), draft, filler, Mends(), is_begun=True)


def _checked(text: str) -> str:
    rows = text.split("\n")
    if len(text) > MAX_TEXT or sum(map(bool, rows)) > MAX_LINES or max(map(len, rows)) > MAX_LINE:
        message = _(
            "That is too much text. The limits are %(all)s letters, %(lines)s lines, %(line)s a line."
        )
        raise Refused(message % {"all": MAX_TEXT, "lines": MAX_LINES, "line": MAX_LINE})
    if len(_PHRASE.findall(text)) > MAX_PHRASES:
        message = _("One import takes up to %(most)s names, levels and other phrases. Split the text.")
        raise Refused(message % {"most": f"{MAX_PHRASES:,}"})
    return typed(text)


def _read(
    block: Block, draft: ParsedCharacter, filler: Filler, mends: Mends, *, is_begun: bool = False
) -> None:
    sorter = Sorter(block, filler, mends.moves)
    sorter.walk.has_sheet = is_begun
    pieces = list(sorter.pieces())
    draft.pieces = place_all([*pieces, *_left_over(block.lines, pieces)], draft, filler, mends.moves)


def _left_over(lines: list[Line], pieces: list[Piece]) -> list[Piece]:
    """Words that no piece has taken are unread, so nothing can vanish."""
    taken = {place for piece in pieces for place in places(piece.text)}
    rests = [rest.strip(" ,;.") for line in lines for rest in without(line.text, taken)]
    return [Piece(rest, Role.UNKNOWN) for rest in rests if re.search(r"\w", rest) and rest.lower() != "and"]
