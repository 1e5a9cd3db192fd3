"""Walk the lines of a text, and give each to a character and to a part of its sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import typed
from transfer.readers.drafts import ParsedCharacter, Reading
from transfer.readers.filling import Filler
from transfer.readers.phrases import key, split
from transfer.readers.stat_blocks import names, placing
from transfer.readers.stat_blocks.headings import Heading, read_heading
from transfer.readers.stat_blocks.layout import Line, lines_of
from transfer.readers.stat_blocks.lists import fill_rated
from transfer.readers.stat_blocks.placing import Place
from transfer.readers.vocabulary import CARRIED, PROSE, RATED, Section

MAX_TEXT = 300_000
MAX_LINE = 10_000
MAX_LINES = 10_000
#: Reading costs by the phrase, and a text of one-letter phrases holds ten times as many as real sheets do.
MAX_PHRASES = 30_000

_PHRASE = re.compile(r"\w(?:[^,;:.|/•()\s]| (?! ))*")


def read_stat_blocks(text: str, filler: Filler, reading: Reading) -> None:
    _Walker(filler, reading.start(), reading).walk(text)


def read_more(text: str, filler: Filler, draft: ParsedCharacter) -> None:
    """Lines that all belong to one character."""
    _Walker(filler, draft, None).walk(text)


class _Walker:
    def __init__(self, filler: Filler, first: ParsedCharacter, reading: Reading | None) -> None:
        self.filler, self.reading = filler, reading
        self.places = {0: Place(first)}
        #: The left column's place before its latest line, which a new column to its right inherits.
        self.inherited = self.places[0]

    def walk(self, text: str) -> None:
        if len(text) <= MAX_TEXT and len(_PHRASE.findall(text)) > MAX_PHRASES:
            message = _("One import takes up to %(most)s names, levels and other phrases. Split the text.")
            raise Refused(message % {"most": f"{MAX_PHRASES:,}"})
        rows = text.split("\n")
        is_too_long = len(text) > MAX_TEXT or len(rows) > 2 * MAX_LINES or max(map(len, rows)) > MAX_LINE
        if is_too_long or len(lines := lines_of(typed(text), self.filler.levels)) > MAX_LINES:
            message = _(
                "That is too much text. The limits are %(all)s letters, %(lines)s lines, %(line)s a line."
            )
            raise Refused(message % {"all": MAX_TEXT, "lines": MAX_LINES, "line": MAX_LINE})
        for at, line in enumerate(lines):
            self._take(line, [below for below in lines[at + 1 : at + 9] if below.column == line.column])
        for place in self.places.values():
            placing.close(place, self.filler)

    def _take(self, line: Line, ahead: Sequence[Line]) -> None:
        if line.column == 0:
            self.inherited = replace(self.places[0], opening="", group_line="")
        place = self.places.setdefault(line.column, replace(self.inherited))
        if line.indent <= place.ends_at_indent:
            place = self._move(line, Place(place.draft))
        if line.is_verbatim and place.section in PROSE:
            placing.fill_line(line, place, self.filler)
        elif heading := self._heading(line, ahead, place):
            self._open(line, ahead, heading, place)
        elif self.reading is None or not self._named(line, ahead, place):
            placing.fill_line(line, place, self.filler)

    def _heading(self, line: Line, ahead: Sequence[Line], place: Place) -> Heading | None:
        """Under Gear, the bullet "Armour" is a thing and not a heading, unless a list is nested in it."""
        if line.is_bullet and place.section is not Section.TRAITS and not _is_indented_below(line, ahead):
            is_trait = "," not in line.text and self.filler.rating(line.text)
            if is_trait if place.section in RATED else ":" not in line.text:
                return None
        return read_heading(line.text, self.filler.levels)

    def _move(self, line: Line, place: Place) -> Place:
        resets_all = line.alone and line.column == 0
        for column in list(self.places) if resets_all else [line.column]:
            placing.close(self.places.pop(column), self.filler)
        self.places[line.column] = place
        return place

    def _open(self, line: Line, ahead: Sequence[Line], heading: Heading, place: Place) -> None:
        draft, text, section = place.draft, heading.rest, heading.section
        if heading.aside and not (section is Section.NOTES and text):
            draft.notes.append(f"{heading.group or section.title()} {heading.aside}")
        if section in PROSE and text:
            keeps_label = section is Section.NOTES and key(line.text.removesuffix(text)) not in (
                "note",
                "notes",
            )
            placing.fill_section(draft, line.text if keeps_label else text, heading, self.filler)
            return
        before = len(draft.traits)
        placing.fill_sentences(draft, text, heading, self.filler)
        label = line.text.removesuffix(text).strip() if heading.group and not heading.aside else ""
        opened = Place(draft, section, heading.group, label)
        # A list on the heading's own line ends there, unless it has plainly only begun.
        if not text or text.endswith(";") or (section in RATED and len(draft.traits) == before + 1):
            self._move(line, opened)
        elif _is_indented_below(line, ahead):
            self._move(line, replace(opened, ends_at_indent=line.indent))
        else:
            placing.close(opened, self.filler)
            if not (line.is_bullet and place.section in CARRIED):
                self._move(line, Place(draft))

    def _named(self, line: Line, ahead: Sequence[Line], place: Place) -> bool:
        draft, filler = place.draft, self.filler
        if (name := names.labelled_name(line.text)) is not None and not filler.levels.read(name):
            draft = self._begin(line, place).draft
            draft.name, *rest = split(name, r"(?<=\w\w\w)[.;,] (?=[^,;.]*:)") or [""]
            fill_rated(draft, "; ".join(rest), filler, Section.TRAITS)
            return True
        is_first = not draft.name and draft.is_blank and place.section is Section.TRAITS and not place.level
        is_free = place.is_one_liner or (line.after_gap and not draft.is_blank and place.section not in PROSE)
        if (is_first or is_free) and (found := names.one_liner(line.text, filler)):
            place = self._begin(line, place)
            place.is_one_liner = True
            names.christen(place.draft, found[0], filler)
            fill_rated(place.draft, found[1], filler, Section.TRAITS)
            return True
        if names.could_be_name(line.text, filler) and (is_first or self._is_next_name(line, ahead, place)):
            draft = self._begin(line, place).draft
            names.christen(draft, line.text, filler)
            if (rating := filler.rating(line.text)) and rating.level.is_word and not line.is_title:
                draft.remark(_("“%(text)s” is taken for the name, and not for a trait."), text=line.text)
            return True
        return False

    def _is_next_name(self, line: Line, ahead: Sequence[Line], place: Place) -> bool:
        if not place.draft.is_blank:
            return names.starts_another(line, ahead, place.draft, place.section, self.filler)
        if place.section is not Section.TRAITS or self.filler.rating(line.text) or not ahead:
            return False
        # Beside a name stands another character; below the title of a page stands the first.
        is_below_title = line.after_gap and not ahead[0].after_gap and line.text.istitle()
        return line.is_title or line.column > 0 or is_below_title

    def _begin(self, line: Line, place: Place) -> Place:
        assert self.reading is not None
        draft = place.draft
        if not draft.is_blank or (line.column > 0 and self.places[0].draft is draft and draft.name):
            draft = self.reading.start()
        elif draft.name:
            self.reading.pass_over(", ".join(filter(None, (draft.name, draft.concept))))
            draft.concept = ""
        return self._move(line, Place(draft))


def _is_indented_below(line: Line, ahead: Sequence[Line]) -> bool:
    return bool(ahead) and line.alone and ahead[0].indent > line.indent and not ahead[0].after_gap
