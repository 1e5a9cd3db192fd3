"""A run of opposed rolls that keeps score, such as a haggle, a chase or a debate."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.checks import Check
from rules.checks.opposed import chance_to_lead
from rules.ladder import Ladder

MAX_TARGET = 20
#: What one helper adds, and how many count: ±3 is the rulebook's usual limit for a modifier.
HELP, MAX_HELPERS = 1, 3

_VERSUS = re.compile(r"\s(?:vs\.?|versus)\s", re.IGNORECASE)
_WINS = re.compile(r"(?:first to )?([0-9]{1,2}) wins?")
_MARGIN = re.compile(r"(?:total )?margin (?:of )?([0-9]{1,2})")


class Scoring(StrEnum):
    #: The winner of an exchange scores 1.
    WINS = "wins"
    #: The winner scores the relative degree.
    MARGIN = "margin"


class Score(NamedTuple):
    first: int = 0
    second: int = 0


@dataclass(frozen=True, slots=True)
class Goal:
    scoring: Scoring
    target: int

    @property
    def most_at_once(self) -> int:
        """No exchange can usefully score more."""
        return 1 if self.scoring is Scoring.WINS else self.target

    def is_reached(self, score: Score) -> bool:
        return max(score) >= self.target

    def after(self, score: Score, margin: int) -> Score:
        """A margin is the first side's result less the second's."""
        points = min(abs(margin), 1) if self.scoring is Scoring.WINS else abs(margin)
        return Score(score.first + points * (margin > 0), score.second + points * (margin < 0))

    def score(self, margins: Iterable[int]) -> Score:
        """Exchanges after the deciding one don't count, should an earlier roll be changed."""
        score = Score()
        for margin in margins:
            if not self.is_reached(score):
                score = self.after(score, margin)
        return score


Pair = tuple[Check, Check]


@lru_cache(maxsize=128)
def chance_to_win(goal: Goal, score: Score, usual: Pair, coming: Pair | None = None) -> Fraction | None:
    """The first side's, exactly. The `coming` exchange may differ, as by help. None if neither can score."""
    margins = _margins(goal, *usual)
    if (decisive := 1 - margins.pop(0)) == 0:
        return None

    @cache
    def chance(now: Score) -> Fraction:
        if goal.is_reached(now):
            return Fraction(now.first >= goal.target)
        # A tie changes nothing, so only the other exchanges matter.
        return (
            sum((each * chance(goal.after(now, by)) for by, each in margins.items() if each), Fraction())
            / decisive
        )

    if coming is None or goal.is_reached(score):
        return chance(score)
    return sum(
        (each * chance(goal.after(score, by)) for by, each in _margins(goal, *coming).items()), Fraction()
    )


def _margins(goal: Goal, first: Check, second: Check) -> dict[int, Fraction]:
    """Margins past `most_at_once` are counted with it."""
    chances = {}
    for sign, own, other in ((1, first, second), (-1, second, first)):
        at_least = [chance_to_lead(own, other, by=by) for by in range(1, goal.most_at_once + 1)]
        for by, (this, more) in enumerate(pairwise([*at_least, Fraction()]), 1):
            chances[sign * by] = this - more
    return chances | {0: 1 - sum(chances.values(), Fraction())}


@dataclass(frozen=True, slots=True)
class Versus:
    trait: str
    opponent: str
    #: Empty when it is the same trait.
    opponent_trait: str = ""
    level: int | None = None
    #: With none, it is one opposed roll.
    goal: Goal | None = None


def read_versus(words: str, ladder: Ladder) -> Versus | None:
    """ "Trading vs Harbourmaster", then perhaps their trait, their level, and "3 wins" or "margin 5"."""
    trait, *rest = (each.strip() for each in _VERSUS.split(words, maxsplit=1))
    if not (trait and rest) or "," in trait:
        return None
    opponent, *terms = (each.strip(" .") for each in re.sub(r"\(([^()]*)\)", r",\1", rest[0]).split(","))
    theirs, level, goal = "", None, None
    for term in filter(None, terms):
        if found := _WINS.fullmatch(term.lower()) or _MARGIN.fullmatch(term.lower()):
            goal = Goal(Scoring.WINS if found.re is _WINS else Scoring.MARGIN, int(found[1]))
        elif (named := ladder.find(term)) is not None:
            level = named
        else:
            theirs = term
    return Versus(trait, opponent, theirs, level, goal) if opponent else None
