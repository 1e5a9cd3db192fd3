"""A call that offers two traits, and the grid of everyone's level."""

import pytest

from characters.models import Trait
from play.rolls.actions import asking
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.queries.grid import levels
from play.rolls.queries.owing import owed_rolls
from rules.errors import Refused
from tests.factories import api_of, browser_of


@pytest.fixture
def tracker(table):
    return table.character("Tracker", skills={"Tracking": 2, "Lore": -1})


def ask(table, character, trait="Lore or Tracking"):
    return asking.ask_for_rolls(table.gm, [character.pk], Attempt(trait=trait, difficulty=1))


def test_the_player_chooses_the_trait_in_one_tap(table, tracker):
    (owed,) = ask(table, tracker)
    assert owed_rolls(table.player)[0]["either"] == [("Lore", -1), ("Tracking", 2)]
    browser_of(table.player).post(table.url(f"rolls/owed/{owed.pk}/"), {"trait": "Lore"})
    assert list(Roll.objects.values_list("trait", "level")) == [("Lore", -1)]


def test_a_program_chooses_too(table, tracker):
    (owed,) = ask(table, tracker)
    reply = api_of(table.player).post(f"/api/v1/owed/{owed.pk}/roll", {"trait": "Lore"})
    assert reply.json()["trait"] == "Lore"


def test_with_no_choice_the_better_is_rolled_and_a_third_is_refused(table, tracker):
    (owed,) = ask(table, tracker)
    with pytest.raises(Refused, match="Lore or Tracking"):
        asking.roll_owed(table.player, owed.pk, trait="Sword")
    assert asking.roll_owed(table.player, owed.pk).trait == "Tracking"


def test_a_trait_with_or_in_its_name_is_one_trait(table):
    (owed,) = ask(table, table.character(skills={"Fight or Flight": 1}), "Fight or Flight")
    assert owed.either == []


def test_a_choice_that_would_name_a_secret_is_rolled_by_the_gm(table, tracker):
    Trait.objects.filter(name="Tracking").update(audience="gm")
    assert ask(table, tracker) == []
    assert (Roll.objects.get().truth.trait, table.log(table.player)) == (
        "Tracking",
        ["The Long Thaw begins."],
    )


def test_the_grid_gives_each_level_and_its_chance_best_first(table, tracker):
    rows = levels(table.gm, [table.character("Novice"), tracker], trait="Tracking", difficulty=2)
    assert [(each["name"], each["level"], each["is_untrained"]) for each in rows] == [
        ("Tracker", 2, False),
        ("Novice", -2, True),
    ]
    assert rows[0]["chance"].startswith(("62", "61.7"))


@pytest.mark.parametrize(("secret", "seen"), [("true", 0), ("", 2)])
def test_the_grid_rolls_for_all(table, tracker, secret, seen):
    asked = {"trait": "Tracking", "characters": [tracker.pk, table.character().pk], "secret": secret}
    reply = browser_of(table.gm, htmx=True).post(table.url("rolls/grid/"), asked)
    assert reply.text.count('class="badge') == Roll.objects.count() == 2
    assert Roll.objects.visible_to(table.player).count() == seen
