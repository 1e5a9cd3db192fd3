import pytest

from rules.errors import Refused
from rules.magic import wizardry
from rules.magic.wizardry import Gravity

MAGIC_POINTS = """
     1  6 11 16 21 26 31
     7 12 17 22 27 32 37
    13 18 23 28 33 38 43
    15 20 25 30 35 40 45
    16 21 26 32 37 42 47
    19 24 31 38 43 48 53
    22 27 37 44 49 54 59
"""
CELLS = [
    (row - 3, column - 3, int(points))
    for row, line in enumerate(MAGIC_POINTS.strip().splitlines())
    for column, points in enumerate(line.split())
]


@pytest.mark.parametrize(
    ("wizardry_level", "id_level", "points"), [*CELLS, (-5, -4, 1), (4, 6, 59), (0, 4, 45)]
)
def test_magic_points_follow_the_table_and_stop_at_its_edges(wizardry_level, id_level, points):
    assert wizardry.magic_points(id_level=id_level, wizardry=wizardry_level) == points


def test_old_ratings_convert_by_threes():
    assert [wizardry.level_from_rating(rating) for rating in range(-10, 11)] == sorted([*range(-3, 4)] * 3)
    with pytest.raises(Refused):
        wizardry.level_from_rating(11)


@pytest.mark.parametrize(
    ("total", "gifts"), [(-6, -2), (-3, -2), (-2, -1), (-1, -1), (0, 0), (1, 1), (2, 1), (3, 2), (5, 2)]
)
def test_a_homeworld_costs_by_the_sum_of_its_levels_and_its_gravity(total, gifts):
    costs = [wizardry.homeworld_cost(tech=total + 1, wizardry=-1, gravity=each).value for each in Gravity]
    assert costs == [gifts - 1, gifts, gifts + 1]


def test_great_tech_poor_wizardry_and_zero_gravity_is_one_fault():
    assert wizardry.homeworld_cost(tech=2, wizardry=-2, gravity=Gravity.ZERO).value == -1


def test_great_id_needs_no_roll_on_a_poor_device_and_two_on_a_fair_one():
    assert wizardry.magical_effect(2) == -2
    assert [wizardry.needs_on_device(id_level=2, tech=tech) for tech in (-3, -2, 0)] == [None, None, 2]
