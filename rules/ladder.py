"""Levels are integers. A ladder gives them words, and reads words back."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from rules.errors import Refused
from rules.text import gettext as _
from rules.text import pgettext

#: No level, typed or stored, lies further from the baseline than this.
MAX_LEVEL = 99
MAX_ALIASES = 60

#: The context of the shipped ladders' words in the catalogues. A translation may list forms: "Bon|Bonne".
LADDER = "ladder"

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]

_DASHES = str.maketrans("−–—‐‑", "-----")
_NUMBER = re.compile(r"[+-]? ?[0-9]{1,4}")
_SHIFTED = re.compile(r"(?P<word>.+?) ?(?P<shift>[+-] ?[0-9]{1,4})")
_ORDINAL = re.compile(r"(?P<word>.+) (?P<rank>[1-9][0-9]?)(?:st|nd|rd|th)")


def _folded(text: str) -> str:
    return " ".join(text.translate(_DASHES).casefold().split())


def _number(text: str) -> int:
    return int(text.replace(" ", ""))


class Ladder(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lowest: int = Field(ge=-20, le=0)
    words: tuple[Word, ...] = Field(min_length=2, max_length=30)
    #: Other words that are accepted as input, each with its level.
    aliases: tuple[tuple[Word, int], ...] = Field(default=(), max_length=MAX_ALIASES)

    @model_validator(mode="after")
    def _words_are_unambiguous(self) -> Self:
        seen: dict[str, int] = {}
        for place, word in enumerate((*self.words, *(alias for alias, _level in self.aliases))):
            if seen.setdefault(_folded(word), place) != place:
                clash = (
                    _("Each word can stand on the ladder only once, and “%(word)s” is there twice.")
                    if place < len(self.words)
                    else _("“%(word)s” is repeated under “Other words to accept”. Take it out there.")
                )
                raise Refused(clash % {"word": word})
        if any(_NUMBER.fullmatch(word) and _number(word) != level for word, level in self._levels.items()):
            raise Refused(_("A number can stand on the ladder only at its own level."))
        if self.highest < 0:
            raise Refused(_("The ladder needs a word for the baseline, 0."))
        return self

    @cached_property
    def _levels(self) -> dict[str, int]:
        rungs = zip(self.words, self.levels, strict=True)
        return {_folded(word): level for word, level in (*rungs, *self.aliases)}

    @property
    def highest(self) -> int:
        return self.lowest + len(self.words) - 1

    @property
    def levels(self) -> range:
        return range(self.lowest, self.highest + 1)

    def name(self, level: int) -> str:
        """Results are never clamped: past the ends they read "Legendary+1" or "Abysmal-1"."""
        rung = min(max(level, self.lowest), self.highest)
        word = self.words[rung - self.lowest]
        if rung == level:
            return word
        return str(level) if _NUMBER.fullmatch(_folded(word)) else f"{word}{level - rung:+d}"

    def find(self, text: str) -> int | None:
        """The level of "Good", "Superb+2", "Legendary 2nd" or "-1"; None for anything else."""
        level = self._read(_folded(text))
        return level if level is not None and abs(level) <= MAX_LEVEL else None

    def parse(self, text: str | int) -> int:
        level = self.find(str(text))
        if level is None:
            raise Refused(
                _("“%(text)s” is not a level. Use a number up to ±%(most)s, or one of: %(words)s.")
                % {"text": str(text)[:40], "most": MAX_LEVEL, "words": ", ".join(self.words)}
            )
        return level

    def localised(self) -> "Ladder":
        """An English ladder in the table's language. It goes on accepting the English words."""
        rungs = (*zip(self.words, self.levels, strict=True), *self.aliases)
        forms = [(pgettext(LADDER, word).split("|"), level) for word, level in rungs]
        words = tuple(each[0] for each, _level in forms[: len(self.words)])
        local = [(word, level) for each, level in forms for word in each]
        return Ladder(lowest=self.lowest, words=words).accepting([*rungs, *local])

    def accepting(self, others: Iterable[tuple[str, int]]) -> "Ladder":
        """With these aliases too, but for any that has a meaning here already."""
        new: dict[str, tuple[str, int]] = {}
        for word, level in others:
            if _folded(word) not in self._levels:
                new.setdefault(_folded(word), (word, level))
        aliases = (*self.aliases, *new.values())[:MAX_ALIASES]
        return Ladder(lowest=self.lowest, words=self.words, aliases=aliases)

    def _read(self, text: str) -> int | None:
        if text in self._levels:
            return self._levels[text]
        if _NUMBER.fullmatch(text):
            return _number(text)
        if (match := _SHIFTED.fullmatch(text)) and match["word"] in self._levels:
            return self._levels[match["word"]] + _number(match["shift"])
        if (match := _ORDINAL.fullmatch(text)) and match["word"] in self._levels:
            return self._levels[match["word"]] + int(match["rank"]) - 1
        return None


STANDARD = Ladder(
    lowest=-4,
    words=("Abysmal", "Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"),
)

#: For tables whose traits are plain numbers.
NUMBERS = Ladder(lowest=0, words=tuple(map(str, range(11))))

COREBOOK = Ladder(
    lowest=-2,
    words=("Terrible", "Poor", "Mid", "High", "Great", "Expert", "Supreme"),
    aliases=(
        ("Disabled", -2),
        ("Lacking", -1),
        ("Common", 0),
        ("Fair", 1),
        ("Professional", 2),
        ("Masterful", 3),
        ("Extraordinary", 3),
        ("Incredible", 4),
    ),
)
