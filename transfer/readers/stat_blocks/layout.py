"""Undo a text's layout (Markdown, bullets, leaders, columns, run-on paragraphs) and leave plain lines."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from transfer.readers.levels import Levels
from transfer.readers.phrases import key, masked, without_asides
from transfer.readers.ratings import read_value
from transfer.readers.vocabulary import (
    HEADINGS,
    NAME_LABEL,
    PROSE,
    Section,
    difficulty_called,
    section_called,
)

_RULE = re.compile(r"(?:[-=_*~#+] ?){3,}")
_TABLE_RULE = re.compile(r"[-|:+= ]*[|+][-|:+= ]*|(?:```|~~~)\w{0,12}")
_TITLE = re.compile(r"#{1,6} +|={2,} *")
_BULLET = re.compile(r"[•◦▪▫■□●○‣⁃·▶►▸➤→✓✦★] ?|[-*+o] (?![0-9]+$)|[0-9]{1,2}[.)] |-(?=[^\W\d])")
_EMPHASIS = re.compile(
    r"(?<![\\\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,300}?)(?<=[^\s\\])\1(?!\w)|(?<!\\)\*\*"
)
_TAG = re.compile(r"</?(?:b|i|u|em|strong|p|span|div|li|ul)>|\[/?[biu]\]", re.IGNORECASE)
_LEADER = re.compile(r"(?<=[^.·_ -]):? ?(?:(?:[.·_] ?){3,}+|-{3,}+ ?|\.\. ?)(?=[\w+(-])")
_CELL = re.compile(r"\S+(?: \S+)*")
_COLUMN_TITLES = {"trait", "level", "rating", "rank", "value", "cost", "name", "notes", "difficulty", "score"}
_STARTS_A_PART = "|".join(words for section, words in HEADINGS.items() if section is not Section.NOTES)
_INLINE_HEADING = re.compile(rf"(?<= )(?:{_STARTS_A_PART}|notes)(?: \0+)?:", re.IGNORECASE)
#: How wide a cell between tabs or bars is taken to be.
_CELL_WIDTH = 20
#: A row with more cells than this is a list.
_MAX_COLUMNS = 12


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    column: int = 0
    #: It has its row to itself.
    alone: bool = True
    indent: int = 0
    after_gap: bool = False
    is_bullet: bool = False
    #: A Markdown heading, or the first line below a rule.
    is_title: bool = False
    #: Cut from the middle of a paragraph.
    runs_on: bool = False
    #: Quoted below a heading for notes, and so never a heading or a trait.
    is_verbatim: bool = False


def lines_of(text: str, levels: Levels) -> list[Line]:
    rows = [row.rstrip() for row in re.sub(r"(?i)<br ?/?>", "; ", text).split("\n")]
    if _is_double_spaced(rows):
        rows = "\n".join(rows).replace("\n\n", "\n").split("\n")
    lines: list[Line] = []
    starts: list[int] = []
    gap = rule = False
    for row in _upright(rows, levels):
        bare = row.strip()
        if (
            bare.startswith(">")
            and lines
            and (lines[-1].is_verbatim or section_called(lines[-1].text) in PROSE)
        ):
            lines.append(Line(bare[1:].removeprefix(" "), is_verbatim=True))
        elif not bare or _RULE.fullmatch(bare):
            starts.clear()
            underlines = bool(bare and not gap and len(lines) and ":" not in lines[-1].text.rstrip(":"))
            gap, rule = gap or not underlines, rule or bool(bare and not underlines)
        elif not _TABLE_RULE.fullmatch(bare):
            for line in _row(row, levels, starts):
                lines.extend(_parts(replace(line, after_gap=gap, is_title=line.is_title or rule), levels))
            gap = rule = False
    return list(_unwrapped(lines))


def _is_double_spaced(rows: list[str]) -> bool:
    filled = [at for at, row in enumerate(rows) if row]
    is_spaced = all(not rows[at - 1] for at in filled[1:])
    return len(filled) > 5 and is_spaced and sum(len(row) for row in rows) < 60 * len(filled)


def _upright(rows: list[str], levels: Levels) -> list[str]:
    """Turn a row of names above a row of levels into one line for each trait."""
    turned: list[str] = []
    for row in rows:
        values = [cell for _start, cell in _cells(row)]
        if len(values) > 1 and turned and all(map(levels.read, values)):
            at = len(turned) - (2 if len(turned) > 1 and _TABLE_RULE.fullmatch(turned[-1]) else 1)
            names = [cell for _start, cell in _cells(turned[at])]
            if len(names) == len(values) and not any(map(levels.read, names)):
                turned[at:] = [f"{name}: {value}" for name, value in zip(names, values, strict=True)]
                continue
        turned.append(row)
    return turned


def _row(row: str, levels: Levels, starts: list[int]) -> Iterator[Line]:
    """`starts` holds where the columns last began, which places a row whose left column is empty."""
    entries = _entries(_cells(row), levels, starts)
    if len(entries) > _MAX_COLUMNS:
        entries = [(0, "; ".join(text for _start, text in entries))]
    if len(entries) > 1 and len(entries) >= len(starts):
        starts[:] = [start for start, _text in entries]
    column = -1
    for start, text in entries:
        later = range(len(starts) - 1, column, -1)
        column = min(later, key=lambda at: abs(starts[at] - start), default=column + 1)
        title, bullet = _TITLE.match(text), _BULLET.match(text)
        if mark := title or bullet:
            text = text[mark.end() :].strip(" #=" if title else " ")
        if text := html.unescape(re.sub(r"\\([^\w\s])", r"\1", text)):
            yield Line(text, column, len(entries) == 1, start, is_bullet=bool(bullet), is_title=bool(title))


def _cells(row: str) -> list[tuple[int, str]]:
    row = re.sub(r"^(?:> ?)+", "", row)
    if re.search(r"\t|(?<!\\)\|", row):
        cells = re.split(r"\t|(?<!\\)\|", re.sub(r"^ *\|", "", row))
        found = [(at * _CELL_WIDTH, " ".join(cell.split())) for at, cell in enumerate(cells)]
    else:
        found = [(match.start(), match[0]) for match in _CELL.finditer(row)]
    plain = [(start, _EMPHASIS.sub(r"\2", _TAG.sub("", cell))) for start, cell in found]
    return [(start, _LEADER.sub(": ", cell)) for start, cell in plain if cell]


def _entries(cells: list[tuple[int, str]], levels: Levels, starts: list[int]) -> list[tuple[int, str]]:
    """Join each level, cost or difficulty to the name on its left."""
    if len(cells) > 1 and any(
        key(cell) in ("level", "rating", "rank", "value", "score") for _at, cell in cells[1:]
    ):
        return _table_headings(cells)
    if len(cells) == 2 and len(starts) < 2 and _is_label_and_value(cells[0][1], cells[1][1]):
        return [(cells[0][0], f"{cells[0][1].rstrip(':')}: {cells[1][1]}")]
    entries: list[tuple[int, str]] = []
    for start, cell in cells:
        # The fault "Poor" can head the right column, beside a gift.
        is_column = (
            start in starts[1:] and start != _CELL_WIDTH and cell.casefold() == "poor" and len(cells) == 2
        )
        joined = _joined(entries[-1][1], cell, levels) if entries and not is_column else None
        if joined is None:
            entries.append((start, cell))
        else:
            entries[-1] = (entries[-1][0], joined)
    return entries


def _is_label_and_value(left: str, right: str) -> bool:
    """Such as "Name | Bram" or "Gifts | Lucky", where "Gifts | Faults" heads two columns."""
    is_label = NAME_LABEL.fullmatch(key(left)) or section_called(left)
    return bool(is_label) and not section_called(without_asides(right)[0]) and right[0] not in "(["


def _table_headings(cells: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """In "Skill | Level" the first cell is a heading; "Trait | Level" says nothing."""
    return [(start, cell) for start, cell in cells if key(cell) not in _COLUMN_TITLES]


def _joined(left: str, cell: str, levels: Levels) -> str | None:
    if len(left) > 2000:
        return None
    has_level = ":" in left and levels.read(without_asides(left.rpartition(":")[2])[0])
    if difficulty_called(cell) or (has_level and re.fullmatch(r"[+-]?[0-9]+", cell)):
        return f"{left} ({cell})"
    if not without_asides(cell)[0] or _BULLET.fullmatch(f"{left} ") or _TITLE.fullmatch(f"{left} "):
        return f"{left} {cell}"
    if left[-1] in ".,;" or cell[0] in ":=" or left in ("-", "*"):
        return f"{left} {cell}"
    if not has_level and read_value("x", cell, levels):
        return f"{left.rstrip(':=- ')}: {cell}"
    is_label = left.endswith(":") and not cell.endswith(":")
    return f"{left} {cell}" if is_label or (levels.read(left) and ":" not in cell) else None


def _parts(line: Line, levels: Levels) -> Iterator[Line]:
    """Cut a paragraph before each heading in it."""
    mask, start = masked(line.text), 0
    if line.is_bullet or re.match(rf"(?i)(?:{HEADINGS[Section.NOTES]}):", mask):
        yield line
        return
    for match in _INLINE_HEADING.finditer(mask):
        before = mask[start : match.start()].strip()
        after_level = re.search(rf"(?i)\b(?:{levels.word})[ \0]*$", before[-60:])
        is_own_heading = before[-1:] in ".;,:-\0/" or after_level or (":" in before and match[0][-2] in "sS")
        names_a_trait = levels.read(re.split(r"[,;.\0]", mask[match.end() :][:80])[0])
        starts_the_sheet = start == 0 and match[0].lower().startswith("attributes")
        if (
            before
            and (is_own_heading or starts_the_sheet)
            and not (names_a_trait and match[0][0] not in "Ff")
        ):
            if re.fullmatch(_STARTS_A_PART, key(mask[start : match.end()])):
                continue
            yield _part(line, start, match.start())
            start = match.start()
    yield _part(line, start, len(mask))


def _part(line: Line, start: int, end: int) -> Line:
    text = line.text[start:end].strip()
    if end < len(line.text):
        text = text.rstrip(" ,;-/")
    if start:
        return replace(line, text=text, after_gap=False, is_title=False, runs_on=True)
    return replace(line, text=text, after_gap=line.after_gap or end < len(line.text))


def _unwrapped(lines: list[Line]) -> Iterator[Line]:
    """Rejoin a line that a narrow page broke inside brackets, or after a comma in a list."""
    held: Line | None = None
    for line in lines:
        if held and _carries_on(held, line):
            held = replace(held, text=f"{held.text} {line.text}")
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _carries_on(held: Line, line: Line) -> bool:
    if line.after_gap or line.is_bullet or line.is_title or line.runs_on or not (line.alone and held.alone):
        return False
    if held.is_verbatim or len(held.text) > 2000 or re.match(rf"(?i)(?:{_STARTS_A_PART})(?::|$)", line.text):
        return False
    in_brackets = held.text.count("(") > held.text.count(")") and line.text.count(")") > line.text.count("(")
    is_wrapped = len(held.text) > 55 and "," in held.text and ":" in held.text and held.text[-1] not in ".;:"
    ends_a_phrase = ":" not in line.text and ("," in line.text or line.text.endswith("."))
    return in_brackets or (held.text.endswith(",") and ":" in held.text) or (is_wrapped and ends_a_phrase)
