"""A level as people write it: "Good", "Good+", "Superb+2", "+1 (Good)", "Fair to Great", "-1"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.ladder import MAX_LEVEL, Ladder
from rules.text import gettext as _
from transfer.readers.decoding import typed

_NUMBER = r"[+-]? ?[0-9]{1,3}(?:[.,]0+)?"
_RANGE = re.compile(r"(.+?)(?: to | or | ?- ?| ?/ ?)(.+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Level:
    value: int
    third: int = 0
    is_word: bool = True
    #: Set when the text could have meant something else.
    doubt: str = ""


def whole_number(text: str) -> int | None:
    """With whatever a spreadsheet's number format adds: "'+2", "2.00", "2E+00"."""
    match = re.fullmatch(r"'?([+-]?) ?([0-9]{1,6})(?:[.,]0{1,2})?(?:[eE]\+0+)?", text.strip())
    return int(match[1] + match[2]) if match else None


def amount_left(text: str) -> int | None:
    """Of a pool: "2", or "2/3"."""
    left, slash, most = text.partition("/")
    return None if slash and whole_number(most) is None else whole_number(left)


class Levels:
    def __init__(self, ladder: Ladder) -> None:
        self.ladder = ladder
        rungs = (*zip(ladder.words, ladder.levels, strict=True), *ladder.aliases)
        self._words = {typed(word).casefold(): level for word, level in rungs}
        #: A pattern for any word of the ladder.
        self.word = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._worded = re.compile(
            rf"(?:{_NUMBER}[ /:=]+)?(?P<word>{self.word})"
            rf"(?:(?P<third> ?[+-])|(?P<gap> ?)(?P<shift>[+-] ?[0-9]{{1,2}})|[ /]+(?P<bare>{_NUMBER}))?"
        )
        # Each phrase is tried several ways, and sheets repeat the same few levels.
        self.read = lru_cache(maxsize=4096)(self._read)

    def _read(self, text: str) -> Level | None:
        """The level that the whole of the text states."""
        text = " ".join(text.casefold().split())
        level = self._single(text) or self._range(text) if len(text) < 80 else None
        return level if level and abs(level.value) <= MAX_LEVEL else None

    def is_near(self, value: int) -> bool:
        """A bare number far off the ladder is an age or a percentage, not a level."""
        return self.ladder.lowest - 3 <= value <= self.ladder.highest + 3

    def _single(self, text: str) -> Level | None:
        if (number := whole_number(text)) is not None:
            # Some ladders have numbers for their words.
            return Level(number, is_word=self._words.get(text) == number)
        if match := self._worded.fullmatch(text):
            return self._from_word(match)
        value = self.ladder.find(text)
        return None if value is None else Level(value)

    def _from_word(self, match: re.Match[str]) -> Level:
        value = self._words[match["word"]]
        if match["third"]:
            return Level(value, third=1 if "+" in match["third"] else -1)
        if match["bare"] and whole_number(match["bare"]) != value:
            return Level(value, doubt=_("the word counts, and not the number"))
        shift = whole_number(match["shift"] or "0") or 0
        if shift and shift == value and match["gap"]:
            return Level(value, doubt=_("the number is taken to repeat the word"))
        if shift and value + shift in self.ladder.levels:
            return Level(value + shift, doubt=_("the number is added to the word"))
        return Level(value + shift)

    def _range(self, text: str) -> Level | None:
        match = _RANGE.fullmatch(text)
        if match and (first := self._single(match[1])) and (second := self._single(match[2])):
            lower = min(first, second, key=lambda level: level.value)
            return Level(lower.value, is_word=lower.is_word, doubt=_("the lower end of the range"))
        return None
