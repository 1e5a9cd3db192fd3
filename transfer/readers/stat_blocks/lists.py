"""A line of rated traits: one, several, or several under one level ("Good: Riding, Bow")."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import NOTHING, Filler
from transfer.readers.gear import factors_in
from transfer.readers.levels import Level, Value
from transfer.readers.phrases import is_prose, key, masked, split, trimmed, without_asides
from transfer.readers.pieces import Piece, Role
from transfer.readers.ratings import SCALE, Form
from transfer.readers.vocabulary import COIN, OTHER_RUNG, POOL_LABEL, Section, is_label

FULL_STOP = (
    r"(?<!\bvs)(?<!\be\.g)(?<!\b[A-Z])(?<!\b[DMS][rt])(?<!\bMrs)(?<!\b"
    r"(?:Sgt|Col|Gen))(?<!Capt|Prof)(?<!\bLt)\. "
)
PAUSE = rf";|{FULL_STOP}| [/•·] "
_COUNTER = re.compile(r"[^:]{1,30}: [0-9]+ ?(?:/|of) ?[0-9]+")


def level_label(text: str, filler: Filler) -> tuple[Level, str] | None:
    """The level and the rest of "Good (+1): Riding, Bow"."""
    match = re.match(r"(?:(?i:at|all) )?(.{1,40}?)(?i: skills| at)?(?::| - |$)", masked(text))
    value = match and filler.levels.value(str(text[match.start(1) : match.end(1)]))
    if match and (
        strange := re.fullmatch(
            rf"(?:({OTHER_RUNG}) )?\(?([+-]?[0-9])\)?(?: ({OTHER_RUNG}))?", text[: match.end(1)]
        )
    ):
        word = strange[1] or strange[3]
        value = value or Value(Level(int(strange[2]), doubt=_("“%s” is not on this ladder") % word))
    if not (match and value and value.level) or value.factors:
        return None
    rest = text[match.end() :].strip()
    return None if filler.levels.read(rest) or (value.is_unsigned and not rest) else (value.level, rest)


def labelled(text: str) -> tuple[str, str] | None:
    """A known label and its value: "Age: 31", "Fudge points 3", "3 Fudge points"."""
    text = trimmed(text)
    match = re.match(r"([^:]{1,60}?)(?::| [-=] |$)", masked(text))
    if match and is_label(without_asides(label := text[: match.end(1)])[0]):
        return label.strip(), text[match.end() :].strip().strip('"') if len(label) < len(text) else ""
    if (
        match := re.fullmatch(r"([^\W\d][\w ]{0,40}?) \(?([+-]?[0-9]+)\)?((?:[ /,;].*)?)", text)
    ) and is_label(match[1]):
        return match[1], match[2] + match[3]
    if (match := re.fullmatch(r"([0-9]+) (.{1,40})", text)) and POOL_LABEL.fullmatch(key(match[2])):
        return match[2], match[1]
    return None


def is_detail(text: str, filler: Filler) -> bool:
    found = labelled(text)
    return bool(found and filler.detail(ParsedCharacter(), *found))


def is_counter(text: str) -> bool:
    """So much out of so much, whatever it is called."""
    return bool(_COUNTER.fullmatch(text))


def is_money(text: str) -> bool:
    """Such as "35 gold pieces", but not "2 gold rings"."""
    if re.fullmatch(r"[$£€¥][0-9][0-9,]*(?: (?:in )?cash)?", trimmed(text)):
        return True
    amount = re.fullmatch(r"[0-9][0-9,]* ?(\D+)|(\D+) [0-9][0-9,]*", trimmed(text))
    return bool(amount and COIN.fullmatch(key(amount[1] or amount[2])))


def pieces(text: str, filler: Filler) -> list[str]:
    found: list[str] = []
    for clause in split(text, PAUSE):
        parts = _rejoined(split(clause, r",(?![0-9])"), filler)
        # "Control Power, Mind Control: Fair" is one skill.
        is_one = len(parts) == 2 and ":" in masked(parts[-1]) and not level_label(parts[-1], filler)
        if is_one and not (filler.rating(parts[0]) or ":" in masked(parts[0]) or SCALE.match(parts[0])):
            parts = [clause]
        found += [piece for part in parts for piece in _unspaced(part, filler)]
    return found


def _rejoined(parts: list[str], filler: Filler) -> list[str]:
    """In "Sword, Great" the comma stands for a colon; in "Bite: Good, +1 ODF" it parts nothing."""
    joined: list[str] = []
    for part in parts:
        value = filler.levels.value(trimmed(part)) if joined and len(joined[-1]) < 200 else None
        rating = value and filler.rating(joined[-1])
        # "Stern, fair, and kind" describes someone.
        is_adjective = value and part.islower() and joined[-1][0].isupper() and part.strip(".").isalpha()
        is_its_level = value and value.level and not (rating or is_adjective)
        is_its_factor = value and len(value.factors) == 1 and not is_detail(joined[-1], filler)
        if is_its_level or is_its_factor or (value and value.level and rating and not value.level.is_word):
            joined[-1] += (": " if is_its_level and ":" not in joined[-1] else ", ") + part
        else:
            joined.append(part[4:] if part.lower().startswith("and ") else part)
    return joined


def _unspaced(text: str, filler: Filler) -> list[str]:
    """Part traits that only a space divides: "Sword: Good Bow: Fair", "Sword Good and Bow Fair"."""
    if len(text) < 12:
        return [text]
    if len(halves := split(text, "(?i) and | & |/| - ")) > 1 and all(map(filler.rating, halves)):
        return halves
    level = rf"(?:{filler.levels.word}|[+-][0-9]|0)"
    ends = re.finditer(
        rf"(?i)(?<=[\w:.\0] ){level}(?: \0+)? (?!to |or |scale\b|[od]df\b)(?=[^\W\d])", masked(text)
    )
    bracketed = re.finditer(rf"(?i)\({level}\) (?=[^\W\d])", text)
    cuts = sorted({0, *(match.end() for match in (*ends, *bracketed)), len(text)})
    parts = [text[start:end].strip() for start, end in pairwise(cuts)]
    forms = {rating and rating.form for rating in map(filler.rating, parts if len(parts) > 1 else ())}
    return parts if len(forms) == 1 and not forms & {None, Form.LEADING} else [text]


def holds_traits(text: str, filler: Filler, *, firmly: bool = False) -> bool:
    """Whether a line is rated traits, and no sentence with "good" in it. `firmly` takes no chances."""
    parts = pieces(text, filler)
    ratings = [rating for part in parts if (rating := filler.rating(part))]
    if (label := level_label(text, filler)) and label[0].is_word:
        return not (firmly or is_prose(label[1]))
    firm = [
        rating
        for rating in ratings
        if filler.is_attribute(rating.name)
        or (
            rating.level.is_word
            and rating.form in (Form.LABELLED, Form.BRACKETED)
            and len(rating.name.split()) < 6
        )
    ]
    if firm and (filler.rating(parts[0]) or 2 * len(ratings) > len(parts)):
        return True
    if firmly:
        return len(parts) == len(ratings) > 1 and all(rating.level.is_word for rating in ratings)
    is_sentence = is_prose(text) or (text.endswith(".") and any(r.name.islower() for r in ratings))
    return bool(ratings) and (not is_sentence or len(parts) == len(ratings) > 1)


def rated_pieces(
    text: str,
    filler: Filler,
    section: Section,
    *,
    group: str = "",
    level: Level | None = None,
    is_list: bool = False,
) -> Iterator[Piece]:
    """`level` is that of a label above. A name with no level counts only where a list is expected."""
    parts = pieces(text, filler)
    is_list = is_list and not any(map(filler.rating, parts))
    for part in parts:
        if (label := level_label(part, filler)) and label[1]:
            level = label[0]
            yield Piece(part[: len(part) - len(label[1])].strip(), Role.HEADING, section)
            part = label[1]
        rating = filler.rating(part)
        is_under_level = (
            level and ":" not in masked(part) and not is_prose(part) and not label_only(part, filler)
        )
        if key(part) in NOTHING:
            yield Piece(part, Role.HEADING, section)
        elif is_detail(part, filler) and not (is_under_level and not re.search("[0-9]", part)):
            yield Piece(part, Role.DETAIL)
        elif is_money(part) or (is_counter(part) and not rating):
            yield Piece(part, Role.ENTRY, Section.POOLS)
        elif is_under_level and (rating is None or rating.form is Form.LEADING):
            yield Piece(part, Role.ENTRY, section, group, level)
        elif rating or (is_list and _is_bare_name(part, filler)):
            yield Piece(part, Role.ENTRY, section, group)
        elif factors_in(part) and not is_prose(part) and re.match(r"[^\W\d]", part):
            yield Piece(part, Role.ENTRY, Section.GEAR)
        else:
            yield (
                Piece(part, Role.ENTRY, Section.NOTES)
                if is_prose(part)
                else Piece(part, Role.UNKNOWN, section)
            )


def label_only(text: str, filler: Filler) -> bool:
    return bool((label := level_label(text, filler)) and not label[1])


def _is_bare_name(text: str, filler: Filler) -> bool:
    body = without_asides(trimmed(text))[0]
    has_level = re.search(rf"(?i)\b(?:{filler.levels.word})\b|[:0-9]", body)
    return 0 < len(body.split()) <= 4 and not has_level
