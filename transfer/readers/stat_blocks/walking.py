"""Where the reader stands in one character's lines, and what the lines above have opened."""

from dataclasses import dataclass

from transfer.readers.filling import Filler
from transfer.readers.levels import Level
from transfer.readers.phrases import is_prose
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.lists import holds_traits, is_detail
from transfer.readers.vocabulary import Section


@dataclass(slots=True)
class Part:
    """A part of the sheet, which takes the lines below its heading."""

    section: Section = Section.TRAITS
    heading: Line | None = None
    group: str = ""
    #: Set by a line such as "Good:".
    level: Level | None = None
    #: The last line that gave an entry.
    last: Line | None = None
    #: A list on its heading's own line ends there. Then this part is open again.
    outer: "Part | None" = None


class Walk:
    def __init__(self, lines: list[Line], filler: Filler) -> None:
        self.lines, self.filler = lines, filler
        self.at, self.part = 0, Part()
        #: Whether a trait or an item has been met. What comes before is an introduction.
        self.has_sheet = False
        #: Without a plus in the sheet, a dash is only a bullet.
        self.has_plus = any(line.bullet.endswith("+") for line in lines)
        self._is_spaced = 3 * sum(line.after_gap for line in lines) > 2 * len(lines)

    def near(self, step: int) -> Line | None:
        return self.lines[self.at + step] if 0 <= self.at + step < len(self.lines) else None

    def leave(self) -> None:
        self.part = Part()

    def is_set_off(self, line: Line) -> bool:
        """With a gap above most lines, a gap ends no list."""
        return line.after_gap and (not self._is_spaced or is_prose(line.text))

    def is_heading(self, line: Line | None) -> bool:
        return bool(line and read_heading(line.text, self.filler.levels))

    def has_traits_below(self) -> bool:
        below = self.near(1)
        if below is None or below.is_verbatim or self.is_heading(below):
            return False
        return not is_detail(below.text, self.filler) and holds_traits(below.text, self.filler)
