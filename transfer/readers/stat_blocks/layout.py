"""Undo a text's layout (columns, wrapping, run-on paragraphs) and leave plain lines in reading order."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby, pairwise

from transfer.readers.levels import Levels
from transfer.readers.phrases import is_prose, key, masked, split, without_asides
from transfer.readers.ratings import read_rating, read_value
from transfer.readers.stat_blocks.fields import as_entries, with_values
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.markup import Row, rows_of
from transfer.readers.stat_blocks.tables import Cells, cells_of, written_out
from transfer.readers.vocabulary import (
    COMMON_ATTRIBUTES,
    DAMAGE_LABEL,
    NAME_LABEL,
    POOL_LABEL,
    PROSE,
    Section,
    is_label,
    section_called,
)

_RULE = re.compile(r"[-=_*~#+|:/\\. ░▒▓█]*")
_LABEL = re.compile(r"(?<= )(?=((?:[\w'&/]+ ){0,2}[\w']+)(?: \0+)?:)")
#: A line at least this long may have been broken by the edge of a page.
_FULL_LINE = 55


def lines_of(text: str, levels: Levels) -> list[Line]:
    lines: list[Line] = []
    for gap, rows in _paragraphs(_single_spaced(rows_of(text))):
        found = [
            part
            for line in _unwrapped(_in_reading_order(rows, levels), levels)
            for part in _parts(line, levels)
        ]
        if found:
            lines += [replace(found[0], after_gap=True, after_rule=gap == "rule"), *found[1:]]
    return list(with_values(as_entries(lines, levels), levels))


def _single_spaced(rows: list[Row]) -> list[Row]:
    """A word processor's paragraphs come with a gap after every one."""
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    if len(filled) < 6 or any(rows[at - 1].text.strip() for at in filled[1:]):
        return rows
    following = {at + 1 for at in filled}
    return [row for at, row in enumerate(rows) if at not in following]


def _paragraphs(rows: list[Row]) -> Iterator[tuple[str, list[Row | Cells]]]:
    """Runs of rows, each with what parts it from the last: "gap" or "rule"."""
    run: list[Row | Cells] = []
    gap = "gap"
    for row in rows:
        bare = row.text.strip()
        if row.is_verbatim:
            run.append(row)
        elif not _RULE.fullmatch(bare):
            for cells in filter(None, cells_of(row.text)):
                run.append([replace(cells[0], style="callout"), *cells[1:]] if row.is_title else cells)
        elif len(bare) > 2 and run and isinstance(last := run[-1], list) and _is_ruled_off(last, run, bare):
            run[-1] = (
                [replace(cell, style=cell.style or bare.strip("+|")[:1]) for cell in last]
                if len(last) == 1
                else last
            )
        elif not (run and _awaits_its_columns(run[-1])):
            if run:
                yield gap, run
                run, gap = [], "gap"
            gap = "rule" if len(bare.strip("| ")) > 2 else gap
    yield gap, run


def _awaits_its_columns(row: Row | Cells) -> bool:
    """A printed page leaves a gap below the headings of its columns."""
    return (
        isinstance(row, list)
        and len(row) > 1
        and all(section_called(without_asides(cell.text)[0]) for cell in row)
    )


def _is_ruled_off(cells: Cells, run: list[Row | Cells], rule: str) -> bool:
    """A rule below a title or within a table divides nothing."""
    if len(cells) > 1:
        return bool(rule.strip("| ")) and (len(run) == 1 or bool(re.search(r"[-=] ?[|+ ] ?:?[-=]", rule)))
    text = cells[0].text
    is_title = len(run) == 1 or section_called(without_asides(text)[0]) or abs(len(rule) - len(text)) < 2
    return bool(is_title and rule.strip("| ")) and ":" not in text.rstrip(":") and len(text) < 80


def _in_reading_order(run: list[Row | Cells], levels: Levels) -> Iterator[Line]:
    """Columns with headings of their own are read one after the other, and anything else across."""
    for is_verbatim, rows in groupby(run, lambda row: isinstance(row, Row)):
        if is_verbatim:
            yield from (
                Line(r.text, is_verbatim=True, is_secret=r.is_secret) for r in rows if isinstance(r, Row)
            )
            continue
        starts: list[int] = []
        band: list[Line] = []
        table = list(filter(None, written_out([r for r in rows if isinstance(r, list)], levels)))
        for at, cells in enumerate(_one_list_at_a_time(table, levels)):
            if _heads_columns(cells, levels, is_first=at == 0) and len(cells) > len(starts):
                yield from sorted(band, key=lambda line: line.column)
                starts, band = [cell.start for cell in cells], []
            elif len(cells) == 1 and (
                cells[0].style or NAME_LABEL.fullmatch(key(cells[0].text.partition(":")[0]))
            ):
                yield from sorted(band, key=lambda line: line.column)
                starts, band = [], []
            band += _row(cells, starts)
        yield from sorted(band, key=lambda line: line.column)


def _heads_columns(cells: Cells, levels: Levels, *, is_first: bool) -> bool:
    if len(cells) < 2:
        return False
    if any((heading := read_heading(cell.text, levels)) and not heading.rest for cell in cells):
        return True
    if all(NAME_LABEL.fullmatch(key(cell.text.partition(":")[0])) for cell in cells):
        return True
    return is_first and all(
        cell.text.istitle() and not re.search("[:0-9]", cell.text) and not read_rating(cell.text, levels)
        for cell in cells
    )


def _one_list_at_a_time(rows: list[Cells], levels: Levels) -> Iterator[Cells]:
    """Part "Gifts: Lucky    Faults: Vain" where more of each list hangs below."""
    at = 0
    while at < len(rows):
        heads, end = rows[at], at + 1
        if len(heads) > 1 and all((found := read_heading(h.text, levels)) and found.rest for h in heads):
            while end < len(rows) and min(cell.start for cell in rows[end]) > heads[0].start:
                end += 1
        if end == at + 1:
            yield heads
        else:
            for left, right in pairwise([*(head.start for head in heads), math.inf]):
                cells = [cell for cell in chain(*rows[at:end]) if left <= cell.start < right]
                yield from ([replace(cell, start=cell.start - cells[0].start)] for cell in cells)
        at = end


def _row(cells: Cells, starts: list[int]) -> Iterator[Line]:
    column = -1
    for at, cell in enumerate(cells):
        if len(cells) == len(starts):
            column = at
        else:
            later = range(len(starts) - 1, column, -1)
            column = min(later, key=lambda each: abs(starts[each] - cell.start), default=max(column, 0))
        yield Line(
            cell.text,
            column,
            alone=len(cells) == 1,
            indent=0 if starts else cells[0].start,
            is_bullet=bool(cell.bullet),
            is_title=bool(cell.style),
            runs_on=at > 0 and not starts,
            bullet=cell.bullet,
            style=cell.style,
        )


def _unwrapped(lines: Iterator[Line], levels: Levels) -> Iterator[Line]:
    """Rejoin a line that a narrow page broke."""
    held, width = None, 0
    for line in lines:
        if held and _carries_on(held, line, width, levels):
            held = replace(held, text=held.text + " " + line.text)
        else:
            yield from [held] if held else []
            held = line
        width = len(line.text) + line.indent
    yield from [held] if held else []


def _carries_on(held: Line, line: Line, width: int, levels: Levels) -> bool:
    if line.is_bullet or line.is_title or line.runs_on or held.is_title or line.column != held.column:
        return False
    above, text = held.text, line.text
    if held.is_verbatim or line.is_verbatim or len(above) > 2000:
        return False
    if above.count("(") > above.count(")") and text.count(")") > text.count("("):
        return True
    label, colon, _value = masked(text).partition(":")
    value = text[len(label) + 1 :]
    if (is_label(label.replace("\0", "")) and (colon or not text[0].islower())) or levels.read(
        label if colon else ""
    ):
        return False
    if not text[0].islower() and read_heading(text, levels):
        return False
    if above.endswith((",", " and", " or", " of", " the", " to", " a", " with")):
        return ":" in above or above.count(",") > 1 or above[-1] != ","
    if _breaks_a_trait(above, text, levels):
        return True
    # "Bow: Good, Axe: Fair" can be the rest of a list, but "Chief: Good fighter, Fair morale" starts anew.
    is_more = "," in text and (text[0].islower() or read_value("x", value.partition(",")[0], levels))
    if above[-1] in ".;:!?" or (colon and not is_more and not is_prose(label)):
        return False
    is_cut = width > _FULL_LINE or line.indent > held.indent or len(masked(above).split()) > 5
    if text[0].islower() and not above[0].islower() and is_cut:
        return True
    is_list = masked(above).count(",") + masked(above).count(";") > 1
    goes_on = re.search("[,;]|\\.$", masked(text)) or line.indent > held.indent or levels.opening.match(text)
    return width > _FULL_LINE and bool(
        goes_on if is_list else is_prose(above) and is_prose(text) and not held.is_bullet
    )


def _breaks_a_trait(above: str, below: str, levels: Levels) -> bool:
    """A list stops short of a whole trait, and the next line has the rest of it."""
    if len(listed := split(above, "[,;] ")) < 2 or above[-1] in ".;" or not (rest := split(below, "[,;] ")):
        return False
    if read_rating(listed[-1], levels) or not read_rating(listed[-2], levels):
        return False
    own, whole = read_rating(rest[0], levels), read_rating(f"{listed[-1]} {rest[0]}", levels)
    is_whole = whole and whole.level.is_word and len(whole.name.split()) < 5
    is_complete = is_label(listed[-1]) or re.search("[0-9]", listed[-1])
    return bool(is_whole and not is_complete and not (own and key(own.name) in COMMON_ATTRIBUTES))


def _parts(line: Line, levels: Levels) -> Iterator[Line]:
    """Cut a paragraph before each heading or known label in it."""
    mask, start = masked(line.text), 0
    if line.is_verbatim or ":" not in mask or section_called(mask.partition(":")[0]) in PROSE:
        yield line
        return
    for match in _LABEL.finditer(mask):
        before = mask[max(start, match.start() - 200) : match.start()].strip()
        if before and is_label(match[1]) and _starts_a_part(match, before, line, levels):
            yield _part(line, start, match.start())
            start = match.start()
            if section_called(match[1]) in PROSE:
                break
    yield _part(line, start, len(mask))


def _starts_a_part(label: re.Match[str], before: str, line: Line, levels: Levels) -> bool:
    section, name = section_called(label[1]), key(label[1])
    value = re.split(r"[,;.\0]", label.string[label.end(1) :][:80].partition(":")[2])[0]
    level = levels.read(value)
    is_listed = section and not (level and level.is_word and section is not Section.FAULTS)
    if (level and level.is_word and not is_listed) or (before[-1] == ":" and is_label(before)):
        return False
    if POOL_LABEL.fullmatch(name) and len(name.split()) > 2:
        return False
    if before[-1] == "." or (before[-1] in ";•·/" and not DAMAGE_LABEL.fullmatch(name)):
        return True
    if line.is_bullet or DAMAGE_LABEL.fullmatch(name):
        return False
    after_level = re.search(rf"(?i)\b(?:{levels.word})[ \0]*$", before)
    is_plural = section and name.endswith("s") and (":" in before or section is Section.ATTRIBUTES)
    is_in_head = (
        not section and is_label(before.partition(":")[0]) and not section_called(before.partition(":")[0])
    )
    return bool(before[-1] in ",-\0" or after_level or is_plural or (is_in_head and ":" in before))


def _part(line: Line, start: int, end: int) -> Line:
    text = line.text[start:end].strip()
    if end < len(line.text):
        text = text[: len(text.rstrip(" ,;-/•·"))]
    if start:
        return replace(line, text=text, is_title=False, is_bullet=False, runs_on=True, style="", bullet="")
    return replace(line, text=text)
