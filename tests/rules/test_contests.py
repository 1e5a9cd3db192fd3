from collections import Counter
from fractions import Fraction

import pytest

from rules.checks import Check
from rules.checks.opposed import chance_to_lead, opposed_odds
from rules.contests import Goal, Score, Scoring, Versus, chance_to_win, read_versus
from rules.dice.method import NO_DICE
from rules.dice.notation import parse_method
from rules.explained import Step
from rules.presets import preset

FAIR, GOOD = Check(), Check((Step("Trading", 1),))
THREE_WINS = Goal(Scoring.WINS, 3)


@pytest.mark.parametrize("scoring", Scoring)
def test_equals_have_even_odds(scoring):
    assert chance_to_win(Goal(scoring, 5), Score(), (GOOD, GOOD)) == Fraction(1, 2)


def test_three_wins_follow_the_negative_binomial():
    odds = opposed_odds(GOOD, FAIR)
    p = odds.win / (odds.win + odds.lose)
    assert chance_to_win(THREE_WINS, Score(), (GOOD, FAIR)) == p**3 * (1 + 3 * (1 - p) + 6 * (1 - p) ** 2)


def test_a_total_margin_agrees_with_playing_it_out():
    goal, margins = Goal(Scoring.MARGIN, 4), Counter()
    for own, chance in GOOD.odds().fractions().items():
        for other, theirs in FAIR.odds().fractions().items():
            margins[own - other] += chance * theirs
    ties, states, won = margins.pop(0), {(1, 2): Fraction(1)}, 0
    while states:
        later = Counter()
        for (one, two), chance in states.items():
            for by, each in margins.items():
                later[one + max(by, 0), two + max(-by, 0)] += chance * each / (1 - ties)
        won += sum(chance for (one, _two), chance in later.items() if one >= 4)
        states = {score: chance for score, chance in later.items() if max(score) < 4}
    assert chance_to_win(goal, Score(1, 2), (GOOD, FAIR)) == won


def test_open_ended_dice_lead_by_as_much_as_a_lower_level_would():
    wild = Check(method=parse_method("*dF"))
    assert chance_to_lead(wild, wild, by=9) == opposed_odds(wild.plus(Step("", -8)), wild).win


def test_help_counts_for_one_exchange():
    plain, helped, always = (
        chance_to_win(THREE_WINS, Score(), usual, coming)
        for usual, coming in [
            ((FAIR, FAIR), (FAIR, FAIR)),
            ((FAIR, FAIR), (GOOD, FAIR)),
            ((GOOD, FAIR), None),
        ]
    )
    assert Fraction(1, 2) == plain < helped < always


def test_a_contest_that_can_only_tie_has_no_odds():
    assert chance_to_win(THREE_WINS, Score(), (Check(method=NO_DICE),) * 2) is None


def test_nothing_counts_after_the_deciding_exchange():
    assert Goal(Scoring.MARGIN, 4).score([2, 0, -1, 3, -9]) == (5, 1)


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("Trading vs Harbourmaster", Versus("Trading", "Harbourmaster")),
        ("Trading VS. Old Ng (Willpower), great", Versus("Trading", "Old Ng", "Willpower", 2)),
        ("Running versus Thief, first to 3 wins.", Versus("Running", "Thief", goal=THREE_WINS)),
        ("Oratory vs Envoy, margin 5", Versus("Oratory", "Envoy", goal=Goal(Scoring.MARGIN, 5))),
        ("Tracking, Good", None),
        ("Trading vs , Good", None),
    ],
)
def test_an_opponent_is_read_from_prose(words, read):
    assert read_versus(words, preset().ladder) == read
