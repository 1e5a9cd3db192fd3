"""A line of rated traits: one, several, or several under one level ("Good: Riding, Bow")."""

import re
from itertools import pairwise

from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.levels import Level
from transfer.readers.phrases import masked, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form, Rating, tidied
from transfer.readers.vocabulary import Section

FULL_STOP = r"(?<!\bvs)(?<!\be\.g)(?<!\b[A-Z])(?<!\b[DMS][rt])\. "
PAUSE = rf";|{FULL_STOP}| / | • "


def level_label(text: str, filler: Filler) -> tuple[Level, str] | None:
    """The level and the rest of "Good (+1): Riding, Bow"."""
    match = re.match(r"(.{1,40}?)(?::| - |$)", masked(text))
    if not match:
        return None
    level, rest = filler.levels.read(without_asides(text[: match.end(1)])[0]), text[match.end() :].strip()
    return (level, rest) if level and not filler.levels.read(rest) else None


def pieces(text: str, filler: Filler) -> list[str]:
    found = []
    for clause in split(text, PAUSE):
        parts = _rejoined(split(clause, r",(?![0-9])"), filler)
        # "Control Power, Mind Control: Fair" is one skill.
        is_one = ":" in masked(parts[-1]) if parts else False
        if is_one and not any(filler.rating(p) or ":" in masked(p) or SCALE.match(p) for p in parts[:-1]):
            parts = [clause]
        found += [piece for part in parts for piece in _unspaced(part, filler)]
    return found


def _rejoined(parts: list[str], filler: Filler) -> list[str]:
    """In "Sword, Great" the comma stands for a colon."""
    joined: list[str] = []
    for part in parts:
        if joined and filler.levels.read(without_asides(trimmed(part))[0]) and not filler.rating(joined[-1]):
            joined[-1] += f", {part}" if ":" in joined[-1] else f": {part}"
        else:
            joined.append(re.sub("(?i)^and ", "", part))
    return joined


def _unspaced(text: str, filler: Filler) -> list[str]:
    """Part traits that only a space divides: "Sword: Good Bow: Fair", "Sword Good and Bow Fair"."""
    if len(halves := split(text, "(?i) and ")) > 1 and all(map(filler.rating, halves)):
        return halves
    ends = re.finditer(
        rf"(?i)(?<=[\w:.\0] )(?:{filler.levels.word})(?: \0+)? (?!to |or |scale\b)(?=[^\W\d])", masked(text)
    )
    bracketed = re.finditer(rf"(?i)\((?:{filler.levels.word})\) (?=[^\W\d])", text)
    cuts = sorted({0, *(match.end() for match in (*ends, *bracketed)), len(text)})
    parts = [text[start:end].strip() for start, end in pairwise(cuts)]
    ratings = [filler.rating(part) for part in parts] if len(parts) > 1 else [None]
    return parts if all(r and r.form is not Form.LEADING for r in ratings) else [text]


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
    """`level` is that of a label above. A name with no level counts only where a list is expected."""
    for piece in pieces(text, filler):
        label, colon, value = piece.partition(":")
        if labelled := level_label(piece, filler):
            level, piece = labelled
        elif SCALE.match(piece):
            filler.scale(draft, piece, piece)
            continue
        elif colon and filler.detail(draft, label.strip(), trimmed(value)):
            continue
        rating = filler.rating(piece)
        if level and piece and (rating is None or rating.form is Form.LEADING) and ":" not in masked(piece):
            rating = tidied(Rating(piece, level, Form.LABELLED))
        if rating:
            _rate(draft, rating, filler, section, trimmed(piece), group)
        elif is_list and _is_bare_name(piece, filler):
            filler.assume(draft, piece, section)
        elif piece or not labelled:
            filler.give_up(draft, piece)


def _rate(
    draft: ParsedCharacter, rating: Rating, filler: Filler, section: Section, source: str, group: str
) -> None:
    words = source.split()
    if words[-1].isdigit() and rating.form is not Form.LABELLED and not rating.level.is_word:
        filler.explain(draft, source, rating, _("the number is taken for a level"))
    elif words[-1].isdigit() and words[-2:-1] == ["-"]:
        filler.explain(draft, source, rating, _("the dash is not taken for a minus sign"))
    elif rating.form is Form.LEADING and re.fullmatch(
        r"(?i)\S+ (?:axe|sword|club|bow|helm|maul)\b.*", source
    ):
        filler.explain(draft, source, rating, _("the first word is taken for its level"))
    if filler.detail(draft, rating.name, source[len(rating.name) :].strip(" :=")):
        return
    filler.rate(draft, rating, section, source, group)


def _is_bare_name(text: str, filler: Filler) -> bool:
    body = without_asides(trimmed(text))[0]
    has_level = re.search(rf"(?i)\b(?:{filler.levels.word})\b|[:0-9]", body)
    return 0 < len(body.split()) <= 4 and not has_level and body.casefold() != "none"
