"""Odds as plain values for `rolls/chart.html`."""

from dataclasses import dataclass
from fractions import Fraction

from rules.checks import Check
from rules.checks.opposed import opposed_odds
from rules.dice.odds import percent
from rules.ruleset import Ruleset

#: Open-ended dice are drawn until their totals get rarer than this.
_FAINTEST = Fraction(1, 2000)


@dataclass(frozen=True)
class Bar:
    result: int
    name: str
    percent: str
    fraction: str
    #: As a percentage of the chart's width.
    length: int
    succeeds: bool


@dataclass(frozen=True)
class Chart:
    dice: str
    #: The best result first.
    bars: tuple[Bar, ...]
    #: Of success, or of winning; empty when there is nothing to beat.
    chance: str = ""
    fraction: str = ""
    tie: str = ""


def chances_of(check: Check) -> dict[int, Fraction]:
    chances = check.odds(check.offset + 20).fractions()
    if check.method.dice.is_open_ended:
        return {result: chance for result, chance in chances.items() if chance >= _FAINTEST}
    return chances


def chart_of(
    check: Check, rules: Ruleset, *, opponent: Check | None = None, beside: Check | None = None
) -> Chart:
    """A chart that is drawn `beside` another has the same rows and scale."""
    chances = chances_of(check)
    others = chances_of(beside) if beside else {}
    tallest, odds = max([*chances.values(), *others.values()]), check.odds(check.offset + 20)
    needed = None if opponent else check.difficulty
    bars = tuple(
        Bar(
            result,
            rules.ladder.name(result),
            percent(chance := odds.exactly(result)),
            str(chance),
            round(100 * chance / tallest),
            needed is not None and result >= needed,
        )
        for result in sorted({*chances, *others}, reverse=True)
    )
    if opponent:
        contest = opposed_odds(check, opponent)
        return Chart(str(check.method), bars, percent(contest.win), str(contest.win), percent(contest.tie))
    if needed is None:
        return Chart(str(check.method), bars)
    return Chart(str(check.method), bars, percent(success := check.chance()), str(success))
