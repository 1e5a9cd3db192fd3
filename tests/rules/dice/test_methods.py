import json
from fractions import Fraction

import pytest

from rules.chance import GivenFaces
from rules.checks import Check
from rules.checks.one_at_a_time import prospects, with_next_die
from rules.dice.notation import parse_method
from rules.dice.odds import percent
from rules.dice.parts import Face, Throw
from rules.dice.report import odds_report
from rules.dice.reroll import reroll
from rules.dice.typed import read_typed
from rules.errors import Refused
from rules.explained import Step


def check(level, dice="4dF", **more):
    return Check((Step("Trait", level),), parse_method(dice), **more)


@pytest.mark.parametrize(
    ("dice", "lowest", "counts"),
    [
        ("4dF", -4, [1, 4, 10, 16, 19, 16, 10, 4, 1]),
        ("4dF v+", -3, [1, 4, 10, 35, 16, 10, 4, 1]),
        ("4dF padded", -3, [1, 4, 10, 51, 10, 4, 1]),
        ("4dF v+ v-", -3, [1, 4, 10, 51, 10, 4, 1]),
        ("4dF altpadded", -3, [1, 4, 16, 39, 16, 4, 1]),
        ("4dF set+0", -1, [9, 18, 27, 18, 9]),
        ("4dF halveneg", -2, [1, 14, 35, 16, 10, 4, 1]),
    ],
)
def test_odds_match_the_published_counts(dice, lowest, counts):
    expected = {total: Fraction(count, 81) for total, count in enumerate(counts, lowest)}
    assert parse_method(dice).odds().fractions() == expected


@pytest.mark.parametrize(
    ("dice", "printed"),
    [
        ("4dF", [1.2, 6.2, 18.5, 38.3, 61.7, 81.5, 93.8, 98.8, 100]),
        ("d%", [1, 6, 18, 38, 62, 82, 94, 99, 100]),
        ("3d6", [2, 5, 16, 38, 62, 84, 95, 98, 100]),
        ("4d6", [2, 7, 18, 39, 61, 82, 93, 98, 99.8]),
    ],
)
def test_success_rates_match_the_printed_percentages(dice, printed):
    rates = [100 * check(0, dice).chance(needed) for needed in range(4, -5, -1)]
    assert rates == pytest.approx(printed, abs=1)


def test_open_ended_dice_thin_out_by_thirds():
    odds = parse_method("*dF").odds().fractions()
    assert odds == {k: Fraction(2, 3 ** (abs(k) + 1)) if k else Fraction(1, 3) for k in range(-10, 11)}
    assert [check(0, "*dF").chance(k) for k in (1, 4, 40)] == [Fraction(1, 3**k) for k in (1, 4, 40)]


def test_the_helping_die_reaches_the_ends_as_published():
    for dice in ("5dFdl1", "5dFkh4", "4dF help"):
        odds = parse_method(dice).odds()
        assert (odds.exactly(4), odds.exactly(-4)) == (Fraction(11, 243), Fraction(1, 243))


@pytest.mark.parametrize(
    ("level", "dice", "faces", "natural", "result"),
    [
        (0, "4dF", [1, 1, 0, -1], 1, 1),
        (-1, "4dF", [1, 0, -1, -1], -1, -2),
        (0, "*dF", [1, 1, 1, -1], 3, 3),
        (0, "*dF", [0], 0, 0),
        (0, "4dF v+", [1, 1, 1, -1], 2, 2),
        (0, "4dF vd+", [1, 1, 1, -1], 3, 3),
        (0, "4dF v+", [-1, -1, -1, 0], -3, -2),
        (4, "4dF doubleneg", [-1, -1, -1, -1], -4, -4),
        (0, "4dF halveneg", [-1, -1, -1, 0], -3, -1),
        (0, "4dF v+ doubleneg", [-1, 0, 0, 0], -1, -1),
        (1, "4dF padded", [1, 0, 0, 0], 1, 1),
        (1, "4dF padded", [1, 1, 0, 0], 2, 2),
        (0, "4dF green", [-1, -1, 0, 0], -1, -1),
        (0, "4dF set+0", [-1, -1], -1, -1),
        (0, "4dF set+0", [-1, 0, -1, 1], -1, -1),
        (0, "5dFdh1", [1, 1, 0, 0, -1], 0, 0),
        (0, "5dFkl2", [1, 1, 0, 0, -1], -1, -1),
        (0, "3d6", [3, 3, 6], 1, 1),
        (0, "4d6", [4, 3, 3, 3], 0, 0),
        (0, "4d6", [1, 1, 2, 4], 1, 1),
        (0, "d%", [100], 4, 4),
        (0, "npcd6", [4], 0, 0),
        (0, "npcd6", [1, 5], -2, -2),
    ],
)
def test_faces_give_the_worked_results(level, dice, faces, natural, result):
    rolled = check(level, dice)
    outcome = rolled.read(rolled.method.from_faces(faces))
    assert (outcome.natural, outcome.result) == (natural, result)
    assert sum(step.amount for step in outcome.steps) == result


@pytest.mark.parametrize(
    ("level", "dice", "span"), [(1, "4dF set+0", (0, 4)), (-1, "4dF set++", (-1, 3)), (-1, "4dF+2", (-3, 5))]
)
def test_set_dice_narrow_the_range_and_a_modifier_only_moves_it(level, dice, span):
    results = check(level, dice).odds().ways
    assert (min(results), max(results)) == span


def test_a_dropped_die_is_shown_but_not_counted():
    assert [face.counts for face in parse_method("5dFdl1").from_faces([0, -1, 1, -1, 0]).faces].count(
        False
    ) == 1


@pytest.mark.parametrize(
    ("level", "typed", "results"),
    [
        (-1, [1, 0, -1, -1], [-2, -1, 0]),
        (-4, [1, 1, 1, 1], [-2, -1, 0]),
        (-4, 4, [-2, -1, 0]),
        (0, 2, [1, 2, 3]),
    ],
)
def test_rerolling_one_die_gives_three_equal_outcomes(level, typed, results):
    rolled = check(level)
    first = read_typed(rolled.method, typed)
    again = [reroll(rolled.method, first, GivenFaces([face])) for face in (-1, 0, 1)]
    assert [rolled.read(throw).result for throw in again] == results


def test_a_total_of_zero_is_taken_to_hold_a_minus():
    assert reroll(parse_method("4dF"), Throw(0), GivenFaces([0])).natural == 1


def test_a_set_die_cannot_be_rerolled():
    method = parse_method("4dF set-")
    with pytest.raises(Refused, match="were thrown"):
        reroll(method, method.from_faces([0, 0, 0]), GivenFaces([1]), place=0)


def test_one_at_a_time_weighs_stopping_against_best_play():
    one_short = prospects(check(0), [Face(0)], needed=1)
    assert (one_short.if_stopping, one_short.if_going_on) == (0, Fraction(14, 27))
    there = prospects(check(0), [Face(1), Face(0), Face(0)], needed=1)
    assert (there.if_stopping, there.if_going_on) == (1, Fraction(2, 3))
    assert prospects(check(0), [Face(0)] * 4, needed=1).if_going_on is None


@pytest.mark.parametrize("dice", ["*dF", "3d6", "5dFdl1", "0dF"])
def test_one_at_a_time_needs_a_plain_pool(dice):
    with pytest.raises(Refused):
        with_next_die(parse_method(dice), (), GivenFaces([0]))


@pytest.mark.parametrize(
    ("dice", "typed", "natural"),
    [
        ("4dF", "+ + 0 -", 1),
        ("4dF", "++0−", 1),
        ("4dF", "1, 1, 0, -1", 1),
        ("4dF", "0 0 0 0", 0),
        ("4dF", "-2", -2),
        ("4dF", "- 2", -2),
        ("4dF", "0", 0),
        ("4dF", "+0", 0),
        ("2dF", "+0", 1),
        ("3d6", "3 3 6", 1),
        ("3d6", "+2", 2),
        ("d%", "3", -3),
        ("d%", "+3", 3),
        ("d%", "00", 4),
        ("2d6", "7", 7),
    ],
)
def test_real_dice_are_typed_as_faces_or_a_total(dice, typed, natural):
    assert read_typed(parse_method(dice), typed).natural == natural


@pytest.mark.parametrize("typed", ["+ + 0", "+ + 0 - -", "1 2 3 1", "5", "three", "", [], [2, 0, 0, 0]])
def test_impossible_real_dice_are_refused(typed):
    with pytest.raises(Refused):
        read_typed(parse_method("4dF"), typed)


def test_the_report_gives_fractions_as_json_and_a_chart_as_text():
    assert json.loads(odds_report("4dF", as_json=True))["odds"]["-4"] == "1/81"
    assert list(json.loads(odds_report("*dF", as_json=True))["odds"]) == [str(n) for n in range(-10, 11)]
    assert "19/81   23.5%  ####" in odds_report("4df")


def test_a_percentage_never_rounds_to_a_false_certainty():
    assert [percent(Fraction(n, 10**6)) for n in (0, 1, 10**6 - 1, 10**6)] == [
        "0%",
        "<0.1%",
        ">99.9%",
        "100%",
    ]
