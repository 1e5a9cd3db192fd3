"""Walk the lines of a text, and give each to a character and to a part of its sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import typed
from transfer.readers.drafts import Draft, Reading
from transfer.readers.filling import Filler
from transfer.readers.levels import Level, whole_number
from transfer.readers.phrases import masked, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form
from transfer.readers.stat_blocks import names
from transfer.readers.stat_blocks.headings import Heading, read_heading
from transfer.readers.stat_blocks.layout import Line, lines_of
from transfer.readers.stat_blocks.lists import PAUSE, fill_rated, level_label, pieces
from transfer.readers.vocabulary import CARRIED, LISTED, PROSE, RATED, Section

MAX_TEXT = 300_000
MAX_LINE = 10_000


@dataclass(slots=True)
class Place:
    """Where the next line of a column goes."""

    draft: Draft
    section: Section = Section.TRAITS
    group: str = ""
    #: Set by a line such as "Good:".
    level: Level | None = None
    #: The first half of an item, such as "Magical talent:".
    opening: str = ""
    #: Once items end in semicolons, a comma parts none.
    has_semicolons: bool = False
    is_one_liner: bool = False


def read_stat_blocks(text: str, filler: Filler, reading: Reading) -> None:
    _walk(text, _Walker(filler, reading.start(), reading))


def read_more(text: str, filler: Filler, draft: Draft) -> None:
    """Lines that all belong to one character."""
    _walk(text, _Walker(filler, draft, None))


def _walk(text: str, walker: "_Walker") -> None:
    if len(text) > MAX_TEXT or max(map(len, text.split("\n"))) > MAX_LINE:
        raise Refused(
            _("That is too much text: the limits are %(text)s characters in all and %(line)s on a line.")
            % {"text": f"{MAX_TEXT:,}", "line": f"{MAX_LINE:,}"}
        )
    lines = lines_of(typed(text), walker.filler.levels)
    for at, line in enumerate(lines):
        walker.take(line, [below for below in lines[at + 1 : at + 9] if below.column == line.column])
    walker.finish()


def fill_section(draft: Draft, text: str, heading: Heading, filler: Filler) -> None:
    """Place the text that stands beside a heading, or in a spreadsheet's cell below one."""
    section = heading.section
    if section in RATED:
        fill_rated(draft, text, filler, section, group=heading.group, is_list=True)
    elif section is Section.NOTES:
        draft.notes.append(text)
    elif section is Section.GM_NOTES:
        draft.gm_notes = f"{draft.gm_notes}\n{text}".strip()
    elif section is Section.POOLS:
        for part in split(text, "[;,]"):
            name, _colon, amount = part.rpartition(":")
            if name and (number := whole_number(amount.partition("/")[0])) is not None:
                draft.pools[name.strip()] = number
            else:
                draft.unread.append(part)
    else:
        filler.items(draft, text, section, is_list=heading.is_plural)


class _Walker:
    def __init__(self, filler: Filler, first: Draft, reading: Reading | None) -> None:
        self.filler, self.reading = filler, reading
        self.places = {0: Place(first)}
        #: The left column's place before its latest line, which a new column to its right inherits.
        self.inherited = self.places[0]

    def take(self, line: Line, ahead: Sequence[Line]) -> None:
        if line.column == 0:
            self.inherited = replace(self.places[0])
        place = self.places.setdefault(line.column, replace(self.inherited))
        if line.is_verbatim and place.section in PROSE:
            fill_section(place.draft, line.text, Heading(place.section), self.filler)
            return
        heading = None if self._is_item(line, place) else read_heading(line.text, self.filler.levels)
        if heading:
            self._open(line, heading, place)
        elif self.reading is None or not self._named(line, ahead, place):
            self._fill(line, place)

    def finish(self) -> None:
        for place in self.places.values():
            self._close(place)

    def _is_item(self, line: Line, place: Place) -> bool:
        """Under Gear, the bullet "Armour" is a thing and not a heading."""
        if line.is_bullet and place.section in RATED:
            return bool(
                place.section is not Section.TRAITS and self.filler.rating(line.text) and "," not in line.text
            )
        return line.is_bullet and ":" not in line.text

    def _move(self, line: Line, place: Place) -> Place:
        self._close(self.places[line.column])
        if line.alone and line.column == 0:
            self.places.clear()
        self.places[line.column] = place
        return place

    def _close(self, place: Place) -> None:
        if place.opening:
            self.filler.item(place.draft, place.opening, place.section)
            place.opening = ""

    def _open(self, line: Line, heading: Heading, place: Place) -> None:
        draft, text = place.draft, heading.rest
        if heading.aside:
            draft.notes.append(f"{heading.group or heading.section.title()} {heading.aside}")
        if not text:
            self._move(line, Place(draft, heading.section, heading.group))
            return
        before = len(draft.traits)
        if heading.section in PROSE or not (line.runs_on or ". " in masked(text)):
            fill_section(draft, text, heading, self.filler)
        else:
            self._fill_sentences(draft, text, heading)
        # A list on the heading's own line ends there, unless it has plainly only begun.
        has_begun = text.endswith(";") or (heading.section in RATED and len(draft.traits) == before + 1)
        if has_begun:
            self._move(line, Place(draft, heading.section, heading.group))
        elif heading.section not in PROSE and not (line.is_bullet and place.section in CARRIED):
            self._move(line, Place(draft))

    def _fill_sentences(self, draft: Draft, text: str, heading: Heading) -> None:
        for sentence in split(text, PAUSE.removeprefix(";|")):
            if self._is_elsewhere(sentence):
                fill_rated(draft, sentence, self.filler, Section.TRAITS)
            else:
                fill_section(draft, sentence, heading, self.filler)

    def _is_elsewhere(self, text: str) -> bool:
        """Scale, pools and attributes often follow the gifts with no heading of their own."""
        rating = self.filler.rating(text)
        if rating and rating.level.is_word and rating.form in (Form.LABELLED, Form.TRAILING):
            return rating.name.casefold() == "damage capacity"
        label, colon, value = text.partition(":")
        is_scale = SCALE.fullmatch(trimmed(text))
        return bool(is_scale or (colon and self.filler.detail(Draft(), label, trimmed(value))))

    def _named(self, line: Line, ahead: Sequence[Line], place: Place) -> bool:
        draft, filler = place.draft, self.filler
        if (name := names.labelled_name(line.text)) is not None and not filler.levels.read(name):
            name, *rest = split(name, r"(?<=\w\w\w)[.;,] (?=[^,;.]*:)") or [""]
            self._begin(line, place).draft.name = name
            fill_rated(self.places[line.column].draft, "; ".join(rest), filler, Section.TRAITS)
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

    def _fill(self, line: Line, place: Place) -> None:
        draft, text, section = place.draft, line.text, place.section
        label, colon, value = text.partition(":")
        is_single = len(pieces(text, self.filler)) == 1 or not re.search(r"[,;.] [^,;]*[:0-9]", masked(value))
        if section in PROSE:
            fill_section(draft, text, Heading(section), self.filler)
        elif not without_asides(text)[0]:
            draft.notes.append(text)
        elif section is Section.POOLS:
            fill_section(draft, text, Heading(section), self.filler)
        elif (
            colon
            and is_single
            and not self._is_listed(line, place)
            and self.filler.detail(draft, label, trimmed(value))
        ):
            return
        elif section in RATED:
            self._fill_rated(line, place)
        else:
            self._fill_listed(line, place)

    def _is_listed(self, line: Line, place: Place) -> bool:
        return line.is_bullet and place.section in LISTED

    def _fill_rated(self, line: Line, place: Place) -> None:
        text, filler = line.text, self.filler
        if line.after_gap:
            place.level = None if place.level and place.draft.traits and not line.is_bullet else place.level
        labelled = level_label(text, filler)
        label, _colon, rest = text.partition(": ")
        if labelled:
            place.level = None if labelled[1] else labelled[0]
        elif (
            (text.endswith(":") or line.is_title)
            and place.section is Section.SKILLS
            and not filler.rating(text)
        ):
            place.group = trimmed(text)
            return
        elif (
            len(parts := pieces(rest, filler)) > 1
            and filler.rating(parts[0])
            and not filler.rating(f"{label}: {parts[0]}")
        ):
            fill_rated(place.draft, rest, filler, place.section, group=label)
            return
        whole = filler.rating(text) if line.is_bullet and not labelled else None
        if whole and whole.form is Form.LABELLED and not any(map(filler.rating, pieces(text, filler)[:-1])):
            filler.rate(place.draft, whole, place.section, text, place.group)
            return
        trial = Draft()
        fill_rated(trial, text, filler, place.section, level=place.level)
        if trial.is_blank and not trial.notes and len(trial.unread) > 1:
            place.draft.unread.append(text)
        else:
            fill_rated(place.draft, text, filler, place.section, group=place.group, level=place.level)

    def _fill_listed(self, line: Line, place: Place) -> None:
        text, place.opening = f"{place.opening} {line.text}".strip(), ""
        rating = self.filler.rating(text)
        is_attribute = rating and rating.level.is_word and self.filler.is_attribute(rating.name)
        if text.endswith(":") and not line.is_bullet:
            place.opening = text
        elif line.is_bullet or (place.has_semicolons and ";" not in text):
            self.filler.item(place.draft, text, place.section)
        elif rating and is_attribute and rating.form is Form.LABELLED and place.section is not Section.POWERS:
            self.filler.rate(place.draft, rating, Section.TRAITS, text)
        else:
            self.filler.items(place.draft, text, place.section, is_list=False)
        place.has_semicolons |= text.endswith(";")
