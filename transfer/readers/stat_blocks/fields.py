"""Forms and YAML spread one entry over several lines. These put it back on one."""

from collections.abc import Iterator
from dataclasses import replace

from transfer.readers.levels import Levels, amount_left
from transfer.readers.phrases import key, without_asides
from transfer.readers.ratings import read_rating
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.vocabulary import ITEMS, POOL_LABEL, RATED, SCALE_LABEL


def as_entries(lines: list[Line], levels: Levels) -> list[Line]:
    """Read a record, such as "- name: Bow" with "level: Good" below it, as the entry "Bow: Good"."""
    found: list[Line] = []
    opener: Line | None = None
    awaits_level = False
    for line in lines:
        label, _colon, value = line.text.partition(": ")
        field, value = "" if line.is_verbatim else key(label), line.text[len(label) + 2 :]
        if awaits_level and field in ("level", "rating", "rank", "value") and _is_level(value, levels):
            found[-1], awaits_level = replace(found[-1], text=found[-1].text + ": " + value), False
        elif field == "name" and value and opener and line.is_bullet and line.indent > opener.indent:
            found.append(replace(line, text=value))
            awaits_level = True
        else:
            found.append(line)
            awaits_level = field in ("skill", "attribute") and not read_rating(value, levels)
            if heading := read_heading(line.text, levels):
                opener = line if not heading.rest and heading.section in (*RATED, *ITEMS) else None
    return found


def with_values(lines: list[Line], levels: Levels) -> Iterator[Line]:
    """Join a label to the value that stands alone on the next line."""
    held: Line | None = None
    takes_levels = True
    for at, line in enumerate(lines):
        if held and not (held.is_verbatim or line.is_verbatim or line.is_title) and ":" not in held.text[:-1]:
            name = key(held.text)
            is_counter = POOL_LABEL.fullmatch(name) or SCALE_LABEL.fullmatch(name)
            is_rated = takes_levels and at > 1 and not line.after_gap and not line.text.endswith(":")
            if (
                (
                    is_counter
                    and amount_left(without_asides(line.text)[0].strip("* ").removeprefix("- ")) is not None
                )
                or (name in ("name", "character name") and ":" not in line.text)
                or (is_rated and _awaits_level(held.text, levels) and _is_level(line.text, levels))
            ):
                value = line.text[2:] if line.text[:2] in ("- ", "* ") else line.text
                held = replace(held, text=held.text.strip(":") + ": " + value, is_title=False, style="")
                continue
        yield from [held] if held else []
        held = line
        if heading := read_heading(line.text, levels):
            takes_levels = heading.section in RATED
        elif _is_level(line.text.rstrip(":"), levels):
            # Here a level heads the names below it.
            takes_levels = False
    yield from [held] if held else []


def _is_level(text: str, levels: Levels) -> bool:
    return bool((value := levels.value(str(text))) and value.level)


def _awaits_level(text: str, levels: Levels) -> bool:
    return len(text) < 40 and not (
        read_heading(text, levels) or read_rating(text, levels) or levels.value(text)
    )
