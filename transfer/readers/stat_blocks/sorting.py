"""Walk one character's lines, following its headings, and cut them into pieces for the parts of a sheet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from rules.text import gettext as _
from transfer.readers.excerpts import start_of
from transfer.readers.filling import Filler
from transfer.readers.gear import factors_in
from transfer.readers.phrases import is_prose, key, masked, trimmed, without_asides
from transfer.readers.pieces import Piece, Role
from transfer.readers.ratings import Form
from transfer.readers.stat_blocks.cutting import Block
from transfer.readers.stat_blocks.entries import note, pieces_in, pieces_under
from transfer.readers.stat_blocks.headings import Heading, read_heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.lists import (
    holds_traits,
    is_detail,
    is_money,
    label_only,
    labelled,
    pieces,
    rated_pieces,
)
from transfer.readers.stat_blocks.names import could_be_name
from transfer.readers.stat_blocks.walking import Part, Walk
from transfer.readers.vocabulary import (
    CARRIED,
    DAMAGE_LABEL,
    DETAIL_LABEL,
    ITEMS,
    LISTED,
    MONEY_LABEL,
    PROPERTY_LABEL,
    PROSE,
    RATED,
    SKILL_GROUP,
    WOUND_WORD,
    Section,
    is_label,
)

_BOXES = re.compile(r"[OoXx\W\d_]*")
_SIGN_OFF = re.compile(
    r"(?i)(?:cheers|thanks|thank you|regards|best|enjoy|sent from|thoughts)\b[\w ]{0,20}[,.!?]*$"
)
#: What a post or a page adds below a sheet, even with no gap.
_FOOTER = re.compile(
    r"(?i)let me know\b|what do you\b|(?:any|all) (?:feedback|comments|thoughts)\b|hope (?:this|that|you)\b"
    r"|last edited\b|sent from\b|-- \w|©|copyright\b"
)
#: Notes, even in the midst of gifts or faults, where "Secret" or "Contacts" would be one of the list.
_PLAINLY_NOTES = re.compile(r"(?i)gm|(?:notes?|background|description|wounds|history|personality)\b")
#: Labels that a gift or a fault can have too.
_MAY_BE_LISTED = re.compile(r"home\w*|rank|status|title|trouble|high concept|wealth")


class Sorter:
    def __init__(self, block: Block, filler: Filler, moves: Mapping[int, str]) -> None:
        self.block, self.filler, self.moves = block, filler, moves
        self.walk = Walk(block.lines, filler)

    def pieces(self) -> Iterator[Piece]:
        walk = self.walk
        while line := walk.near(0):
            for piece in self._line(line):
                walk.has_sheet |= piece.role in (Role.ENTRY, Role.UNKNOWN) and piece.section not in PROSE
                yield piece
            walk.at += 1

    def _line(self, line: Line) -> list[Piece]:
        walk, text = self.walk, line.text
        if line.is_verbatim:
            is_secret = line.is_secret or walk.part.section is Section.GM_NOTES
            return [
                Piece(text, Role.ENTRY, Section.GM_NOTES if is_secret else Section.NOTES, is_certain=True)
            ]
        self._leave_what_has_ended(line)
        if line is self.block.name:
            walk.leave()
            return [Piece(text, Role.NAME, doubt=self.block.doubt)]
        if any(line is joined for joined in self.block.joined):
            walk.leave()
            return [replace(note(text), is_certain=True)]
        if self._is_property(line):
            return [Piece(text, Role.DESCRIPTION, walk.part.section)]
        if heading := self._heading(line):
            return self._open(line, heading)
        if walk.part.section is not Section.GM_NOTES and (found := self._aside(line) or self._details(line)):
            return found
        if self._is_subtitle(line):
            doubt = (
                _("“%(text)s” is taken for the concept, and not for a trait.")
                if self.filler.rating(text)
                else ""
            )
            return [Piece(text, Role.CONCEPT, doubt=doubt)]
        if (below := walk.near(1)) and self._is_strange_heading(line, below):
            return [self._open_strange(line, below)]
        found = list(pieces_in(line, walk))
        if any(piece.role is not Role.DESCRIPTION for piece in found):
            walk.part.last = line
        return found

    def _leave_what_has_ended(self, line: Line) -> None:
        part, heading = self.walk.part, self.walk.part.heading
        if heading is None:
            return
        if part.outer:
            is_below = line.indent > heading.indent or (line.is_bullet and not heading.is_bullet)
            is_in_row = line.runs_on and ":" not in masked(line.text) and part.section not in PROSE
            if line.after_gap or not (is_below or is_in_row):
                self.walk.part = part.outer
            return
        is_outdented = heading.is_bullet and part.last and part.last.indent > heading.indent >= line.indent
        is_ruled_off = line.after_rule and part.last and part.section not in RATED
        if is_outdented or is_ruled_off or 0 < line.rank <= heading.rank:
            self.walk.leave()

    def _is_property(self, line: Line) -> bool:
        """Such as "Range: Great", beside an item or indented below it."""
        part = self.walk.part
        label, colon, _value = line.text.partition(":")
        if not (part.section in CARRIED and part.last and colon and PROPERTY_LABEL.fullmatch(key(label))):
            return False
        return line.runs_on or line.indent > part.last.indent or not is_label(label)

    def _heading(self, line: Line) -> Heading | None:
        heading, part = read_heading(line.text, self.filler.levels), self.walk.part
        if heading is None:
            return None
        if (
            heading.rest
            and heading.section in (Section.POOLS, Section.NOTES)
            and is_detail(line.text, self.filler)
        ):
            return None
        if not (part.heading and self._is_in_list(line)):
            return heading
        # Under Gear, "Armour" is a thing; under Faults, so is "Secret: a spy"; under Skills, so is "History".
        if line.is_bullet and not heading.rest and not part.heading.is_bullet:
            return heading if line.text.endswith(":") else None
        if heading.section in PROSE and part.section in LISTED:
            looks_so = line.look == part.heading.look and any(line.look) and not heading.rest
            return heading if looks_so or (_PLAINLY_NOTES.match(line.text) and not line.is_bullet) else None
        return None if part.level and heading.section in PROSE and ":" not in line.text else heading

    def _is_in_list(self, line: Line) -> bool:
        """Whether it stands where the next entry of the open list would."""
        part, below = self.walk.part, self.walk.near(1)
        if line.is_title or line.runs_on or part.outer or (line.after_gap and part.last):
            return False
        has_own_list = below and below.indent > line.indent and not below.after_gap and line.is_bullet
        return not has_own_list and line.is_bullet >= (part.last or line).is_bullet

    def _moved(self, label: str) -> Section | None:
        return next((section for section in Section if section == self.moves.get(start_of(label))), None)

    def _open(self, line: Line, heading: Heading) -> list[Piece]:
        outer, label, rest = self.walk.part, heading.label, heading.rest
        if line.style == "column" and heading.section is Section.GEAR and outer.section in ITEMS:
            heading = replace(heading, section=outer.section)
        doubt = ""
        if key(label) == "quirks" and self._has_gifts_but_no_faults:
            heading, doubt = replace(heading, section=Section.FAULTS), _("“%(text)s” are taken for faults.")
        heading = replace(heading, section=self._moved(label) or heading.section)
        section = heading.section
        if line.is_title and section is Section.SKILLS and rest and not holds_traits(rest, self.filler):
            heading, label, rest = replace(heading, group=str(rest)), line.text, ""
        self.walk.part = Part(section, line, heading.group)
        if section is Section.NOTES and key(label) not in ("note", "notes"):
            # "Background" and "Personality" are worth keeping with their text.
            found = [note(line.text)]
        else:
            found = [Piece(label, Role.HEADING, section, heading.group, doubt=doubt)]
            found += pieces_under(heading, rest, self.filler) if rest else []
        is_only_begun = rest.endswith((";", ",")) or (section in RATED and len(found) == 2)
        is_story = section in PROSE and key(label) != "note" and outer.section not in RATED
        if rest and not (is_only_begun or is_story):
            is_within = section in PROSE or (section in CARRIED and outer.section in CARRIED)
            is_within |= outer.section is Section.DISTINCTIONS or line.is_bullet or bool(heading.group)
            self.walk.part.outer = (outer.outer or outer) if is_within else Part()
        return found

    @cached_property
    def _has_gifts_but_no_faults(self) -> bool:
        headings = (read_heading(line.text, self.filler.levels) for line in self.block.lines)
        sections = {heading.section for heading in headings if heading}
        return Section.GIFTS in sections and Section.FAULTS not in sections

    def _aside(self, line: Line) -> list[Piece]:
        """A wound track, a picture, an aside, a time of day or a farewell is a note wherever it stands."""
        text = line.text
        if (line.after_gap and _SIGN_OFF.match(text)) or (self.walk.has_sheet and _FOOTER.match(text)):
            self.walk.part = Part(Section.NOTES, line)
            return [note(text)]
        rest = WOUND_WORD.sub("", text)
        is_boxes = _BOXES.fullmatch(rest) and (rest != text or len(re.findall(r"[Oo0-9\[□☐○]", rest)) > 2)
        is_track = (is_boxes or len(WOUND_WORD.findall(text)) > 2) and not self.filler.levels.value(str(text))
        is_bracketed = (
            not without_asides(text)[0] and not self.filler.levels.read(text.strip("()[]"))
        ) or text.startswith(("![", "#"))
        return (
            [note(text)]
            if is_track or is_bracketed or re.search(r"\b[0-9]{1,2}:[0-9]{2}\b", text[:100])
            else []
        )

    def _details(self, line: Line) -> list[Piece]:
        text, part, filler = line.text, self.walk.part, self.filler
        parts = pieces(text, filler)
        head, colon, _sums = text.partition(":")
        if colon and MONEY_LABEL.fullmatch(key(head)):
            sums = pieces(text[len(head) + 1 :], filler)
            if sums and all(map(is_money, sums)):
                return [
                    Piece(text[: len(head)], Role.HEADING, Section.POOLS),
                    *(Piece(s, Role.ENTRY, Section.POOLS) for s in sums),
                ]
        found = labelled(text) if is_detail(text, filler) else None
        if found is None and not (len(parts) > 1 and all(is_detail(each, filler) for each in parts)):
            return []
        label, value = (key(without_asides(found[0])[0]), found[1]) if found else ("", text)
        if label.startswith("attack") and (not value or factors_in(value) or holds_traits(value, filler)):
            return []
        if label == "damage" and not value and self.walk.has_traits_below():
            return []
        if part.section in ITEMS and not (line.after_gap and part.last) and not line.is_title:
            is_unlabelled = ":" not in text and not DAMAGE_LABEL.fullmatch(label)
            if line.is_bullet or is_unlabelled or _MAY_BE_LISTED.fullmatch(label):
                return []
        if not value and (part.level or (part.section in RATED and part.heading and not text.endswith(":"))):
            return []
        if part.section in ITEMS and (line.after_gap or not value):
            self.walk.leave()
        has_more = any(is_detail(each, filler) or filler.rating(each) for each in parts[1:])
        is_sum = DAMAGE_LABEL.fullmatch(label) and "=" in value and ":" not in value
        if (
            has_more
            and not is_sum
            and not (DETAIL_LABEL.fullmatch(label) and not any(":" in each for each in parts[1:]))
        ):
            return list(rated_pieces(text, filler, Section.TRAITS))
        return [Piece(text, Role.DETAIL)]

    def _is_subtitle(self, line: Line) -> bool:
        walk, name, text = self.walk, self.block.name, line.text
        if name is None or walk.near(-1) is not name or line.column != name.column or line.is_bullet:
            return False
        below, rating = walk.near(1), self.filler.rating(text)
        stands_alone = below and (below.after_gap or walk.is_heading(below))
        if rating and not (stands_alone and (rating.form is Form.LEADING or rating.is_unsigned)):
            return False
        is_group = (line.after_gap or text.endswith(":")) and walk.has_traits_below()
        is_short = len(text) < 80 and ":" not in masked(text) and not is_prose(text)
        return is_short and not is_group and could_be_name(text, self.filler)

    def _is_strange_heading(self, line: Line, below: Line) -> bool:
        """Whether a line that the vocabulary lacks is set out as a heading."""
        walk, part, text = self.walk, self.walk.part, line.text
        body = without_asides(text.rstrip(":"))[0]
        if len(body.split()) > 5 or ":" in body or text[-1] in ".;," or factors_in(text):
            return False
        if label_only(text, self.filler) or (self.filler.rating(text) and not line.rank):
            return False
        if part.section in ITEMS and part.heading and not part.outer:
            return self._ends_the_list(line, below, part.heading)
        if part.section is Section.GM_NOTES:
            return False
        if line.is_title or text.endswith(":"):
            return True
        is_known = bool(SKILL_GROUP.fullmatch(key(body)))
        if part.section in PROSE or part.level or is_known:
            return (line.after_gap or is_known) and walk.has_traits_below()
        is_above_list = below.indent > line.indent or below.is_bullet > line.is_bullet
        stands_out = (line.after_gap and not line.is_bullet) or text.isupper() > below.text.isupper()
        return not below.after_gap and (is_above_list or stands_out)

    def _ends_the_list(self, line: Line, below: Line, heading: Line) -> bool:
        """Among gifts or gear, a short line is one of them unless it plainly heads something else."""
        last = self.walk.part.last
        if line.is_title:
            is_unlike = last is not None and line.look != last.look and not is_prose(below.text)
            return line.look == heading.look or (below.is_bullet if line.rank else is_unlike)
        if line.is_bullet:
            return False
        if last and line.indent <= heading.indent < min(last.indent, below.indent):
            return True
        if line.text.endswith(":"):
            is_last = self.walk.near(2) is None or self.walk.is_heading(self.walk.near(2))
            is_pair = is_last and not (line.after_gap or below.is_bullet)
            return not (is_pair or (last and last.text.endswith(";")))
        if line.look == heading.look and line.text.isupper() and not (last or below).text.isupper():
            return True
        is_set_off = self.walk.is_set_off(line) and not below.after_gap
        return last is not None and (is_set_off or (below.is_bullet and last.is_bullet))

    def _open_strange(self, line: Line, below: Line) -> Piece:
        """What stands below it decides."""
        walk, part, text = self.walk, self.walk.part, line.text
        name = trimmed(without_asides(text.rstrip(":"))[0])
        if moved := self._moved(text):
            walk.part = Part(moved, line)
            return Piece(text, Role.HEADING, moved)
        if part.heading and part.section in ITEMS and line.rank > part.heading.rank > 0:
            return Piece(text, Role.UNKNOWN, part.section)
        is_known = SKILL_GROUP.fullmatch(key(name)) and part.section not in PROSE
        if is_known or walk.has_traits_below() or label_only(below.text, self.filler):
            return self._open_group(line, name)
        if part.section in PROSE and (not line.is_title or is_prose(below.text)):
            return note(text)
        if is_prose(below.text) and not below.is_bullet:
            walk.part = Part(Section.NOTES, line)
            return note(text)
        walk.leave()
        if (
            walk.is_heading(below)
            or is_detail(below.text, self.filler)
            or not (walk.has_sheet or below.is_bullet)
        ):
            return note(text)
        walk.part = Part(heading=line)
        return Piece(text, Role.HEADING, is_unread=True)

    def _open_group(self, line: Line, name: str) -> Piece:
        part = self.walk.part
        is_beside = part.heading and line.is_title and line.look == part.heading.look and not part.group
        sorts_attributes = not part.last or key(name) in ("physical", "mental", "social", "spiritual")
        is_within = part.section is Section.SKILLS or (
            part.section is Section.ATTRIBUTES and sorts_attributes
        )
        section = part.section if is_within and not is_beside else Section.TRAITS
        self.walk.part = Part(section, part.heading if is_within else line, name)
        is_unlike_name = section is Section.SKILLS and line.look != (self.block.name or line).look
        is_sure = is_unlike_name or SKILL_GROUP.fullmatch(key(name)) or line.text.endswith(":")
        doubt = "" if is_sure else _("“%(text)s” is taken for a heading over skills.")
        return Piece(line.text, Role.HEADING, section, name, doubt=doubt)
