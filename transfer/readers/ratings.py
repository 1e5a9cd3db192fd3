"""One rated trait, in any of its forms: "Sword: Great", "Sword Great", "Sword (Great)", "Great Sword"."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.sheets import SkillDifficulty
from rules.text import gettext as _
from transfer.readers.gear import factors_in
from transfer.readers.levels import MAX_LENGTH, Level, Levels, Value
from transfer.readers.phrases import key, masked, split, trimmed, without_asides
from transfer.readers.vocabulary import COMMON_ATTRIBUTES, OTHER_RUNG, SKILL_GROUP, difficulty_called

SCALE = re.compile(
    r"\b(?:(?P<of>mass|size|strength|speed) )?scale[ :=]*(?P<low>[+-]? ?[0-9]{1,2})(?![0-9]|[.,][0-9])"
    r"(?: ?(?:or|to|/|-) ?(?P<high>[+-]?[0-9]{1,2})\b)?",
    re.IGNORECASE,
)
#: Where a name can end. The named group is punctuation that says so outright.
_JOINT = re.compile(
    r"(?P<mark> ?(?::+|=>?|@|->|→| - |, | at | is |(?<=\w)- ) ?)| |(?=\0)(?<!\0)|(?<=\w)(?=[+-][0-9]$)"
    r"|(?<=[^\W\d])[/-](?=[^\W\d])",
    re.IGNORECASE,
)
_COMMENT = re.compile(r" (?:--?|//|#|<-+|←) |[.,;] (?=[^\W\d]|[+-][0-9] \w)")
_SENTENCE = re.compile(
    r"\b(?:is|was|are|were|he|she|they|it's|has|i|i'm|you|we)\b"
    r"|\b(?:the|an?|very|not|no|any|of|and|or|to|for|in|his|her|their|pretty|quite)$",
    re.IGNORECASE,
)
#: How many places in a phrase are tried as the start of its level.
_MOST_JOINTS = 8


class Form(Enum):
    LABELLED = auto()
    BRACKETED = auto()
    TRAILING = auto()
    LEADING = auto()


@dataclass(frozen=True, slots=True)
class Rating:
    name: str
    level: Level
    form: Form
    difficulty: SkillDifficulty = SkillDifficulty.MOST
    scale: int | None = None
    #: Words in brackets after the level.
    asides: tuple[str, ...] = ()
    factors: tuple[tuple[str, int], ...] = ()
    is_unsigned: bool = False
    #: A word of another ladder, which stood beside the number that was taken.
    strange_word: str = ""


def read_rating(text: str, levels: Levels) -> Rating | None:
    if len(text) > MAX_LENGTH:
        return None
    text = trimmed(text)
    rating = _level_last(text, levels) or _commented(text, levels) or _strange(text, levels)
    # "Great Sword (+2)" says one level twice, where "Great Axe +1" is an axe at +1.
    if rating is None or (not rating.level.is_word and rating.form is not Form.LABELLED):
        leading = _level_first(text, levels)
        agrees = leading and (
            rating is None or rating.is_unsigned or leading.level.value == rating.level.value
        )
        rating = leading if agrees else rating
    return rating and tidied(rating)


def read_value(name: str, value: str, levels: Levels) -> Rating | None:
    """A trait whose name and level come apart already, as in a spreadsheet."""
    rating = read_rating(f"x: {value}", levels)
    if rating and rating.form is Form.LABELLED and rating.name == "x":
        return tidied(replace(rating, name=name))
    return None


def strange_word(text: str) -> str:
    """What stands where the level should in "Sword: Awesome"."""
    match = re.fullmatch(
        r".+?(?:: | - | \()([^\W\d_]{2,15}(?: [^\W\d_]{2,14})?)\)?(?: \(.*\))?", trimmed(text)
    )
    known = re.search(rf"^{OTHER_RUNG}\b|\b{OTHER_RUNG}$", trimmed(text))
    return "" if len(text) > 100 else known[0] if known else match[1] if match else ""


def _rating(name: str, value: Value, form: Form) -> Rating:
    assert value.level
    difficulty = value.difficulty or SkillDifficulty.MOST
    factors = tuple(value.factors.items())
    return Rating(
        name, value.level, form, difficulty, value.scale, tuple(value.asides), factors, value.is_unsigned
    )


def _level_last(text: str, levels: Levels) -> Rating | None:
    """The longest ending that is a value, and that leaves a name."""
    joints = [joint for joint in _JOINT.finditer(masked(text)) if levels.opening.match(text, joint.end())]
    found = [rating for joint in joints[:_MOST_JOINTS] if (rating := _parted(text, joint, levels))]
    # "Tier 2: Good" and "Very Good: Poor" end their names at the colon.
    return next((r for r in found if r.form is Form.LABELLED and ":" not in r.name), next(iter(found), None))


def _parted(text: str, joint: re.Match[str], levels: Levels) -> Rating | None:
    name, rest = text[: joint.start()], text[joint.end() :]
    value = levels.value(rest)
    if not (value and value.level and re.search(r"[^\W\d_]", name)):
        return None
    # In "Sword ODF +3" the number belongs to the word before it.
    if not (value.level.is_word or value.factors or factors_in(name)) and factors_in(masked(text)):
        return None
    # In "Lore (Elves) (Good)" and "Lore (Elves): Good", the first bracket is part of the name.
    if (bracket := re.match(r"\0+", masked(rest))) and rest[0] in "([":
        alone = levels.value(rest[: bracket.end()])
        if not alone or (alone.level is None and alone.asides):
            return None
    if joint["mark"] and joint["mark"].strip().lower() not in ("is", "at", ","):
        is_cost = value.is_bracketed and value.is_unsigned
        return None if is_cost or levels.value(name) else _rating(name, value, Form.LABELLED)
    if ":" in masked(rest) and not value.factors and value.scale is None:
        return _rating(name, value, Form.LABELLED) if rest[0] in "([" else None
    label, colon, last = masked(name).rpartition(":")
    if not _could_name(last) or (colon and (not value.level.is_word or levels.opening.match(last.strip()))):
        return None
    if value.is_unsigned and len(name.split()) > 3:
        return None
    if value.is_bracketed:
        return None if levels.value(label or name) else _rating(name, value, Form.BRACKETED)
    is_signed = not value.level.is_word and not value.is_unsigned
    return (
        None
        if levels.value(label or name)
        else _rating(name, value, Form.LABELLED if is_signed else Form.TRAILING)
    )


def _commented(text: str, levels: Levels) -> Rating | None:
    """As in "Sword: Great - prefers a sabre"."""
    for match in list(_COMMENT.finditer(masked(text)))[:3]:
        rating, comment = _level_last(text[: match.start()], levels), text[match.end() :]
        is_firm = rating and (rating.form is Form.LABELLED or match[0][0] == " ")
        has_levels = any(_level_last(part, levels) for part in split(comment, "[,;.] ")[:5])
        if (
            rating
            and is_firm
            and not has_levels
            and not (levels.value(comment) or _level_first(comment, levels))
        ):
            return replace(rating, asides=(*rating.asides, comment))
    return None


def _strange(text: str, levels: Levels) -> Rating | None:
    """A level in other words: "Strength: Titanic (+5)", "Dodge: Grt"."""
    match = re.fullmatch(r"(.+?)(?::| -) ([^\W\d_]+(?: [^\W\d_]+)?)\.? ?([(\[+-].*)?", text)
    match = match or re.fullmatch(r"(.+?)(?::| -) [+-][0-9]+ \(?([^\W\d_]+)\)?()", text)
    match = match or re.fullmatch(r"(\w+) ([^\W\d_]+)()", text)
    if not match or levels.value(match[1]) or levels.value(text[match.start(2) :]):
        return None
    name, word = match[1], match[2]
    value = levels.value(match[3] or text[match.end(1) : match.start(2)].strip(": (").removeprefix("- "))
    if value and value.level and not value.is_unsigned:
        if value.level.is_word and not levels.opening.match(word):
            return None
        level = replace(value.level, doubt=_("“%s” is not on this ladder") % word)
        return replace(_rating(name, value, Form.LABELLED), level=level, strange_word=word)
    is_labelled = text[match.end(1) : match.start(2)] != " " or key(name) in COMMON_ATTRIBUTES
    short = levels.abbreviated(word) if is_labelled and not match[3] else None
    return Rating(name, short, Form.LABELLED, strange_word=word) if short else None


def _level_first(text: str, levels: Levels) -> Rating | None:
    if not levels.opening.match(text):
        return None
    gaps = [match.start() for match in re.finditer(" ", masked(text))][:3]
    # Shortest first, so that "Poor Great Sword" is a great sword.
    for gap in gaps[1:] if _says_it_twice(text, gaps, levels) else gaps:
        value, name = levels.value(text[:gap]), text[gap + 1 :]
        if (
            not (value and value.level)
            or value.is_unsigned
            or re.match(r"(?i)(?:to|or) |[(\[]|[+-][0-9]", name)
        ):
            continue
        # "+1 with villagers" is a bonus.
        if not value.level.is_word and re.match(
            r"(?i)(?:with|when|for|vs|against|if|on|in|at|from|while)\b", name
        ):
            continue
        name, asides = without_asides(re.sub(r"(?i)^(?:at|in|with|-) ", "", name))
        rating = _rating(name, value, Form.LEADING)
        for aside in asides:
            more = levels.value(f"({aside})")
            if more and not more.asides and not more.difficulty:
                rating = replace(rating, factors=tuple(more.factors.items()), scale=more.scale)
            else:
                rating = replace(rating, name=f"{rating.name} ({aside})")
        if _could_name(name) and not re.search(r"[:!?,]|\. |[+-]?[0-9]+$", name) and not levels.value(name):
            return rating
    return None


def _says_it_twice(text: str, gaps: list[int], levels: Levels) -> bool:
    """As in "+2 Great Charisma", but not "+1 Great Axe"."""
    if len(gaps) < 2:
        return False
    number, word = (levels.read(part.strip("()[]:")) for part in text[: gaps[1]].split(" ", 1))
    return bool(number and word and not number.is_word and word.is_word and number.value == word.value)


def _could_name(text: str) -> bool:
    """Without a colon to go by, a sentence that ends in "good" must not become a skill."""
    words = masked(text).replace("\0", "").strip()
    return 0 < len(words.split()) <= 6 and not _SENTENCE.search(words)


def tidied(rating: Rating) -> Rating | None:
    """Move "(hard)" out of the name. None if no name is left, as in "Good: -"."""
    name, difficulty = rating.name, rating.difficulty
    for match in re.finditer(r" ?[(\[]([^()\[\]]*)[)\]]", rating.name):
        if found := difficulty_called(match[1]):
            name, difficulty = name.replace(match[0], ""), found
    name = trimmed(name).rstrip(" -")
    # "Sword skill" is the skill Sword; "Combat Skill" has no other name.
    stem = re.fullmatch(r"(.+) skill", name, re.IGNORECASE)
    if stem and not SKILL_GROUP.fullmatch(key(stem[1])):
        name = stem[1]
    return replace(rating, name=name, difficulty=difficulty) if re.search(r"[^\W\d_]", name) else None
