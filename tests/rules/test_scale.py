import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import scale
from rules.errors import Refused
from rules.presets import preset

SCALES = st.integers(-99, 99)
WORDS = preset("corebook")


@pytest.mark.parametrize(("multiplier", "expected"), [(3, 3), (0.12, -6), (20, 8), (1, 0), (6000, 21)])
def test_a_multiplier_takes_the_nearest_scale_and_the_higher_of_two(multiplier, expected):
    assert scale.scale_for_strength(multiplier) == expected


@pytest.mark.parametrize(
    ("level", "strength", "speed"),
    [(-11, 0.01, 0.13), (-6, 0.1, 0.3), (0, 1, 1), (4, 5, 2), (5, 7.5, 2.5), (13, 200, 11), (20, 4000, 38)],
)
def test_the_table_gives_rounded_multipliers(level, strength, speed):
    assert (scale.strength_multiplier(level), scale.speed_multiplier(level)) == (strength, speed)


@given(SCALES)
def test_each_conversion_reads_back_its_own_scale(level):
    assert scale.scale_for_strength(scale.strength_multiplier(level)) == level
    assert scale.scale_for_speed(scale.speed_multiplier(level)) == level
    assert scale.mass_for(scale.kilograms(level)) == level


@pytest.mark.parametrize("number", [0, -1, float("inf"), float("nan"), 1e300])
@pytest.mark.parametrize("convert", [scale.mass_for, scale.scale_for_strength, scale.scale_for_speed])
def test_an_impossible_amount_is_refused(convert, number):
    with pytest.raises(Refused):
        convert(number)


def test_good_strength_at_scale_minus_four_is_a_humans_terrible():
    assert scale.strength_at_zero(strength=1, scale=-4) == -3


@pytest.mark.parametrize(("own", "other", "bonus"), [(3, 0, 3), (3, 3, 0), (8, 3, 5), (8, 0, 8), (0, 3, 0)])
def test_only_the_difference_in_scale_counts(own, other, bonus):
    assert scale.advantage(own, other) == bonus


@pytest.mark.parametrize(("stored", "shown"), [(-9, 0), (-8, 1), (-4, 5), (0, 9)])
def test_among_rabbits_scale_counts_from_a_rabbit(stored, shown):
    rules = preset(scale_zero=-9)
    assert scale.shown(stored, rules) == shown
    assert scale.stored(shown, rules) == stored


@pytest.mark.parametrize(("made_for", "mass", "kg"), [(0, -6, 6), (4, -2, 30), (-13, -19, 0.03)])
def test_a_bowling_ball_weighs_in_proportion_to_its_bowler(made_for, mass, kg):
    assert scale.object_mass(relative_mass=scale.mass_for(6), made_for=made_for) == mass
    assert scale.kilograms(mass) == pytest.approx(kg, rel=0.03)


def test_weights_follow_the_formula_not_the_printed_chart():
    assert round(scale.kilograms(4)) == 344
    assert scale.mass_for(0.35) == -13


@pytest.mark.parametrize(
    ("size", "expected"),
    [("tiny human", -4), ("Small  Human", -2), ("human", 0), ("large insect", -28), ("huge horse", 9)],
)
def test_a_size_is_a_word_and_a_kind(size, expected):
    assert scale.scale_of_size(size, WORDS) == expected


def test_an_unknown_size_is_refused_with_the_kinds():
    with pytest.raises(Refused, match="insect, mouse"):
        scale.scale_of_size("vast teapot", WORDS)


def test_a_sheet_shows_its_own_size_only_while_it_fits():
    assert scale.describe(-1, WORDS, size="large dog") == "large dog"
    assert scale.describe(2, WORDS, size="large dog") == "large human"
    assert scale.describe(2, preset()) == "Scale +2"


@pytest.mark.parametrize(("law", "factor"), [("height", 0.5), ("cube", 0.125), ("flat", 1)])
def test_half_a_humans_height_costs_by_the_chosen_law(law, factor):
    assert scale.size_factor(0, WORDS.but(size_cost=law), height=0.5) == factor


def test_height_is_the_cube_root_of_mass_unless_given():
    assert scale.size_factor(3, WORDS) == pytest.approx(1.5)
    assert scale.size_factor(3, preset()) == 1
