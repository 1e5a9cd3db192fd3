import pytest

from campaigns.actions.undo import undo
from characters.models import Effect, Trait
from play.rolls.actions import correcting, rolling
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from rules.ruleset import Ruleset, upgraded
from tests.factories import api_of
from tests.play.rolls.screens import post, words
from tests.pressing import Page


def seen(member, roll):
    return api_of(member).get(f"/api/v1/rolls/{roll.pk}").json()


@pytest.mark.parametrize(
    ("audience", "said"), [("gm", "its player hasn't seen it"), ("owner", "Its player sees it")]
)
def test_the_gms_card_says_who_saw_a_secret_roll_and_reveals_it(table, ash, audience, said):
    rolling.roll(table.player, Attempt(ash, "Sword", audience=audience, typed=0))
    assert said in words(table, table.gm, "log/")
    assert "Reveal" not in words(table, table.player, "log/")
    Page(table.gm, table.url("log/")).press("Reveal to the table")
    assert table.log(table.other)[:2] == [
        "Revealed: Ash rolls Sword: Good. Real dice.",
        "Ash rolls Sword: Good. Real dice.",
    ]
    undo(table.gm, table.last_entry().pk)
    assert "Sword" not in words(table, table.other, "log/")


def test_a_revealed_roll_keeps_a_hidden_effect_hidden_and_is_revealed_once(table, ash):
    table.add(Effect, character=ash, name="Poison", modifier=-1, audience="gm")
    roll = rolling.roll(table.player, Attempt(ash, "Sword", audience="gm", typed=0))
    for _again in range(2):
        reply = api_of(table.gm).post(f"/api/v1/rolls/{roll.pk}/reveal").json()
        assert reply["seen_by"] == "Everyone at the table sees it."
    assert (seen(table.other, roll)["result"], seen(table.other, roll)["steps"]) == (0, [])
    assert sum(line.startswith("Revealed") for line in table.log(table.other)) == 1


def test_both_halves_of_an_opposed_roll_are_revealed(table, ash):
    post(
        table,
        table.player,
        f"panel/{ash.pk}/",
        skill="Sword",
        audience="gm",
        against="opponent",
        opponent_level=0,
    )
    post(table, table.gm, f"{Roll.objects.get(character=ash).pk}/reveal/")
    assert Roll.objects.visible_to(table.other).count() == 2


def test_revealing_a_roll_of_a_trait_hidden_since_offers_the_way(table, ash):
    roll = rolling.roll(table.player, Attempt(ash, "Sword", audience="gm"))
    Trait.objects.filter(pk=ash.sword.pk).update(audience="gm")
    assert "“Sword (Ash)” is hidden" in post(table, table.gm, f"{roll.pk}/reveal/").text
    assert not Roll.objects.visible_to(table.other).exists()
    Page(table.gm, table.url(f"audience/rolls.roll/{roll.pk}/way/")).press("Reveal that too")
    assert Roll.objects.visible_to(table.other).exists()


@pytest.mark.parametrize("in_the_open", [True, False])
def test_an_npcs_dice_are_shown_by_the_rule_that_they_were_thrown_under(table, in_the_open):
    table.use_rules(open_npc_dice=in_the_open)
    roll = rolling.roll(table.gm, Attempt(table.npc(overall_level=2), "Knife", typed=[1, 0, 0, 0]))
    table.use_rules(open_npc_dice=not in_the_open)
    correcting.correct_roll(table.gm, roll.pk, result=0, difficulty=None, verdict=None)
    known = seen(table.player, roll)
    assert (known["faces"], known["steps"]) == ([1, 0, 0, 0] if in_the_open else [], [])
    assert ("die-plus" in Page(table.player, table.url("log/")).text) == in_the_open


def test_open_dice_leave_a_cursed_player_characters_dice_hidden(table, ash):
    table.use_rules(open_npc_dice=True)
    table.add(Effect, character=ash, name="Poison", modifier=-1, audience="gm")
    assert seen(table.player, rolling.roll(table.player, Attempt(ash, "Sword")))["faces"] == []


def test_only_new_campaigns_roll_npcs_dice_in_the_open():
    assert (Ruleset().open_npc_dice, upgraded({})["open_npc_dice"]) == (True, False)
