"""Putting one line into the part of the sheet that the lines above it opened."""

import re
from dataclasses import dataclass

from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.levels import Level, amount_left
from transfer.readers.phrases import masked, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.layout import Line
from transfer.readers.stat_blocks.lists import FULL_STOP, fill_rated, level_label, pieces
from transfer.readers.vocabulary import LISTED, PROSE, RATED, Section


@dataclass(slots=True)
class Place:
    """Where the next line of a column goes."""

    draft: ParsedCharacter
    section: Section = Section.TRAITS
    group: str = ""
    #: The line that named the group, if only the group's traits can keep its words.
    group_line: str = ""
    #: Set by a line such as "Good:".
    level: Level | None = None
    #: A line that waits for the next to complete it: "Good:", or "Magical talent:".
    opening: str = ""
    #: The part ends at the first line that is indented no further than this.
    ends_at_indent: int = -1
    #: Once items end in semicolons, a comma parts none.
    has_semicolons: bool = False
    is_one_liner: bool = False


def close(place: Place, filler: Filler) -> None:
    _close_opening(place, filler)
    _close_group(place)


def _close_group(place: Place) -> None:
    if place.group_line and all(trait.group != place.group for trait in place.draft.traits):
        place.draft.unread.append(place.group_line)


def _close_opening(place: Place, filler: Filler) -> None:
    if place.opening and place.section in RATED:
        place.draft.unread.append(place.opening)
    elif place.opening:
        filler.item(place.draft, place.opening, place.section)
    place.opening = ""


def fill_section(draft: ParsedCharacter, text: str, heading: Heading, filler: Filler) -> None:
    """Place the text that stands beside a heading, or in a spreadsheet's cell below one."""
    section = heading.section
    if section in RATED:
        fill_rated(draft, text, filler, section, group=heading.group, is_list=True)
    elif section is Section.NOTES:
        draft.notes.append(text)
    elif section is Section.GM_NOTES:
        draft.gm_notes = f"{draft.gm_notes}\n{text}".strip()
    elif section is Section.POOLS:
        _fill_pools(draft, text)
    else:
        filler.items(draft, text, section, is_list=heading.is_plural)


def fill_sentences(draft: ParsedCharacter, text: str, heading: Heading, filler: Filler) -> None:
    """In a paragraph, Scale and pools often follow the gifts with no heading of their own."""
    for at, sentence in enumerate(split(text, FULL_STOP)):
        label, colon, value = sentence.partition(":")
        is_detail = SCALE.fullmatch(trimmed(sentence)) or (
            colon and filler.detail(ParsedCharacter(), label, trimmed(value))
        )
        if at and (is_detail or _is_plainly_rated(sentence, filler)) and heading.section not in RATED:
            fill_rated(draft, sentence, filler, Section.TRAITS)
        elif at and _is_prose(sentence):
            draft.unread.append(sentence)
        else:
            fill_section(draft, sentence, heading, filler)


def fill_line(line: Line, place: Place, filler: Filler) -> None:
    draft, text = place.draft, line.text
    if place.section in PROSE and not line.is_verbatim and _is_plainly_rated(text, filler):
        place.section = Section.TRAITS
    if place.section in (*PROSE, Section.POOLS):
        fill_section(draft, text, Heading(place.section), filler)
    elif not without_asides(text)[0]:
        draft.notes.append(text)
    elif not _filled_as_detail(line, place, filler):
        (_fill_rated if place.section in RATED else _fill_listed)(line, place, filler)


def _is_plainly_rated(text: str, filler: Filler) -> bool:
    rating = filler.rating(next(iter(pieces(text, filler)), ""))
    if rating is None or not rating.level.is_word:
        return False
    return filler.is_attribute(rating.name) or (rating.form is Form.LABELLED and len(rating.name.split()) < 4)


def _is_prose(text: str) -> bool:
    words = masked(text).replace("\0", "").split()
    return len(words) > 9 and not re.search(r"[;:]| - ", masked(text)) and len(words) > 5 * text.count(",")


def _fill_pools(draft: ParsedCharacter, text: str) -> None:
    for part in split(text, "[;,]"):
        name, _colon, amount = part.rpartition(":")
        if name and (number := amount_left(amount)) is not None:
            draft.pools[name.strip()] = number
        else:
            draft.unread.append(part)


def _filled_as_detail(line: Line, place: Place, filler: Filler) -> bool:
    label, colon, value = line.text.partition(":")
    has_more = re.search(r"[,;.] [^,;]*[:0-9]", masked(value)) and len(pieces(line.text, filler)) > 1
    is_item = line.is_bullet and place.section in LISTED
    return bool(colon) and not (has_more or is_item) and filler.detail(place.draft, label, trimmed(value))


def _fill_rated(line: Line, place: Place, filler: Filler) -> None:
    text, draft = line.text, place.draft
    if labelled := level_label(text, filler):
        _close_opening(place, filler)
        place.level, place.opening = (None, "") if labelled[1] else (labelled[0], text)
    else:
        if line.after_gap and not (place.opening or line.is_bullet):
            place.level = None
        place.opening = ""
        if _filled_as_group(line, place, filler) or _filled_as_one_trait(line, place, filler):
            return
    # A sentence is listed whole, and not clause by clause.
    fill_rated(trial := ParsedCharacter(), text, filler, place.section, level=place.level)
    if trial.is_blank and not trial.notes and len(trial.unread) > 1:
        draft.unread.append(text)
    else:
        fill_rated(draft, text, filler, place.section, group=place.group, level=place.level)


def _filled_as_group(line: Line, place: Place, filler: Filler) -> bool:
    """A line such as "Social:", or "Combat: Axe Good, Bow Fair"."""
    text = line.text
    if (text.endswith(":") or line.is_title) and place.section is Section.SKILLS and not filler.rating(text):
        _close_group(place)
        place.group, place.group_line = trimmed(text), text
        return True
    label, _colon, rest = text.partition(": ")
    parts = pieces(rest, filler)
    if len(parts) < 2 or not filler.rating(parts[0]) or filler.rating(f"{label}: {parts[0]}"):
        return False
    fill_rated(place.draft, rest, filler, place.section, group=label)
    return True


def _filled_as_one_trait(line: Line, place: Place, filler: Filler) -> bool:
    """A bullet with one level is one trait, whatever punctuation its name holds."""
    whole = filler.rating(line.text) if line.is_bullet else None
    if (
        not whole
        or whole.form is not Form.LABELLED
        or any(map(filler.rating, pieces(line.text, filler)[:-1]))
    ):
        return False
    filler.rate(place.draft, whole, place.section, line.text, place.group)
    return True


def _fill_listed(line: Line, place: Place, filler: Filler) -> None:
    text, place.opening = f"{place.opening} {line.text}".strip(), ""
    rating = filler.rating(text) if place.section is not Section.POWERS and not line.is_bullet else None
    if text.endswith(":") and not line.is_bullet:
        place.opening = text
    elif (
        rating and rating.form is Form.LABELLED and rating.level.is_word and filler.is_attribute(rating.name)
    ):
        filler.rate(place.draft, rating, Section.TRAITS, text)
    elif line.after_gap and not line.is_bullet and _is_prose(text):
        place.draft.unread.append(text)
    elif line.is_bullet or (place.has_semicolons and ";" not in text):
        filler.item(place.draft, text, place.section)
    else:
        filler.items(place.draft, text, place.section, is_list=False)
    place.has_semicolons |= text.endswith(";")
