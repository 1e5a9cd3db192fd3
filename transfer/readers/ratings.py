"""One rated trait, in any of its forms: "Sword: Great", "Sword Great", "Sword (Great)", "Great Sword"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from rules.sheets import SkillDifficulty
from transfer.readers.levels import Level, Levels
from transfer.readers.phrases import key, masked, trimmed, without_asides
from transfer.readers.vocabulary import SKILL_GROUP, difficulty_called

MAX_LENGTH = 300

SCALE = re.compile(
    r"\b(?:(?P<of>mass|size|strength|speed) )?scale[ :=]*(?P<low>[+-]? ?[0-9]{1,2})(?![0-9]|[.,][0-9])"
    r"(?: ?(?:or|to|/|-) ?(?P<high>[+-]?[0-9]{1,2})\b)?",
    re.IGNORECASE,
)
_OWN_SCALE = re.compile(r"[,;]? ?(?<!\w)scale[ :]*([+-]? ?[0-9]{1,2})\b,?", re.IGNORECASE)
_SEPARATOR = re.compile(r" ?(?::|=|@| - | at | is ) ?", re.IGNORECASE)
_COST = re.compile(r"[+-]?[0-9.]+(?: ?(?:levels?|points?|pts?))?|", re.IGNORECASE)
_PROSE = re.compile(r"\b(?:the|a|an|is|was|are|very|not|of|and|or|to|for|in|his|her|their)$", re.IGNORECASE)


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


def read_rating(text: str, levels: Levels) -> Rating | None:
    if len(text) > MAX_LENGTH:
        return None
    scale = _OWN_SCALE.search(text)
    if scale:
        text = re.sub(r"\( *\)", "", f"{text[: scale.start()]} {text[scale.end() :]}")
    found = [rating for rating in _candidates(trimmed(text), levels) if re.search(r"[^\W\d_]", rating.name)]
    # "Great Axe (+2)" and "Sword: +2 (Great)": a word wins over a number, unless a label says otherwise.
    rating = next((r for r in found if r.level.is_word or r.form is Form.LABELLED), next(iter(found), None))
    if rating and scale:
        rating = replace(rating, scale=int(scale[1].replace(" ", "")))
    return rating and tidied(rating)


def read_value(name: str, value: str, levels: Levels) -> Rating | None:
    """A trait whose name and level come apart already, as in a spreadsheet."""
    rating = read_rating(f"x: {value}", levels)
    if rating and rating.form is Form.LABELLED and rating.name == "x":
        return tidied(replace(rating, name=name))
    return None


def _candidates(text: str, levels: Levels) -> Iterator[Rating]:
    body, asides = without_asides(text)
    worded = [(aside, level) for aside in asides if (level := _level_in_brackets(aside, levels))]
    worded.sort(key=lambda pair: not pair[1].is_word)
    for match in reversed(list(_SEPARATOR.finditer(masked(body)))):
        if level := levels.read(body[match.end() :]):
            rest = asides
            if not level.is_word and worded and worded[0][1].is_word:
                level, rest = worded[0][1], [aside for aside in asides if aside != worded[0][0]]
            yield Rating(body[: match.start()], level, Form.LABELLED, asides=tuple(rest))
    if ":" in masked(body).rstrip(": "):
        return
    gaps = [match.start() for match in re.finditer(r" |(?<=\w)[+-](?=[0-9]$)|(?<=\w)- ", masked(body))]
    trailing = [
        Rating(body[:gap], level, Form.TRAILING, asides=tuple(asides))
        for gap in gaps
        if (level := levels.read(body[gap:].removeprefix("- "))) and _could_name(body[:gap])
    ]
    yield from (rating for rating in trailing if rating.level.is_word)
    if worded and _could_name(body):
        at = asides.index(worded[0][0])
        name = " ".join([body, *(f"({aside})" for aside in asides[:at])])
        yield Rating(name, worded[0][1], Form.BRACKETED, asides=tuple(asides[at + 1 :]))
    # "Great Axe +1" is an axe at +1: without brackets, the number is no cost.
    yield from (replace(rating, form=Form.LABELLED) for rating in trailing if _is_signed(body, rating))
    yield from _leading(text, gaps, levels)
    yield from trailing


def _leading(text: str, gaps: list[int], levels: Levels) -> Iterator[Rating]:
    for gap in reversed(gaps[:3]):
        level = None if re.match(r"(?i) (?:to|or) ", text[gap:]) else levels.read(text[:gap])
        if level and (level.is_word or text[0] in "+-"):
            name = re.sub(
                r"^(?:\([+-]?[0-9]+\) )?(?:at |in |with |- )?|\([+-]?[0-9]+\)$", "", text[gap:].strip()
            )
            if _could_name(name):
                yield Rating(name, level, Form.LEADING)


def _is_signed(body: str, rating: Rating) -> bool:
    return not rating.level.is_word and body[len(rating.name) :].strip()[:1] in "+-"


def _level_in_brackets(aside: str, levels: Levels) -> Level | None:
    return levels.read(aside) or levels.read(re.sub(r", ?", " ", aside))


def _could_name(text: str) -> bool:
    """Without a colon to go by, a sentence that ends in "good" must not become a skill."""
    words = masked(text).replace("\0", "").split()
    is_sentence = {"is", "was", "are", "he", "she", "they", "it's", "has"} & {
        word.casefold() for word in words
    }
    return 0 < len(words) <= 6 and not is_sentence and not _PROSE.search(text.strip())


def tidied(rating: Rating) -> Rating | None:
    """Move "(hard)" out of the name, and drop costs. None if no name is left, as in "Good: -"."""
    name, difficulty = rating.name, rating.difficulty
    for match in re.finditer(r" ?[(\[]([^()\[\]]*)[)\]]", rating.name):
        if found := difficulty_called(match[1]):
            name, difficulty = name.replace(match[0], ""), found
    difficulty = next(filter(None, map(difficulty_called, rating.asides)), difficulty)
    asides = tuple(
        aside for aside in rating.asides if not _COST.fullmatch(aside) and not difficulty_called(aside)
    )
    name = trimmed(name).rstrip(" -")
    # "Sword skill" is the skill Sword; "Combat Skill" has no other name.
    stem = re.fullmatch(r"(.+) skill", name, re.IGNORECASE)
    if stem and not SKILL_GROUP.fullmatch(key(stem[1])):
        name = stem[1]
    return replace(rating, name=name, difficulty=difficulty, asides=asides) if name else None
