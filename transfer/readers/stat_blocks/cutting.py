"""Where one character ends and the next begins. For a cut, a sheet must start again below a name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.text import gettext as _
from transfer.readers.excerpts import places
from transfer.readers.filling import Filler
from transfer.readers.phrases import is_prose, key, masked
from transfer.readers.ratings import SCALE, strange_word
from transfer.readers.stat_blocks import names
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.lists import holds_traits, is_detail, labelled, level_label, pieces
from transfer.readers.vocabulary import CARRIED, DAMAGE_LABEL, LISTED, PROSE, RATED, Section

#: How many lines of introduction can stand between a name and its sheet.
_REACH = 12
_ABOVE_A_NAME = re.compile(r"play|campaign|date|genre")


@dataclass(slots=True)
class Block:
    """One character's lines."""

    lines: list[Line]
    name: Line | None = None
    #: Why the cut or the name may be wrong, with `%(text)s` for the name.
    doubt: str = ""
    #: Names of characters that the user has joined to this one.
    joined: list[Line] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Signs:
    """What a line shows of a sheet, wherever it stands."""

    section: Section | None = None
    #: The section is named with nothing after it, and so holds the lines below.
    is_open: bool = False
    is_group: bool = False
    attributes: frozenset[str] = frozenset()
    traits: frozenset[str] = frozenset()
    label: str = ""
    is_named: bool = False
    could_be_name: bool = False

    @property
    def is_sheet(self) -> bool:
        return bool(self.traits) or self.section in (*RATED, *LISTED, *CARRIED)


def blocks_of(lines: Sequence[Line], filler: Filler, cuts: Mapping[int, bool]) -> list[Block]:
    return _Cutter(lines, filler).blocks(cuts) if lines else []


def _signs(line: Line, filler: Filler) -> _Signs:
    text = line.text
    if line.is_verbatim:
        return _Signs()
    if (name := names.labelled_name(text)) and not filler.levels.read(name):
        return _Signs(is_named=True)
    heading = read_heading(text, filler.levels)
    if not heading and is_detail(text, filler) and (found := labelled(text)):
        return _Signs(label=key(found[0]))
    if not heading and names.could_be_name(text, filler):
        bare = text if filler.is_attribute(text.partition(":")[0]) else SCALE.sub("", text)
        is_plain = ":" not in masked(bare).rstrip(": ") or line.rank > 0
        if is_plain and (line.after_gap or line.is_title or not filler.rating(text)):
            return _Signs(could_be_name=True)
    rest = text if not heading else heading.rest if heading.section in RATED else ""
    parts = pieces(rest, filler) if holds_traits(rest, filler) else []
    traits = {key(r.name) if (r := filler.rating(part)) else key(part) for part in parts}
    traits |= {key(label[1])} if (label := level_label(rest, filler)) and label[1] else set()
    return _Signs(
        heading.section if heading else None,
        is_open=bool(heading and not heading.rest),
        is_group=bool(heading and (heading.group or not heading.is_plural)),
        attributes=frozenset(filter(filler.is_attribute, traits)),
        traits=frozenset(traits),
    )


def _one_liners_parted(lines: Sequence[Line], filler: Filler) -> Iterator[tuple[Line, _Signs]]:
    """A name with its traits on one line becomes two lines."""
    is_free, section = True, None
    for line in lines:
        signs = _signs(line, filler)
        is_set_off = line.after_gap or line.is_bullet
        may_be = not (line.is_verbatim or line.runs_on or signs.section or signs.label or signs.is_named)
        found = (
            names.one_liner(line.text, filler)
            if may_be and (is_free or is_set_off or signs.attributes)
            else None
        )
        rest = replace(line, text=found[1], after_gap=False, is_bullet=False, runs_on=True) if found else line
        below = _signs(rest, filler) if found else signs
        if found and (below.attributes or is_free) and section not in RATED:
            yield replace(line, text=found[0]), _Signs(is_named=True)
            yield rest, below
            is_free, section = True, None
        else:
            yield line, signs
            section = signs.section if signs.is_open else None if line.after_gap else section
            is_name = (
                signs.could_be_name and not names.is_page_title(line.text) and not line.text.endswith(":")
            )
            is_free = is_free and (line.runs_on or not (signs.is_sheet or signs.is_named or is_name))


class _Cutter:
    def __init__(self, lines: Sequence[Line], filler: Filler) -> None:
        parted = list(_one_liners_parted(lines, filler))
        self.lines, self.signs = [line for line, _found in parted], [found for _line, found in parted]
        self.filler = filler

    def blocks(self, cuts: Mapping[int, bool]) -> list[Block]:
        # The second name shows how names look here, which tells the first from the title of the page.
        second = next(iter(self._later_names(None)), None)
        first, doubt = self._first_name(second)
        named = self._later_names(first)
        starts: dict[int, tuple[int | None, str]] = {0: (first, doubt)}
        joined = []
        for at, doubt in named.items():
            if any(cuts.get(place) is False for place in places(self.lines[at].text)):
                joined.append(at)
            else:
                starts[self._top(at)] = at, doubt
        for at, line in enumerate(self.lines if cuts else ()):
            if at and any(cuts.get(place) for place in places(line.text)):
                starts[at] = at if self.signs[at].could_be_name or self.signs[at].is_named else None, ""
        tops = sorted(starts)
        return [
            Block(
                self.lines[top:end],
                self.lines[name] if (name := starts[top][0]) is not None and name < end else None,
                starts[top][1],
                [self.lines[at] for at in joined if top <= at < end],
            )
            for top, end in zip(tops, [*tops[1:], len(self.lines)], strict=True)
        ]

    def _top(self, name: int) -> int:
        """A player's name or a date can stand above the character's name."""
        at = name
        while at > 1 and not self.lines[at].after_gap and _ABOVE_A_NAME.match(self.signs[at - 1].label):
            at -= 1
        return at if self.lines[at].after_gap else name

    def _first_name(self, second: int | None) -> tuple[int | None, str]:
        sheet = next((at for at, signs in enumerate(self.signs) if signs.is_sheet), len(self.lines))
        if named := [at for at in range(sheet) if self.signs[at].is_named]:
            return named[0], ""
        found = [at for at in range(sheet) if self._is_candidate(at) and not self._is_in_notes(at)]
        found = [at for at in found if not names.is_page_title(self.lines[at].text)]
        if not found:
            later = range(sheet, len(self.lines) if second is None else second)
            return next((at for at in later if self.signs[at].is_named or self._is_top_title(at)), None), ""
        if second is not None and not self.lines[second].column:
            alike = [at for at in found if self._lead(at) == self._lead(second)]
            found = [at for at in alike or found if self.lines[at].look == self.lines[second].look] or found
        best = max(found, key=lambda at: (self.lines[at].is_title, not is_prose(self.lines[at].text), -at))
        line = self.lines[best]
        rivals = [
            at for at in found if at != best and self.lines[at].after_gap and self.lines[at].text.istitle()
        ]
        rivals = [
            at for at in rivals if self.lines[at].is_title >= line.is_title and self.lines[at].text[-1] != ":"
        ]
        rating = self.filler.rating(line.text)
        if rating and rating.level.is_word and not line.is_title:
            return best, _("“%(text)s” is taken for the name, and not for a trait.")
        is_odd = rivals or line.text[0].islower() or is_prose(line.text) or (best and not line.is_title)
        return best, _("“%(text)s” is taken for the name.") if is_odd else ""

    def _is_candidate(self, at: int) -> bool:
        line = self.lines[at]
        is_listed = line.is_bullet and not line.after_gap and not self._has_sheet_indented(at)
        is_listed |= self._ends_a_list(at)
        return self.signs[at].could_be_name and not (is_listed or line.runs_on or line.text.endswith(";"))

    def _ends_a_list(self, at: int) -> bool:
        """It stands right below a heading such as Gifts, and the gap comes only after it."""
        line, below = self.lines[at], self.lines[at + 1 : at + 2]
        is_first = at > 0 and self.signs[at - 1].is_open and self.signs[at - 1].section in LISTED
        return is_first and not (line.after_gap or line.is_title) and any(each.after_gap for each in below)

    def _has_sheet_indented(self, at: int) -> bool:
        return at + 1 < len(self.lines) and self.lines[at + 1].indent > self.lines[at].indent

    def _is_in_notes(self, at: int) -> bool:
        return not self.lines[at].is_title and any(
            s.is_open and s.section in PROSE for s in self.signs[:at][-3:]
        )

    def _is_top_title(self, at: int) -> bool:
        return self.signs[at].could_be_name and self.lines[at].rank == 1

    def _lead(self, at: int) -> int:
        """How many lines below this one the sheet starts."""
        below = self.signs[at + 1 : at + 1 + _REACH]
        return next((count for count, signs in enumerate(below, 1) if signs.is_sheet or signs.is_named), 0)

    def _later_names(self, first: int | None) -> dict[int, str]:
        """Each with the doubt about its cut."""
        found: dict[int, str] = {}
        seen = _Seen()
        model, current = first, first
        for at, signs in enumerate(self.signs):
            if at in (first, current):
                seen.is_labelled = signs.is_named
            elif signs.is_named and (seen.is_sheet or seen.is_labelled) and (first is None or at > first):
                if seen.is_sheet and seen.section in CARRIED and self.lines[at].is_bullet:
                    continue
                found[at], seen, current = "", _Seen(is_labelled=True), at
            elif signs.is_named and current in found:
                del found[current]
                found[at], current, seen.is_labelled = "", at, True
            elif self._is_candidate(at) and (first is None or at > first) and self._is_best(at, model):
                doubt = self._evidence(at, seen, model)
                if doubt is not None:
                    found[at], seen, current = doubt or self._doubt_of_name(at), _Seen(), at
            seen.add(signs, self.lines[at])
        return found

    def _doubt_of_name(self, at: int) -> str:
        """Another line above the same sheet is set out just like this one."""
        line, sheet = self.lines[at], at + self._lead(at)
        near = [each for each in range(max(at - _REACH, 0), sheet) if each + self._lead(each) == sheet]
        rivals = [self.lines[each] for each in near if each != at and self._is_candidate(each)]
        is_unsure = any(rival.after_gap and rival.look == line.look for rival in rivals)
        return _("“%(text)s” is taken for the name.") if is_unsure else ""

    def _is_best(self, at: int, model: int | None) -> bool:
        """Of the lines above one sheet, such as the last fault, the name and a subtitle."""

        def likeness(index: int) -> tuple[bool, ...]:
            line = self.lines[index]
            looks_so = model is not None and line.look == self.lines[model].look
            leads_so = model is not None and self._lead(index) == self._lead(model)
            is_set_off = line.after_gap or line.is_title
            is_name = (
                not names.is_page_title(line.text) and line.text[0].isupper() and not is_prose(line.text)
            )
            return (
                is_name,
                looks_so and line.is_title,
                line.is_title,
                line.after_rule,
                is_set_off,
                looks_so,
                leads_so,
            )

        rivals = [index for index in range(at + 1, at + self._lead(at)) if self._is_candidate(index)]
        is_set_off = self.lines[at].after_gap or self.lines[at].is_title
        return all(likeness(at) > likeness(r) or (is_set_off and likeness(at) == likeness(r)) for r in rivals)

    def _evidence(self, at: int, seen: "_Seen", model: int | None) -> str | None:
        """None if no character starts here, and otherwise any doubt that it does."""
        line, lead = self.lines[at], self._lead(at)
        like = self.lines[model] if model is not None else None
        if not (lead and seen.is_sheet) or (like and 0 < like.rank < line.rank):
            return None
        is_set_off = line.after_gap or line.is_title or line.column > 0
        opening = self.signs[at + lead]
        below = self._opening_lines(at + lead)
        labels = {signs.label for signs in self.signs[at + 1 : at + lead]} & seen.labels
        if opening.is_named:
            return "" if is_set_off and (line.is_title or lead == 1) and line.after_gap else None
        if any(signs.attributes & seen.attributes for signs in below) and (is_set_off or lead < 3):
            return "" if is_set_off or not opening.traits - opening.attributes or not seen.section else None
        is_again = opening.section in seen.sections and not opening.is_group
        if (is_again and (is_set_off or opening.section in RATED)) or (labels and is_set_off):
            return ""
        if not seen.section and below[0].traits & seen.traits and not line.text.endswith(":"):
            return ""
        looks_so = like is not None and line.look == like.look
        if (
            looks_so
            and line.is_title
            and line.look not in seen.heading_looks
            and (line.rank or seen.heading_looks)
        ):
            return ""
        if opening.attributes and seen.attributes and seen.section in LISTED and not is_set_off:
            return "" if opening.attributes != {"damage capacity"} and lead == 1 else None
        is_skills = seen.traits == seen.attributes and not any(signs.attributes for signs in below)
        is_attributes = opening.section is Section.ATTRIBUTES or opening.attributes
        is_in_place = is_set_off and (looks_so or (like is None and line.text[-1] != ":"))
        starts_afresh = is_attributes and seen.attributes and seen.section is not Section.ATTRIBUTES
        has_no_headings = not (
            seen.section or opening.section or is_skills or line.look in seen.heading_looks
        )
        if is_in_place and (starts_afresh or has_no_headings):
            return _("“%(text)s” is taken for another character's name. Join the two if it is a heading.")
        return None

    def _opening_lines(self, start: int) -> list[_Signs]:
        found = []
        for signs in self.signs[start : start + 8]:
            if signs.could_be_name or signs.is_named:
                break
            found.append(signs)
        return found


@dataclass(slots=True)
class _Seen:
    """What the character that is being read has shown so far."""

    is_labelled: bool = False
    is_sheet: bool = False
    #: The heading that the latest lines stand under.
    section: Section | None = None
    sections: set[Section] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    traits: set[str] = field(default_factory=set)
    labels: set[str] = field(default_factory=set)
    heading_looks: set[tuple[str, bool, bool]] = field(default_factory=set)

    def add(self, signs: _Signs, line: Line) -> None:
        self.is_sheet |= signs.is_sheet
        self.attributes |= (
            signs.traits if self.section is Section.ATTRIBUTES and not signs.section else signs.attributes
        )
        self.traits |= signs.traits
        if self.is_sheet and signs == _Signs() and strange_word(line.text):
            self.traits.add(key(line.text))
        if signs.label and not DAMAGE_LABEL.fullmatch(signs.label):
            self.labels.add(signs.label)
        if signs.section:
            self.section = signs.section if signs.is_open else None
            self.sections |= {signs.section} - set(PROSE) if not signs.is_group else set()
            self.heading_looks |= {line.look} if signs.is_open else set()
