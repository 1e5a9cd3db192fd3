import pytest

from play.rolls.models import Roll
from tests.play.rolls.screens import last_roll, post, words


@pytest.fixture(autouse=True)
def toolbox(table):
    table.use_rules(dice_toolbox=True)


def begin(table, member, ash, **more):
    values = {"skill": "Sword", "difficulty": 3, "stepwise": "open", "typed": "+"}
    return post(table, member, f"panel/{ash.pk}/", **values | more)


def go_on(table, member, **face):
    return post(table, member, f"{last_roll().pk}/next-die/", **face).status_code


def test_each_real_die_is_given_in_its_turn(table, ash):
    begin(table, table.player, ash)
    assert "Another die" not in words(table, table.player, "log/")
    assert [go_on(table, table.player, face=face) for face in (0, -1, 1, 1)] == [204, 204, 204, 422]
    roll = last_roll()
    assert ([face[0] for face in roll.faces], roll.result, roll.typed) == ([1, 0, -1, 1], 2, True)


@pytest.mark.parametrize("typed", ["+ + 0 -", "2", "up"])
def test_the_panel_takes_only_the_first_die(table, ash, typed):
    assert "only the first die" in begin(table, table.player, ash, typed=typed).text
    assert not Roll.objects.exists()


@pytest.mark.parametrize(("first", "then"), [("", {"face": 1}), ("0", {}), ("0", {"face": 2})])
def test_a_roll_goes_on_with_the_dice_that_it_began_with(table, ash, first, then):
    begin(table, table.player, ash, typed=first)
    assert (go_on(table, table.player, **then), len(last_roll().faces)) == (422, 1)


def test_only_the_gm_types_in_blind_dice(table, ash):
    assert begin(table, table.player, ash, stepwise="blind").status_code == 422
    begin(table, table.gm, ash, stepwise="blind")
    assert [go_on(table, member, face=1) for member in (table.player, table.gm)] == [422, 204]
    post(table, table.player, f"{last_roll().pk}/stop/")
    assert (last_roll().result, last_roll().success) == (3, True)


def test_a_table_without_real_dice_takes_none_from_a_player(table, ash):
    table.use_rules(dice_toolbox=True, real_dice=False)
    begin(table, table.gm, ash)
    assert go_on(table, table.player, face=1) == 422
