"""Rows of cells, between bars, tabs or wide gaps, as the lines that they would be if written out."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from transfer.readers.excerpts import cut, group, joined
from transfer.readers.levels import Levels, amount_left
from transfer.readers.phrases import is_prose, key, masked, without_asides
from transfer.readers.ratings import read_rating, read_value
from transfer.readers.stat_blocks.markup import plain
from transfer.readers.vocabulary import (
    CARRIED,
    COMMON_ATTRIBUTES,
    NAME_LABEL,
    RATED,
    WOUND_WORD,
    Section,
    difficulty_called,
    is_label,
    section_called,
)

#: How wide a cell between tabs or bars is taken to be.
_CELL_WIDTH = 20
#: A row with more cells than this is a list.
_MAX_COLUMNS = 24
#: What a column holds, by its title.
_TITLES = {
    "level": r"(?:skill |trait )?(?:level|lvl|rating|rank|value|score|adjective)",
    "number": r"mod(?:ifier)?|bonus|num(?:ber|eric)?|roll|dice|total|amount|current|",
    "odf": r"odf(?: \w+)?|damage(?: bonus| factor)?|dmg|offen\w+(?: damage)?(?: factor)?",
    "ddf": r"ddf(?: \w+)?|protection|defen\w+(?: damage)?(?: factor)?",
    "factor": r"factors?|odf ddf",
    "count": r"qty|quantity|count",
    "kind": r"type|kind|category",
    "cost": r"costs?|ep|points|pts|levels",
    "words": r"notes?|description|effects?|details?|comments?|difficulty|range"
    r"|reach|weight|group|special(?:ty)?"
    r"|properties|max|ammo|uses",
    "name": r"name|trait|ability|attack|(?:\w+ )name",
}
_WOUND_BOXES = re.compile(r"(?:[ |\t]*+(?:[0-9]+[,-][0-9]+|[0-9]+\+|[OX□☐☒○]|\[[ xX]?\])){3,}+[ |\t]*")
_BLANK = re.compile(r"[-_ ]*|n/a", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Cell:
    start: int
    text: str
    bullet: str = ""
    style: str = ""


Cells = list[Cell]
#: Writes out one kind of table, from its header and its body.
_Shape = Callable[[Cells, list[list[str]], Levels], Iterator[Cells]]


def cells_of(row: str) -> list[Cells]:
    """More than one row, if its cells hold line breaks."""
    if len(WOUND_WORD.findall(row)) > 2 or _WOUND_BOXES.fullmatch(row):
        return [[Cell(0, plain(row.strip("| ")).text)]]
    if not re.search(r"\S *\t|^\t\t+\S.*\t|(?<!\\)\|", masked(row)):
        found = [(len(row[: m.start()].expandtabs(_CELL_WIDTH // 2)), group(m, 0)) for m in _runs(row)]
        return [_cells(found)]
    columns = [
        cut(cell, r"(?i)<br ?/?>") for cell in cut(row[len(row) - len(row.lstrip(" ")) :], r"\t|(?<!\\)\|")
    ]
    columns = columns[1:] if row.lstrip().startswith("|") else columns
    rows = []
    for texts in zip_longest(*columns, fillvalue=""):
        found = [(at * _CELL_WIDTH, text) for at, text in enumerate(texts)]
        # A box drawn round a sheet has one cell to a row, and columns of its own inside.
        is_boxed = "|" in row and sum(bool(text.strip()) for text in texts) == 1 and len(texts) < 3
        rows += cells_of(texts[0]) if is_boxed and texts[0].strip() else [_cells(found)]
    return rows


def _runs(row: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\S+(?:(?: |(?<=[^.][.!?])  (?=[A-Z]))\S+)*", row)


def _cells(found: Sequence[tuple[int, str]]) -> Cells:
    cells: Cells = []
    for start, text in found:
        if cells and re.fullmatch(r"[-+*•▪◦o]|[0-9]{1,2}\.|#+", cells[-1].text) and len(cells) == 1:
            start, text = cells[0].start, cells.pop().text + " " + text.strip()
        if text.strip():
            marked = plain(text)
            cells.append(Cell(start, marked.text or text.strip(), marked.bullet, marked.style))
    if len(cells) > _MAX_COLUMNS:
        return [replace(cells[0], text=joined([cell.text for cell in cells], "; "))]
    return cells


def written_out(rows: list[Cells], levels: Levels) -> Iterator[Cells]:
    """`rows` follow each other with no gap. Each cell that comes back is a whole entry."""
    at, columns = 0, dict[int, Section | None]()
    while at < len(rows):
        header, end = rows[at], at + 1
        shape = _shape(header, rows[end], levels) if len(header) > 1 and end < len(rows) else None
        while shape and end < len(rows) and _is_in_body(rows[end], header, shape, levels):
            end += 1
        if shape and end > at + 1:
            yield from shape(header, [_aligned(row, header) for row in rows[at + 1 : end]], levels)
        else:
            near = [row for row in rows[max(at - 1, 0) : at + 2] if len(row) > 1]
            among_rated = any(levels.read(row[1].text) for row in near if row[1].start not in columns)
            yield _entries(header, columns, levels, among_rated=among_rated)
            columns |= {cell.start: part for cell in header[1:] if (part := section_called(cell.text))}
        at = end


def _roles(header: Cells) -> list[str]:
    roles: list[str] = []
    for cell in header:
        title = key(without_asides(cell.text)[0])
        role = next((role for role, words in _TITLES.items() if re.fullmatch(words, title)), "")
        if section_called(title) and (not roles or not role):
            # Beside a weapon, "Skill" says how it is used.
            is_beside = title == "skill" and roles and section_called(header[0].text) in (*CARRIED, None)
            role = "words" if is_beside and roles[-1] != "level" and roles[0] == "name" else "name"
        roles.append(role)
    return roles


def _shape(header: Cells, first: Cells, levels: Levels) -> _Shape | None:
    roles, titles = _roles(header), [cell.text for cell in header]
    rated = [bool(read_value("x", cell.text, levels)) for cell in first]
    # A list can hang beside its heading, as in "Gifts:   Rank" with more below "Rank".
    is_hanging = titles[0].endswith(":") and first[0].start >= header[1].start
    if is_hanging or any(":" in title.rstrip(":") for title in titles):
        return None
    if all((level := levels.read(without_asides(title)[0])) and level.is_word for title in titles[1:]):
        return _under_levels if len(titles) > 3 else None
    if any(levels.value(title) for title in titles):
        return None
    attributes = sum(key(title) in COMMON_ATTRIBUTES for title in titles)
    if len(first) == len(header) and (all(rated) or (attributes > 1 and rated[0])):
        return _across
    if attributes and (NAME_LABEL.fullmatch(key(titles[0])) or (attributes > 1 and not roles[0])):
        return _one_character_a_row if any(rated) else None
    are_known = "name" in roles and sum(map(bool, roles)) * 3 >= 2 * len(roles)
    if are_known and set(roles) - {"name", ""} and not all(map(section_called, titles)):
        return _titled
    if are_known and roles[1:] == ["words"] and key(titles[1]) in ("description", "notes"):
        return _titled
    is_sideways = len(first) > 2 and all(rated[1:]) and key(first[0].text) in COMMON_ATTRIBUTES
    return _one_character_a_column if is_sideways and not any(roles[1:]) else None


def _is_in_body(row: Cells, header: Cells, shape: _Shape, levels: Levels) -> bool:
    if shape is _across:
        return len(row) == len(header) and any(levels.value(cell.text) for cell in row[:1])
    if len(row) == 1:
        is_heading = section_called(without_asides(row[0].text.partition(":")[0])[0]) or row[0].style
        return shape is _titled and not is_heading and ":" not in row[0].text
    roles = _roles(row)
    return not (all(roles) and "name" in roles and not any(levels.value(cell.text) for cell in row))


def _aligned(row: Cells, header: Cells) -> list[str]:
    """A row's texts under its header's columns. An empty corner is a column too."""
    starts = [cell.start for cell in header]
    if len(row) >= len(header):
        texts = [cell.text for cell in row]
    else:
        texts = [""] * len(header)
        for cell in row:
            at = min(range(len(starts)), key=lambda column: abs(starts[column] - cell.start))
            texts[at] = (texts[at] + " " + cell.text).strip()
    return ["" if _BLANK.fullmatch(text) else text for text in texts]


def _titled(header: Cells, body: list[list[str]], levels: Levels) -> Iterator[Cells]:
    roles = _roles(header)
    names = [at for at, role in enumerate(roles) if role == "name"]
    if len(names) > 1 and names[1] == 1 and key(header[1].text) == "name":
        roles[0], names = "kind", names[1:]
    yield [replace(header[at], style="column") for at in names if _is_heading(header[at].text)]
    for row in body:
        columns = [
            (role, str(title.text) if title else "", text)
            for role, title, text in zip_longest(roles, header, row)
        ]
        bounds = zip(names, [0, *names[1:]], [*names[1:], None], strict=True)
        entries = [(at, _entry(columns[start:end], levels)) for at, start, end in bounds]
        yield [Cell(header[at].start, text, bullet="|") for at, text in entries if text]


def _is_heading(title: str) -> bool:
    """An "Item" or a "Stat" column says less than the heading above its table."""
    return section_called(title) not in (None, Section.TRAITS)


def _entry(columns: Sequence[tuple[str | None, str, str]], levels: Levels) -> str:
    name, level, before, after, words = "", "", "", [], []
    for role, title, text in (column for column in columns if column[2]):
        value = levels.value(text)
        if role == "name":
            name = text
        elif role == "kind" and section_called(text) and not before:
            before = text + ": "
        elif role in ("odf", "ddf") and re.match(r"[+-]?[0-9]+(?!\w)", text):
            after.append(f" ({role.upper()} " + text + ")")
        elif role == "count" and text.isdigit():
            after.append(" x" + text)
        elif role == "cost" and value:
            after.append(" (" + text + " points)" if level else "")
        elif not level and (role in ("level", "number") or (value and value.level and value.level.is_word)):
            level = ": " + text
        elif role in ("level", "number", "factor") or difficulty_called(text):
            after.append(" (" + text + ")")
        else:
            words.append(text if role == "words" and not (value and value.level) else f"{title} " + text)
    tail = [" - " + joined(words, "; ")] if words else []
    if level and words:
        tail = [" (" + joined(words, "; ") + ")"]
    return joined([before, name, level, *after, *tail]).strip(" :")


def _across(header: Cells, body: list[list[str]], levels: Levels) -> Iterator[Cells]:
    """Names in one row, and their levels in the next."""
    for title, first, *more in zip(header, *body, strict=True):
        yield [Cell(0, joined([title.text, ": ", first, *(" (" + text + ")" for text in more)]))]


def _under_levels(header: Cells, body: list[list[str]], levels: Levels) -> Iterator[Cells]:
    """A column for each level, which holds ticks or names."""
    for row in body:
        for title, text in zip(header[::-1], row[::-1], strict=False):
            if text and levels.value(title.text):
                is_tick = len(text.strip("[]()")) == 1
                yield [Cell(0, (row[0] if is_tick else text) + f": {title.text}")]


def _one_character_a_row(header: Cells, body: list[list[str]], levels: Levels) -> Iterator[Cells]:
    for name, *texts in body:
        yield [Cell(0, "Name: " + name)]
        for title, text in zip_longest(header[1:], texts):
            yield [Cell(0, f"{title.text}: " + text if title else text)] if text else []


def _one_character_a_column(header: Cells, body: list[list[str]], levels: Levels) -> Iterator[Cells]:
    names = header[len(header) - len(body[0]) + 1 :]
    for at, name in enumerate(names, 1):
        yield [Cell(0, "Name: " + name.text)]
        yield from ([Cell(0, f"{row[0]}: " + row[at])] for row in body if at < len(row) and row[at])


def _entries(cells: Cells, columns: dict[int, Section | None], levels: Levels, *, among_rated: bool) -> Cells:
    """With no header to go by, join each level, cost or value to the name on its left."""
    entries: Cells = []
    for at, cell in enumerate(cells):
        following = cells[at + 1].text if at + 1 < len(cells) else ""
        # Below a heading of its own a cell stands alone, even the fault "Poor".
        is_level = levels.value(cell.text) and columns.get(cell.start) is not Section.FAULTS
        can_join = entries and (cell.start not in columns or is_level)
        text = can_join and _joined(
            entries[-1].text, cell, following, levels, among_rated=among_rated and at == 1
        )
        if text:
            entries[-1] = replace(entries[-1], text=text, style="")
        else:
            entries.append(cell)
    return entries


def _joined(left: str, cell: Cell, following: str, levels: Levels, *, among_rated: bool) -> str:
    text = cell.text
    if len(left) > 2000:
        return ""
    if leader := re.match(r"(?::|[._·] ?){2,}", text):
        text = text[leader.end() :].strip()
    if not text:
        return left
    rating = read_rating(left, levels)
    if left[-1] in ",;" or text[0] in ":=" or not without_asides(text)[0] or (left[-1] == "." and not rating):
        return left + " " + text
    if rating and not levels.value(text) and read_rating(text, levels) and ":" not in left:
        return ""
    is_value = levels.value(text) or read_value("x", text, levels) or amount_left(text) is not None
    if rating and ":" in left and (is_value or difficulty_called(text)):
        return left + " (" + text + ")"
    is_open = ":" not in masked(left).rstrip(": ")
    is_first_of_list = not rating and section_called(left.partition(":")[0]) in RATED
    if is_value and (is_open or is_first_of_list):
        return left.strip(":=- ") + ": " + text
    is_heading = section_called(without_asides(text.partition(":")[0])[0]) or text.endswith(":")
    if is_heading or cell.bullet or cell.style[:1] == "#":
        return ""
    if is_open and (left.endswith(":") or is_label(left) or levels.value(left) or among_rated):
        return left.strip(": ") + ": " + text
    is_comment = (text[0].islower() and not left[0].islower()) or is_prose(text)
    if is_comment and not levels.value(following) and not read_rating(text, levels):
        return left + " (" + text + ")" if rating else left + " - " + text
    return ""
