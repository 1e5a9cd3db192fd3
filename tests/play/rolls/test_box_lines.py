"""Lines as other dice rollers take them."""

import pytest

from play.rolls.models import OwedRoll, Roll
from tests.factories import api_of, browser_of


def roll(table, line, **body):
    body |= {"line": line, "character": str(table.character().pk)}
    return api_of(table.player).post(f"/api/v1/campaigns/{table.campaign.pk}/rolls", body)


@pytest.mark.parametrize(("line", "times"), [("4dF x3", 3), ("repeat (4dF, 6)", 6), ("6#4dF", 6), ("4dF", 1)])
def test_a_repeat_makes_that_many_rolls(table, line, times):
    reply = roll(table, line).json()
    assert (Roll.objects.count(), len(reply["repeats"]), reply["label"]) == (times, times - 1, "")


def test_real_dice_are_not_repeated(table):
    assert "one roll at a time" in roll(table, "4dF x3", faces=[1, 1, 0, 0]).text
    assert not Roll.objects.exists()


@pytest.mark.parametrize(
    ("line", "faces", "result"),
    [("/roll dFate", [0, 0, 0, 0], 0), ("!roll 4f", [1, 1, 0, 0], 2), ("d6-d6", [2, 5], -3)],
)
def test_other_names_for_the_dice_are_dice(table, line, faces, result):
    reply = roll(table, line, faces=faces).json()
    assert (reply["trait"], reply["result"]) == ("", result)


@pytest.mark.parametrize(
    ("typed", "asked"), [("Percepton", []), ("“Percepton”", ["Percepton"]), ("Juggling", ["Juggling"])]
)
def test_ask_queries_a_near_miss(table, typed, asked):
    form = {"trait": typed, "characters": table.character().pk, "audience": "table", "modifier": 0}
    reply = browser_of(table.gm, htmx=True).post(table.url("rolls/ask/"), form)
    assert [owed.trait for owed in OwedRoll.objects.all()] == asked
    assert ("did you mean “Perception”" in reply.text) == (not asked)
