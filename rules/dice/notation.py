"""Reads dice notation: "4dF+1 padded green"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from rules.dice.method import PLAIN, Method
from rules.dice.parts import Dice, Twist, Word
from rules.dice.registry import DICE, TWISTS
from rules.errors import Refused
from rules.text import gettext as _

W = TypeVar("W", bound=Word)

MAX_LENGTH = 300
METHOD_WORDS = tuple(word for twist in TWISTS for word in twist.choices)

DASHES = str.maketrans("−–—‐‑＋", "-----+")
_FLAGS = re.IGNORECASE | re.ASCII
# Letters may follow the dice directly only where they begin a twist, as in "5dFdl1".
_END = r"(?![a-z0-9%']|[^\x00-\x7f])"
_ANY_TWIST = "|".join(twist.pattern for twist in TWISTS)
_PATTERNS: dict[type[Word], re.Pattern[str]] = {
    **{dice: re.compile(f"(?:{dice.pattern})(?:{_END}|(?={_ANY_TWIST}|vs))", _FLAGS) for dice in DICE},
    **{twist: re.compile(f"(?:{twist.pattern}){_END}", _FLAGS) for twist in TWISTS},
}
MODIFIER = re.compile(
    r"([+-]) ?(\( ?)?([+-]?) ?([0-9]{1,6})"
    r"(?![0-9]|[.,][0-9]|f\b| ?d ?(?:f(?:ate|udge)?\b|[0-9%]))(?(2) ?\))",
    _FLAGS,
)
#: An iPhone turns two hyphens into one long dash as they are typed.
_JOINED_SIGNS = re.compile(r"(?:\b|(?<=df))(?:vd?|set)[-+0—]+", _FLAGS)


@dataclass
class Notation:
    """What was typed, which need not name the dice."""

    dice: Dice | None = None
    twists: list[Twist] = field(default_factory=list)
    shift: int = 0

    def on(self, usual: Method) -> Method:
        """Typed dice replace the usual method. Words alone are added to it."""
        if self.dice:
            return Method(self.dice, tuple(self.twists), self.shift)
        kept = (twist for twist in usual.twists if twist not in self.twists)
        return Method(usual.dice, (*kept, *self.twists), usual.shift + self.shift)

    def read(self, text: str) -> str:
        """Take dice, words and numbers from the front of tidy text, and return what is left."""
        while text := text.lstrip():
            if self.dice is None and (dice := _first(DICE, text)):
                self.dice, text = dice
            elif twist := _first(TWISTS, text):
                self.twists.append(twist[0])
                text = twist[1]
            elif number := MODIFIER.match(text):
                self.shift += int(number[4]) * (-1) ** (number[1] + number[3]).count("-")
                text = text[number.end() :]
            else:
                break
        return text


def _first(kinds: Iterable[type[W]], text: str) -> tuple[W, str] | None:
    for kind in kinds:
        if match := _PATTERNS[kind].match(text):
            return kind(match[0].lower().replace(" ", "")), text[match.end() :]
    return None


def begins_notation(text: str) -> bool:
    return bool(_first(DICE, text) or _first(TWISTS, text) or MODIFIER.match(text))


def single_spaced(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refused(_("That is too long for a roll: %(most)s characters at most.") % {"most": MAX_LENGTH})
    text = _JOINED_SIGNS.sub(lambda signs: signs[0].replace("—", "--"), text)
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


@lru_cache(maxsize=512)
def parse_method(text: str, usual: Method = PLAIN) -> Method:
    notation = Notation()
    left = notation.read(single_spaced(text).translate(DASHES))
    if left and left[0] not in "#!":
        word = left.split()[0]
        refuse_near_miss(word, METHOD_WORDS)
        raise Refused(
            _("“%(word)s” is not dice notation. Try 4dF, 4dF+1 or 4dF padded.") % {"word": word[:40]}
        )
    return notation.on(usual)


def refuse_near_miss(typed: str, known: Iterable[str], advice: str = "") -> None:
    for name in known:
        if one_letter_off(typed.casefold(), name.casefold()):
            question = _("“%(typed)s”: did you mean “%(name)s”?") % {"typed": typed, "name": name}
            raise Refused(f"{question} {advice}".rstrip())


def one_letter_off(typed: str, name: str) -> bool:
    """One letter added, lost or changed, or two neighbours swapped."""
    if typed == name or abs(len(typed) - len(name)) > 1 or max(len(typed), len(name)) < 3:
        return False
    same = next((n for n, pair in enumerate(zip(typed, name, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return True
    a, b = typed[same:], name[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
