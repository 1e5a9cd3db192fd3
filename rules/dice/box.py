"""Reads a line from the dice box: "/gmroll Sword+1 padded vs Good # feinting"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.dice.methods.numbered import NumberedDice
from rules.dice.methods.stand_ins import StandIn
from rules.dice.notation import (
    DASHES,
    METHOD_WORDS,
    Notation,
    begins_notation,
    refuse_near_miss,
    single_spaced,
)
from rules.errors import Refused
from rules.ladder import Ladder
from rules.sheets import name_key
from rules.text import gettext as _

_COMMANDS = {"r": None, "roll": None, "gmr": "roller", "gmroll": "roller", "br": "gm", "blindroll": "gm"}
_COMMAND = re.compile(r"[/!] ?([a-z]+?)(?=d[f%0-9]|[^a-z]|$)", re.IGNORECASE | re.ASCII)
_VERSUS = re.compile(r"(?:vs\.?|versus)(?![a-z])|v\.? (?=\w)", re.IGNORECASE)
_THIRD = re.compile(r"[+-](?![ +-]?[0-9(])")
_RANK = re.compile(r" [1-9][0-9]?(?:st|nd|rd|th)\b", re.IGNORECASE)
_SHIFT = re.compile(r" ?[+-]? ?[0-9]+(?![0-9]|d[f0-9%])", re.IGNORECASE)
_NAME_WORD = re.compile(r"[^\W\d_](?:[\w'’/]|-(?=[^\W\d]))*")
_BARE_COMMAND = re.compile(r"(?:r|roll|gmr|gmroll|br|blindroll) ", re.IGNORECASE | re.ASCII)
_TIMES_BEFORE = re.compile(r"([0-9]{1,6}) ?(?:[x×](?![a-z])|# ?(?=\S))", re.IGNORECASE)
_TIMES_AROUND = re.compile(r"repeat ?\((?P<roll>.+), ?(?P<times>[0-9]{1,6}) ?\)", re.IGNORECASE)
_TIMES_AFTER = re.compile(r"[x×] ?([0-9]{1,6})(?![\w.])|([0-9]{1,6}) ?(?:[x×]|times)(?!\w)", re.IGNORECASE)
#: What other dice rollers would act on. As a name or an unmarked label it would be dropped without a word.
_LIKE_NOTATION = re.compile(
    r"(?<![\w+-])(?:[+-] ?[0-9]+|(?:[0-9]*[a-z]{1,3}|(?:times|repeat|dc|tn|target|difficulty) ?)[0-9]\w*"
    r"|[0-9]+(?:d\w*|[fx]| times)|df(?:ate|udge)?|twice|thrice|repeat|(?:dis)?adv)(?!\w)|[<>]=? ?-?[0-9]+",
    re.IGNORECASE,
)
_BEFORE_A_LEVEL = ("against", "at", "dc", "tn", "target", "difficulty")

MAX_TIMES = 20


@dataclass
class BoxRoll:
    notation: Notation
    #: "roller" or "gm", where a command asked for one.
    audience: str | None = None
    trait: str = ""
    #: A ladder word rolled in place of a trait.
    level: int | None = None
    third: int = 0
    difficulty: int | None = None
    label: str = ""
    #: How many rolls it asks for, where it asks for more than one.
    times: int | None = None


def parse_box(line: str, ladder: Ladder, traits: Sequence[str] = ()) -> BoxRoll:
    return _Reader(single_spaced(line), ladder, traits).read()


class _Reader:
    def __init__(self, line: str, ladder: Ladder, traits: Sequence[str]) -> None:
        self.line = line
        #: What is still to be read, with plain dashes. It is always the tail of `line`.
        self.rest = line.translate(DASHES)
        self.ladder = ladder
        self.level_words = (*ladder.words, *(word for word, _level in ladder.aliases))
        self.traits = traits
        self.roll = BoxRoll(Notation())

    def read(self) -> BoxRoll:
        self._command()
        self._times_before()
        if not self.rest or self.rest[0] in "#!":
            raise Refused(
                _("Type what to roll, such as 4dF+1, or Sword vs %(level)s.") % {"level": self.ladder.name(1)}
            )
        self._subject()
        self.rest = self.roll.notation.read(self.rest)
        self._versus()
        if self.roll.times is None and (times := self._take(_TIMES_AFTER)):
            self._repeat(times)
            self.rest = self.roll.notation.read(self.rest)
            self._versus()
        self._comment()
        self._keep_bare_dice_plain()
        return self.roll

    def _take(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self.rest)
        self.rest = self.rest[match.end() :] if match else self.rest
        return match[0] if match else ""

    def _command(self) -> None:
        bare = None if self._leading(self.traits) else _BARE_COMMAND.match(self.rest)
        if not (typed := self._take(_BARE_COMMAND if bare else _COMMAND)):
            return
        command = typed.strip("/! ").lower()
        if command == "sr":
            raise Refused(
                _(
                    "/sr means opposite things in other tools. "
                    "Use /gmroll (you and the GM) or /blindroll (the GM alone)."
                )
            )
        if command not in _COMMANDS:
            raise Refused(
                _("There is no command “%(typed)s”. Use /roll, /gmroll or /blindroll.") % {"typed": typed}
            )
        self.roll.audience = _COMMANDS[command]
        self.rest = self.rest.lstrip()

    def _times_before(self) -> None:
        if self._leading(self.traits):
            return
        if around := _TIMES_AROUND.match(self.rest):
            self._repeat(around["times"])
            typed = self.line[-len(self.rest) :]
            self.line = (typed[slice(*around.span("roll"))] + typed[around.end() :]).strip()
            self.rest = self.line.translate(DASHES)
        elif (before := _TIMES_BEFORE.match(self.rest)) and not self._is_labelled_level(before):
            self._repeat(self._take(_TIMES_BEFORE))
            self.rest = self.rest.lstrip()

    def _is_labelled_level(self, before: re.Match[str]) -> bool:
        """On a ladder of numbers, "3 # climbing" is a level and its label."""
        is_level = "#" in before[0] and before[1] in self.level_words
        return is_level and not begins_notation(self.rest[before.end() :])

    def _repeat(self, typed: str) -> None:
        self.roll.times = int(re.sub("[^0-9]", "", typed))
        if not 1 <= self.roll.times <= MAX_TIMES:
            raise Refused(_("A line can make 1 to %(most)s rolls.") % {"most": MAX_TIMES})

    def _versus(self) -> None:
        if self.roll.difficulty is None and self._take(_VERSUS):
            self._difficulty()
            self.rest = self.roll.notation.read(self.rest)

    def _leading(self, names: Iterable[str]) -> str:
        """The longest of the names that the rest begins with, as whole words."""
        for name in sorted(names, key=len, reverse=True):
            head, tail = self.rest[: len(name)], self.rest[len(name) :]
            if head.casefold() == name.translate(DASHES).casefold() and not re.match(
                r"[\w/'’]|-[^\W\d]", tail
            ):
                return name
        return ""

    def _subject(self) -> None:
        trait, word = self._leading(self.traits), self._leading(self.level_words)
        if trait and len(trait) >= len(word):
            self.roll.trait, self.rest = trait, self.rest[len(trait) :]
        elif word and (word[0].isalpha() or not begins_notation(self.rest)):
            self.rest = self.rest[len(word) :]
            self.roll.level = self.ladder.parse(word + self._take(_RANK))
        elif not begins_notation(self.rest):
            self.roll.trait = self._untrained_skill()
        else:
            return
        self.roll.third = {"+": 1, "-": -1, "": 0}[self._take(_THIRD)]

    def _untrained_skill(self) -> str:
        words: list[str] = []
        while not (
            begins_notation(self.rest) or _VERSUS.match(self.rest) or _TIMES_AFTER.match(self.rest)
        ) and (word := self._take(_NAME_WORD)):
            words.append(word)
            if not self.rest.startswith(" "):
                break
            self.rest = self.rest[1:]
        name = " ".join(words)
        if translated := next((each for each in self.traits if name_key(each) == name_key(name)), ""):
            return translated
        advice = _("To roll it untrained, use the roll panel.")
        for typed in (name, *words):
            refuse_near_miss(
                typed, (*self.traits, *self.level_words, *METHOD_WORDS, "4dF", "dFate", "dFudge"), advice
            )
        self._refuse_stray_notation(name, advice, is_name=True)
        return name

    def _refuse_stray_notation(self, text: str, advice: str, *, is_name: bool = False) -> None:
        if stray := _LIKE_NOTATION.search(text.translate(DASHES)):
            raise Refused(
                _("“%(text)s” can't be read as part of the roll.") % {"text": stray[0][:40]} + f" {advice}"
            )
        *before, last = text.casefold().split() or [""]
        is_level = last.isalpha() and last in map(str.casefold, self.level_words)
        if is_level and (is_name or not before or before[-1] in _BEFORE_A_LEVEL):
            question = _(
                "If %(level)s is the difficulty, type “vs %(level)s”. To roll that level, put it first."
            )
            raise Refused(question % {"level": text.split()[-1]} + f" {advice}")

    def _difficulty(self) -> None:
        self.rest = self.rest.lstrip()
        word = self._leading(self.level_words)
        self.rest = self.rest[len(word) :]
        level = word + (self._take(_RANK) or self._take(_SHIFT))
        if not level:
            level = self.rest.partition(" ")[0]
            refuse_near_miss(level, self.level_words)
        self.roll.difficulty = self.ladder.parse(level)

    def _comment(self) -> None:
        text = self.line[len(self.line) - len(self.rest) :].strip()
        if text[:1] in ("#", "!"):
            self.roll.label = text[1:].strip()
            return
        advice = _("If it is a comment, put # before it.")
        if text and (not text[0].isalpha() or begins_notation(self.rest)):
            raise Refused(
                _("“%(text)s” can't be read as part of the roll.") % {"text": text[:40]} + f" {advice}"
            )
        unmarked = re.split(r"[#!]", text)[0].strip()
        for word in (unmarked, *unmarked.split()):
            if word.casefold() in (*METHOD_WORDS, "vs"):
                raise Refused(_("Put “%(word)s” before the comment.") % {"word": word} + f" {advice}")
            if word.casefold() not in map(str.casefold, self.traits):
                refuse_near_miss(word, (*METHOD_WORDS, *self.traits), advice)
        self._refuse_stray_notation(unmarked, advice)
        self.roll.label = text

    def _keep_bare_dice_plain(self) -> None:
        """Alone, 3d6 and d% are numbers. With anything that implies a level, they stand in for 4dF."""
        roll, dice = self.roll, self.roll.notation.dice
        on_ladder = (
            roll.trait or roll.level is not None or roll.difficulty is not None or roll.notation.twists
        )
        if isinstance(dice, StandIn) and not on_ladder and not dice.word.endswith("fudge"):
            roll.notation.dice = NumberedDice(f"{dice.word}sum")
