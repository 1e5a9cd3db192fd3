import pytest

from campaigns.actions.undo import undo
from play.rolls import revising
from play.rolls.actions import correcting, rolling
from play.rolls.attempts import Attempt
from rules.errors import Refused
from rules.explained import Step
from tests.play.rolls.screens import last_roll, post, sum_of, words


@pytest.fixture
def roll(table, ash):
    attempt = Attempt(ash, "Sword", modifiers=[Step("Dark", -1)], difficulty=0, typed=[1, 0, -1, -1])
    return rolling.roll(table.player, attempt)


def test_the_gm_corrects_a_result_and_the_log_keeps_both(table, roll):
    post(table, table.gm, f"{roll.pk}/correct/", result="Great", difficulty=0)
    assert (last_roll().success, sum_of(last_roll())[-1]) == (True, ("The GM's correction", 3))
    assert "Great Success against Fair was Mediocre" in words(table, table.player, "log/")
    undo(table.gm, table.last_entry().pk)
    assert (last_roll().result, last_roll().earlier) == (-1, [])


def test_the_gm_can_overrule_the_verdict_alone(table, roll):
    post(table, table.gm, f"{roll.pk}/correct/", result=-1, difficulty=0, verdict="true")
    assert (last_roll().result, last_roll().success) == (-1, True)


def test_a_penalty_can_be_waived_after_the_dice_are_down(table, roll):
    post(table, table.gm, f"{roll.pk}/ignore/", penalty="waive:Dark")
    assert sum_of(last_roll()) == [("Sword", 1), ("Dark (waived)", 0), ("Dice", -1)]


def test_the_gms_leave_is_good_for_one_reroll(table, ash, roll, dice):
    post(table, table.gm, f"{roll.pk}/allow-reroll/", character=ash.pk)
    dice(1)
    replies = [post(table, table.player, f"{roll.pk}/reroll/", place=2) for _ in "ab"]
    assert [reply.status_code for reply in replies] == [204, 403]
    assert ([face[0] for face in last_roll().faces], last_roll().earlier) == ([1, 0, 1, -1], [-1])


@pytest.mark.parametrize(("swap", "result"), [("", 0), ("on", 2)])
def test_another_character_rerolls_with_the_first_trait_unless_the_gm_swaps_it(table, roll, swap, result):
    bea = table.character("Bea", owner=table.other, skills={"Sword": 3})
    post(table, table.gm, f"{roll.pk}/allow-reroll/", character=bea.pk, swap_trait=swap)
    post(table, table.other, f"{roll.pk}/reroll/", face=0)
    assert last_roll().result == result


def test_one_at_a_time_shows_both_chances_and_ends_by_itself_at_the_last_die(table, ash, dice):
    dice(0, 1, 0, -1)
    roll = rolling.roll(table.player, Attempt(ash, "Sword", difficulty=2, stepwise="open"))
    assert "Success if stopping: 0%. Going on, with best play: 51.9%." in words(table, table.player, "log/")
    statuses = [post(table, table.player, f"{roll.pk}/next-die/").status_code for _ in range(4)]
    assert (statuses, last_roll().success, last_roll().earlier) == ([204, 204, 204, 422], False, [])


def test_a_roll_can_be_changed_only_so_often(table, roll, monkeypatch):
    monkeypatch.setattr(revising, "MAX_REVISIONS", 2)
    for result in (1, 2):
        correcting.correct_roll(table.gm, roll.pk, result=result, difficulty=0, verdict=None)
    with pytest.raises(Refused, match="too many times"):
        correcting.correct_roll(table.gm, roll.pk, result=3, difficulty=0, verdict=None)
