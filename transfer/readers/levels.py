"""A level as people write it, with whatever stands beside it. `levels.lark` has the grammar."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import PatternRE, TerminalDef

from rules.ladder import MAX_LEVEL, Ladder
from rules.sheets import SkillDifficulty
from rules.text import gettext as _
from transfer.readers.decoding import typed
from transfer.readers.gear import FACTOR, factors_in
from transfer.readers.phrases import split
from transfer.readers.vocabulary import difficulty_called

MAX_LENGTH = 300


@dataclass(frozen=True, slots=True)
class Level:
    value: int
    third: int = 0
    is_word: bool = True
    #: Set when the text could have meant something else.
    doubt: str = ""


@dataclass(slots=True)
class Value:
    """All that follows a trait's name."""

    level: Level | None = None
    #: The level is a number with no sign, which could as well be a count or a cost.
    is_unsigned: bool = False
    is_bracketed: bool = False
    difficulty: SkillDifficulty | None = None
    scale: int | None = None
    factors: dict[str, int] = field(default_factory=dict)
    #: Other words in brackets.
    asides: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Claim:
    """One word or number that may be the level."""

    level: Level
    sign: str
    is_bracketed: bool


def whole_number(text: str) -> int | None:
    """With whatever a spreadsheet's number format adds: "'+2", "2.00", "2E+00"."""
    match = re.fullmatch(r"'?([+-]?) ?([0-9]{1,6})(?:[.,]0{1,2})?(?:[eE]\+0+)?", text.strip())
    return int(match[1] + match[2]) if match else None


def amount_left(text: str) -> int | None:
    """Of a pool: "2", "2/3", "2 of 3", "1,200" or "●●○"."""
    if re.fullmatch(r"[●◉■◆★][●◉■◆★ ]*[○◯□◇☆ ]*", text):
        return len(re.findall("[●◉■◆★]", text))
    text = re.sub(r"(?i) (?:left|unspent|remaining)$", "", text)
    left, *most = re.split(r"/| (?:out )?of ", re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text), maxsplit=1)
    return None if most and whole_number(most[0]) is None else whole_number(left)


@lru_cache(maxsize=32)
def _parser(rung: str) -> Lark:
    def fill_in(terminal: TerminalDef) -> None:
        if pattern := {"RUNG": rf"(?:{rung})(?!\w)", "FACTOR": FACTOR}.get(terminal.name):
            terminal.pattern = PatternRE(pattern, flags=["i"])

    return Lark.open("levels.lark", rel_to=__file__, start="value", parser="lalr", edit_terminals=fill_in)


class Levels:
    def __init__(self, ladder: Ladder, words: Mapping[str, int] | None = None) -> None:
        """`words` are those of another ladder, as the user has mapped them."""
        self.ladder = ladder
        rungs = (*(words or {}).items(), *zip(ladder.words, ladder.levels, strict=True), *ladder.aliases)
        self._words = {typed(word).casefold(): level for word, level in rungs}
        spellings = {typed(word) for word, _level in rungs if whole_number(word) is None}
        #: A pattern for any word of the ladder.
        self.word = "|".join(map(re.escape, sorted(spellings, key=lambda word: (-len(word), word)))) or "\1"
        #: Where a value might begin. Trying the grammar at every word would be slow.
        self.opening = re.compile(
            rf"(?i)\"?(?:(?:{self.word}|scale|[od]df)(?!\w)|'?[-+]? ?[0-9]|[(\[●■★█▰~])"
        )
        self._parser = _parser(self.word)
        # Each phrase is tried several ways, and sheets repeat the same few levels.
        self.value = lru_cache(maxsize=4096)(self._value)

    def read(self, text: str) -> Level | None:
        """The level that the whole of the text states."""
        value = self.value(" ".join(text.split()))
        is_plain = value and not (value.factors or value.difficulty or re.search(r"(?i)[(\[]|scale", text))
        return value.level if value and is_plain else None

    def is_near(self, value: int) -> bool:
        """A bare number far off the ladder is an age or a percentage, not a level."""
        return self.ladder.lowest - 3 <= value <= self.ladder.highest + 3

    def abbreviated(self, text: str) -> Level | None:
        """The one word that "Grt" or "Med" can stand for."""
        if not (2 <= len(text) <= 4 and text.isalpha()):
            return None
        found = {level for word, level in self._words.items() if re.match(".*".join(text.casefold()), word)}
        return (
            Level(found.pop(), doubt=_("the word is taken for an abbreviation")) if len(found) == 1 else None
        )

    def _value(self, text: str) -> Value | None:
        value, claims = Value(), list[_Claim]()
        if not (self.opening.match(text) and self._gather(text, value, claims, is_bracketed=False)):
            return None
        if claims:
            first = min(claims, key=lambda claim: (not claim.level.is_word, claim.is_bracketed))
            value.level = self._settled(first, [claim for claim in claims if claim is not first])
            value.is_unsigned = not (first.level.is_word or first.sign)
            value.is_bracketed = all(claim.is_bracketed for claim in claims)
            if value.level is None or abs(value.level.value) > MAX_LEVEL:
                return None
        return value

    def _gather(self, text: str, value: Value, claims: list[_Claim], *, is_bracketed: bool) -> bool:
        try:
            terms = self._parser.parse(text).children if len(text) <= MAX_LENGTH else []
        except UnexpectedInput:
            return False
        for term in terms:
            if isinstance(term, Tree):
                if (level := self._level(term)) is None:
                    return False
                sign = re.sub(r"[^+-]", "", str(term.children[0])[:2]) if term.data == "number" else ""
                claims.append(_Claim(level, sign, is_bracketed))
            elif isinstance(term, Token):
                self._note(term, value, claims)
        return bool(terms)

    def _note(self, term: Token, value: Value, claims: list[_Claim]) -> None:
        if term.type == "FACTOR":
            value.factors |= factors_in(term)
        elif term.type == "SCALE":
            value.scale = int(re.sub(r"[^0-9+-]", "", term))
        elif term.type == "DIFFICULTY":
            value.difficulty = difficulty_called(term)
        elif term.type == "ASIDE":
            parts = split(term[1:-1], "[,;] ")
            words = [part for part in parts if not self._gather(part, value, claims, is_bracketed=True)]
            value.asides += [", ".join(words)] if words else []

    def _level(self, tree: Tree[Any]) -> Level | None:
        children: list[Any] = tree.children
        first, *more = children
        if tree.data == "raised":
            return self._rung(*children[-1].children)
        if tree.data == "level":
            ends = [self._rung(*rung.children) for rung in children]
        elif more and more[0].type == "THIRD":
            return self._rung(first, more[0]) if first in self._words else None
        else:
            # Some ladders have numbers for their words.
            numbers = [(whole_number(token) or 0, token) for token in children]
            ends = [Level(number, is_word=self._words.get(token) == number) for number, token in numbers]
        return _lower(*ends) if more else ends[0]

    def _rung(self, word: Token, mark: Token | None = None) -> Level:
        value = self._words.get(word.casefold(), 0)
        if mark is None:
            return Level(value)
        if mark.type == "THIRD":
            return Level(value, third=1 if mark == "+" else -1)
        value += int(mark) if mark.type == "SHIFT" else int(mark[:-2]) - 1
        is_odd = mark.type == "SHIFT" and value in self.ladder.levels
        return Level(value, doubt=_("the number is added to the word") if is_odd else "")

    def _settled(self, first: _Claim, others: list[_Claim]) -> Level | None:
        """A word wins over a number, which may be a cost."""
        level = first.level
        for other in others:
            number = other.level.value
            if not level.is_word and not other.is_bracketed:
                return None
            if number == level.value or not level.is_word:
                continue
            if other.level.is_word and not other.is_bracketed:
                level = _lower(level, other.level)
            elif other.level.is_word:
                level = replace(level, doubt=_("the first of two levels"))
            elif other.sign and not other.is_bracketed and self._goes_past_the_end(level.value, number):
                level = Level(level.value + number)
            elif other.sign == "+" or (other.sign and not other.is_bracketed):
                level = replace(level, doubt=_("the word counts, and not the number"))
        return level

    def _goes_past_the_end(self, value: int, shift: int) -> bool:
        """As in "Superb +1", where "Good +3" comes from a ladder that is numbered otherwise."""
        is_at_end = value >= self.ladder.highest - 1 if shift > 0 else value <= self.ladder.lowest + 1
        return is_at_end and abs(shift) < abs(value)


def _lower(*ends: Level) -> Level:
    lower = min(ends, key=lambda level: level.value)
    return Level(lower.value, is_word=lower.is_word, doubt=_("the lower end of the range"))
