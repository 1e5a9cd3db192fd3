"""The released steps of reading stat blocks, in terms of the sorter and the cutter."""

from collections.abc import Sequence
from dataclasses import dataclass

from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.levels import Level
from transfer.readers.phrases import key
from transfer.readers.stat_blocks.cutting import Block, blocks_of
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.layout import Line
from transfer.readers.stat_blocks.lists import rated_pieces
from transfer.readers.stat_blocks.placing import fill_section, place_all
from transfer.readers.stat_blocks.sorting import Sorter
from transfer.readers.stat_blocks.walking import Part
from transfer.readers.vocabulary import Section


@dataclass(slots=True)
class Place:
    draft: ParsedCharacter
    section: Section = Section.TRAITS
    group: str = ""
    group_line: str = ""
    level: Level | None = None
    opening: str = ""
    ends_at_indent: int = -1
    has_semicolons: bool = False
    is_one_liner: bool = False


def close(place: Place, filler: Filler) -> None:
    if place.opening:
        fill_section(place.draft, place.opening, Heading(place.section), filler)
    place.opening = ""


def fill_line(line: Line, place: Place, filler: Filler) -> None:
    sorter = Sorter(Block([line]), filler, {})
    walk = sorter.walk
    walk.has_sheet, walk.part = True, Part(place.section, group=place.group, level=place.level)
    place_all(sorter.pieces(), place.draft, filler)
    place.section, place.group, place.level = walk.part.section, walk.part.group, walk.part.level


def fill_rated(
    draft: ParsedCharacter,
    text: str,
    filler: Filler,
    section: Section,
    *,
    group: str = "",
    level: Level | None = None,
    is_list: bool = False,
) -> None:
    place_all(rated_pieces(text, filler, section, group=group, level=level, is_list=is_list), draft, filler)


def starts_another(
    line: Line, ahead: Sequence[Line], draft: ParsedCharacter, section: Section, filler: Filler
) -> bool:
    so_far = [Line(f"{trait.kind}s: {trait.name} ({trait.level or 0:+d})") for trait in draft.traits]
    blocks = blocks_of([Line(draft.name or "Unnamed"), *so_far, line, *ahead], filler, {})
    return any(block.name is line for block in blocks[1:])


def labelled_concept(text: str) -> bool:
    return key(text.partition(":")[0]) == "concept"
