"""The pieces of a line that is no heading, as the part of the sheet that it stands in would have them."""

import re
from collections.abc import Iterator

from rules import catalogues
from rules.sheets import TraitKind
from rules.text import gettext as _
from transfer.readers.filling import Filler
from transfer.readers.gear import factors_in
from transfer.readers.levels import amount_left
from transfer.readers.phrases import is_prose, key, listed, masked, split, without_asides
from transfer.readers.pieces import Piece, Role
from transfer.readers.ratings import Form
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.lines import Line
from transfer.readers.stat_blocks.lists import (
    FULL_STOP,
    holds_traits,
    is_counter,
    is_detail,
    is_money,
    label_only,
    labelled,
    level_label,
    pieces,
    rated_pieces,
)
from transfer.readers.stat_blocks.walking import Walk
from transfer.readers.vocabulary import (
    CARRIED,
    ITEMS,
    LISTED,
    OTHER_RUNG,
    PROSE,
    RATED,
    SKILL_GROUP,
    WEAPON_WORD,
    Section,
    is_label,
)

#: "Night vision: sees in the dark", "Vain (very)".
_DESCRIBED = re.compile(r"[^.]{1,40}(?:: | --? | \()")


def note(text: str) -> Piece:
    return Piece(text, Role.ENTRY, Section.NOTES)


def pieces_under(heading: Heading, text: str, filler: Filler) -> Iterator[Piece]:
    """The text that stands beside a heading, or in a spreadsheet's cell below one."""
    section = heading.section
    if section in RATED:
        yield from rated_pieces(text, filler, section, group=heading.group, is_list=True)
    elif section in PROSE:
        yield Piece(text, Role.ENTRY, section)
    elif section is Section.POOLS:
        yield from (Piece(part, Role.ENTRY, section) for part in split(text, r";|,(?![0-9]{3})"))
    else:
        # In a paragraph, Scale, pools or the story often follow the gifts with no heading of their own.
        for at, sentence in enumerate(split(text, FULL_STOP)):
            if at and (is_detail(sentence, filler) or holds_traits(sentence, filler, firmly=True)):
                yield from rated_pieces(sentence, filler, Section.TRAITS)
            elif at and is_prose(sentence + "."):
                yield note(sentence)
            else:
                yield from (
                    _item(item, section, filler) for item in listed(sentence, is_list=heading.is_plural)
                )


def pieces_in(line: Line, walk: Walk) -> Iterator[Piece]:
    section = walk.part.section
    if section is Section.NOTES and _ends_the_notes(line.text, walk.filler):
        walk.leave()
        return _rated(line, walk)
    if section in PROSE or (section is Section.POOLS and not is_prose(line.text)):
        return pieces_under(Heading(section), line.text, walk.filler)
    return _listed(line, walk) if section in ITEMS and not _is_stray_trait(line, walk) else _rated(line, walk)


def _ends_the_notes(text: str, filler: Filler) -> bool:
    rating = filler.rating(text)
    is_plain = (
        rating and rating.form is not Form.LEADING and not rating.is_unsigned and not rating.strange_word
    )
    is_short = rating and len(rating.name.split()) < 4 and rating.name[0].isupper() and text[-1] != "."
    return bool(is_plain and is_short) or is_counter(text) or holds_traits(text, filler, firmly=True)


def _item(text: str, section: Section, filler: Filler) -> Piece:
    """A counter is no gift, even in a list of them."""
    found = labelled(text)
    has_amount = found and amount_left(without_asides(found[1])[0]) is not None
    if found and has_amount and is_detail(text, filler) and (":" in text or key(found[0]) != "scale"):
        return Piece(text, Role.DETAIL)
    if (section in LISTED and is_counter(text)) or (section in CARRIED and is_money(text)):
        return Piece(text, Role.ENTRY, Section.POOLS)
    rating = filler.rating(text) if section in LISTED else None
    is_number = rating and rating.form is Form.LABELLED and rating.is_unsigned and not rating.asides
    return Piece(text, Role.UNKNOWN if is_number else Role.ENTRY, section)


def _is_stray_trait(line: Line, walk: Walk) -> bool:
    """A rated trait below a list of gifts or gear, with no heading of its own."""
    part, filler = walk.part, walk.filler
    rating = filler.rating(line.text)
    if (
        line.is_bullet
        or not holds_traits(line.text, filler, firmly=True)
        or (rating and not rating.level.is_word)
    ):
        return False
    if line.after_gap and part.last and not filler.rating(part.last.text):
        walk.leave()
        return True
    is_attribute = rating and rating.form is Form.LABELLED and filler.is_attribute(rating.name)
    return bool(is_attribute) and part.section is not Section.POWERS


def _listed(line: Line, walk: Walk) -> Iterator[Piece]:
    text, section, last, below = line.text, walk.part.section, walk.part.last, walk.near(1)
    if last and _describes(line, last):
        yield Piece(text, Role.DESCRIPTION, section)
        return
    if last and _is_apart(line, last, walk):
        walk.leave()
        yield (
            note(text)
            if is_prose(text) and not _DESCRIBED.match(text)
            else Piece(text, Role.UNKNOWN, section)
        )
        return
    if (
        text.endswith(":")
        and below
        and not below.after_gap
        and not line.is_bullet
        and not walk.is_heading(below)
    ):
        text, walk.at = text + " " + below.text, walk.at + 1
    if section is Section.DISTINCTIONS and line.bullet:
        section = _by_bullet(line.bullet[-1], has_plus=walk.has_plus)
    for item in _items(text, line, walk):
        piece = _item(item, section, walk.filler)
        if not line.is_bullet and is_prose(item) and not _DESCRIBED.match(text) and item[-1] in '.!?"':
            piece.doubt = _("“%(text)s” reads like a sentence, but is taken for one of the list above it.")
        elif last and not line.is_bullet and walk.is_set_off(line) and not last.after_gap:
            piece.doubt = _("“%(text)s” stands apart, but is taken for one of the list above it.")
        yield piece


def _describes(line: Line, last: Line) -> bool:
    is_below = (line.indent > last.indent + 1 or last.is_title) and not (line.runs_on or line.is_title)
    return is_below and (not line.is_bullet or last.is_bullet or last.is_title or is_prose(line.text))


def _is_apart(line: Line, last: Line, walk: Walk) -> bool:
    """It neither looks like the list above it, nor follows on from it."""
    if line.is_bullet or line.is_title or line.runs_on:
        return False
    are_alike = _DESCRIBED.match(line.text) and _DESCRIBED.match(last.text)
    return last.is_bullet or (walk.is_set_off(line) and not are_alike)


def _items(text: str, line: Line, walk: Walk) -> list[str]:
    last, below = walk.part.last, walk.near(1)
    is_only = last is None and (below is None or below.after_gap or walk.is_heading(below))
    if line.is_bullet:
        parts = listed(text, is_list=True)
        is_list = is_only and line.bullet != "|" and all(part[0].isupper() for part in parts)
        return parts if is_list else [text]
    has_semicolons = last is not None and last.text.endswith(";")
    if (has_semicolons and ";" not in text) or (_DESCRIBED.match(text) and is_prose(text)):
        return [text]
    return listed(text, is_list=is_only and not is_prose(text))


def _by_bullet(bullet: str, *, has_plus: bool) -> Section:
    if bullet in "+✓✔✅➕":
        return Section.GIFTS
    return Section.FAULTS if bullet in "✗✘❌➖" or (bullet == "-" and has_plus) else Section.DISTINCTIONS


def _rated(line: Line, walk: Walk) -> Iterator[Piece]:
    part, text, filler = walk.part, line.text, walk.filler
    section = part.section if part.section in RATED else Section.TRAITS
    _follow_level_labels(line, walk)
    head, colon, _value = masked(text).partition(": ")
    label, rest = text[: len(head)], text[len(head) + 2 :]
    if label_only(text, filler):
        below = walk.near(1)
        heads_names = below and not (walk.is_heading(below) or label_only(below.text, filler))
        yield Piece(text, Role.HEADING if heads_names or text.endswith(":") else Role.UNKNOWN, section)
    elif colon and not level_label(text, filler) and _is_group(label, rest, filler):
        yield Piece(label, Role.HEADING, section, str(label))
        yield from rated_pieces(rest, filler, section, group=str(label))
    elif _is_one_trait(line, filler):
        yield Piece(text, Role.ENTRY, section, part.group)
    elif holds_traits(text, filler) or (
        not is_prose(text) and (part.level or factors_in(text) or is_counter(text) or is_money(text))
    ):
        yield from rated_pieces(text, filler, section, group=part.group, level=part.level)
    elif is_prose(text) or (colon and is_prose(rest + ".")):
        is_below = part.last and line.indent > part.last.indent + 1 and filler.rating(part.last.text)
        yield Piece(text, Role.DESCRIPTION) if is_below else note(text)
    elif walk.has_sheet or part.heading or _may_be_trait(text, walk):
        yield Piece(text, Role.UNKNOWN, section)
    else:
        yield note(text)


def _follow_level_labels(line: Line, walk: Walk) -> None:
    """A line such as "Good:" holds for the names below it, as far as a gap or the next such line."""
    part, below = walk.part, walk.near(1)
    if label := level_label(line.text, walk.filler):
        goes_on = not label[1] or (below and (below.runs_on or below.indent > line.indent))
        part.level = label[0] if goes_on else None
    elif line.after_gap and not (line.is_bullet or (part.last and label_only(part.last.text, walk.filler))):
        part.level = None


def _may_be_trait(text: str, walk: Walk) -> bool:
    """In the introduction, where anything else is a note: "Strength: Awesome"."""
    words = re.split(r"[\s:]+", text)
    label, _colon, value = text.partition(":")
    is_skill = catalogues.find(TraitKind.SKILL, label) or WEAPON_WORD.search(label)
    is_rated = len(value.split()) == 1 and bool(is_skill or walk.has_traits_below())
    return is_rated or any(map(walk.filler.is_attribute, words)) or bool(re.search(rf"\b{OTHER_RUNG}$", text))


def _is_one_trait(line: Line, filler: Filler) -> bool:
    """One level on a line makes one trait, whatever punctuation its name or its comment holds."""
    whole, parts = filler.rating(line.text), pieces(line.text, filler)
    if not (whole and parts) or whole.form is Form.LEADING or level_label(line.text, filler):
        return False
    if any(is_detail(part, filler) and not factors_in(part) for part in parts):
        return False
    if len(parts) == 1:
        return holds_traits(line.text, filler)
    if not filler.rating(parts[0]):
        return line.is_bullet and not any(map(filler.rating, parts[:-1])) and whole.form is Form.LABELLED
    if any(filler.rating(part) or ":" in masked(part) for part in parts[1:]):
        return False
    return line.is_bullet or not parts[1][0].isupper() or is_prose(parts[1]) or " - " in parts[0]


def _is_group(label: str, rest: str, filler: Filler) -> bool:
    """As in "Combat: Axe Good, Bow Fair"."""
    parts = pieces(rest, filler)
    if not parts or len(label.split()) > 4 or filler.levels.value(str(parts[0])):
        return False
    whole = filler.rating(label + ": " + parts[0])
    is_known = SKILL_GROUP.fullmatch(key(label)) and key(label) not in ("knowledge", "craft")
    # "Dodge: Titanic (+5)" is one trait, but "Attacks: Bite (+3)" is a list.
    is_one = (
        whole
        and whole.name == label
        and not (whole.strange_word and (key(label) == "attacks" or WEAPON_WORD.search(parts[0])))
    )
    if is_one or not (filler.rating(parts[0]) or factors_in(parts[0])):
        return False
    return len(parts) > 1 or bool(is_known) or (is_label(label) and bool(factors_in(rest)))
