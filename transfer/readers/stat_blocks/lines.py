"""One line of a sheet, with what its layout said of it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    column: int = 0
    #: It has its row to itself.
    alone: bool = True
    indent: int = 0
    after_gap: bool = False
    is_bullet: bool = False
    #: A Markdown heading, a banner, or a line that is all bold or underlined.
    is_title: bool = False
    #: Cut from the middle of a row or a paragraph.
    runs_on: bool = False
    #: Quoted below a heading for notes, and so never a heading or a trait.
    is_verbatim: bool = False
    is_secret: bool = False
    after_rule: bool = False
    bullet: str = ""
    style: str = ""

    @property
    def rank(self) -> int:
        """Of a Markdown heading; otherwise 0."""
        return self.style.count("#")

    @property
    def look(self) -> tuple[str, bool, bool]:
        """The names in one text look alike, and so do its headings."""
        words = re.split(r"[(,:]| - ", self.text)[0]
        return self.style, words.isupper(), self.text.endswith(":")
