"""Where one character ends and the next begins, and what it is called."""

import re
from collections.abc import Sequence
from itertools import takewhile

from rules.sheets import TraitKind
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.phrases import key, masked, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form, Rating
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.layout import Line
from transfer.readers.stat_blocks.lists import PAUSE, level_label, pieces
from transfer.readers.vocabulary import LISTED, NAME_LABEL, PROSE, SKILL_GROUP, Section


def labelled_name(text: str) -> str | None:
    label, colon, name = text.partition(":")
    return name.strip() if colon and NAME_LABEL.fullmatch(key(label)) else None


def christen(draft: ParsedCharacter, text: str, filler: Filler) -> None:
    """Both "Ash, Hunter" and "Ash (Hunter)" give a name and a concept."""
    if scale := SCALE.search(text):
        filler.scale(draft, scale[0], scale[0])
        text = re.sub(r"\( *\)", "", text.replace(scale[0], ""))
    body, asides = without_asides(trimmed(text))
    name, *rest = split(body, rf", | - |: |{PAUSE}") or [""]
    draft.name, draft.concept = name, ", ".join([*rest, *filter(None, map(trimmed, asides))])


def could_be_name(text: str, filler: Filler) -> bool:
    """A name can be "Great White Shark", but not "Great Strength" or "Sword: Great"."""
    if len(text) > 200 or not re.search(r"\w", without_asides(text)[0]) or SCALE.match(text):
        return False
    ratings = [rating for piece in pieces(text, filler) if (rating := filler.rating(piece))]
    if len(ratings) > 1 or level_label(text, filler):
        return False
    is_trait = any(
        filler.is_attribute(r.name)
        or r.form is Form.LABELLED
        or (r.form is Form.BRACKETED and r.level.is_word)
        for r in ratings
    )
    return not is_trait and ":" not in masked(text).rstrip(":") and len(split(text, ",| - ")[0].split()) <= 8


def one_liner(text: str, filler: Filler) -> tuple[str, str] | None:
    """The name and the traits of "Thug: Strength Good, Club Fair"."""
    for match in list(re.finditer(rf": | - |, |{PAUSE}", masked(text[:200])))[:3]:
        name, rest = text[: match.start()], text[match.end() :]
        parts = pieces(rest, filler)
        first = filler.rating(parts[0]) if parts else None
        is_traits = first and (len(parts) > 1 or (filler.is_attribute(first.name) and match[0] != ", "))
        is_own = not filler.levels.read(without_asides(parts[0])[0]) if parts else False
        if is_traits and is_own and could_be_name(name, filler) and not SKILL_GROUP.fullmatch(key(name)):
            return None if match[0] != ": " and filler.rating(name) else (name, rest)
    return None


def starts_another(
    line: Line, ahead: Sequence[Line], draft: ParsedCharacter, section: Section, filler: Filler
) -> bool:
    """A line that could be a name is one when a sheet starts again below it."""
    is_set_off = line.after_gap or line.is_title
    if line.is_bullet or line.text.endswith(";") or (filler.rating(line.text) and not is_set_off):
        return False
    for distance, below in enumerate(ahead[: 4 if is_set_off else 1]):
        if heading := read_heading(below.text, filler.levels):
            if heading.section in PROSE and not line.is_title:
                continue
            return _repeats(heading.section, draft, is_set_off=is_set_off, is_title=line.is_title)
        if distance and below.is_title:
            return False
        first = next(iter(pieces(below.text, filler)), "")
        if (rating := filler.rating(first)) and not (distance == 0 and below.is_title):
            return _opens_a_sheet(rating, draft, section, filler, is_set_off=is_set_off) or (
                section is Section.TRAITS and _repeats_an_attribute(ahead[:4], draft, filler)
            )
        if SCALE.match(below.text) or level_label(below.text, filler) or labelled_concept(below.text):
            return is_set_off
        if (
            below.is_title
            or below.is_bullet
            or (below.after_gap and could_be_name(below.text, filler) and not line.is_title)
        ):
            return False
    return False


def _opens_a_sheet(
    first: Rating, draft: ParsedCharacter, section: Section, filler: Filler, *, is_set_off: bool
) -> bool:
    is_again = draft.find(first.name, TraitKind.ATTRIBUTE) is not None
    if section in PROSE:
        return is_again and is_set_off
    if is_set_off:
        return is_again or section is not Section.SKILLS or filler.is_attribute(first.name)
    # With no gap above the name, only an attribute where none belongs shows that a sheet starts again.
    is_stray = section in LISTED and filler.is_attribute(first.name) and key(first.name) != "damage capacity"
    return first.level.is_word and (is_again or (is_stray and bool(draft.of_kind(TraitKind.ATTRIBUTE))))


def _repeats_an_attribute(lines: Sequence[Line], draft: ParsedCharacter, filler: Filler) -> bool:
    ratings = takewhile(bool, (filler.rating(line.text) for line in lines))
    return any(rating and draft.find(rating.name, TraitKind.ATTRIBUTE) for rating in ratings)


def labelled_concept(text: str) -> bool:
    return key(text.partition(":")[0]) == "concept"


def _repeats(section: Section, draft: ParsedCharacter, *, is_set_off: bool, is_title: bool) -> bool:
    if section is Section.ATTRIBUTES:
        return is_set_off or bool(draft.of_kind(TraitKind.ATTRIBUTE))
    if section in LISTED:
        return is_title or (is_set_off and bool(draft.of_kind(LISTED[section])))
    if section in (Section.SKILLS, Section.TRAITS):
        return is_title or (is_set_off and bool(draft.of_kind(TraitKind.SKILL)))
    return is_title
