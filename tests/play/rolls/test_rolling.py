import re

import pytest
from django.db import connection

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.live.events import updates_for, viewer_at
from campaigns.log.cursors import START
from characters.models import Effect, Trait
from play.harm.injuries import deal_points
from play.rolls.actions import asking, rolling
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Roll
from play.rolls.opposing import Opponent
from tests.factories import api_of, seat
from tests.play.rolls.screens import last_roll, post, sum_of, words


def hurt(table, character):
    with journal(table.gm, "test.hurt") as entry:
        deal_points(entry, character, 3)


def test_one_tap_counts_wounds_and_effects_and_tells_the_table(table, ash, dice):
    hurt(table, ash)
    table.add(Effect, character=ash, name="Blessed", modifier=2)
    table.add(Effect, character=ash, name="Stunned", modifier=-2, scope="defence")
    dice(1, 1, 0, -1)
    assert post(table, table.player, f"trait/{ash.sword.pk}/").status_code == 204
    assert sum_of(last_roll()) == [("Sword", 1), ("Hurt", -1), ("Blessed", 2), ("Dice", 1)]
    assert table.log(table.other)[0] == "Ash rolls Sword: Superb."


def test_an_effect_that_lasts_one_roll_is_used_up_and_undo_restores_it(table, ash):
    table.add(Effect, character=ash, name="Fatigued", modifier=-1, ends_with_roll=True)
    roll = rolling.roll_trait(table.player, ash.sword.pk, typed=0)
    assert (roll.result, Effect.objects.count()) == (0, 0)
    undo(table.gm, roll.entry_id)
    assert (Roll.objects.count(), Effect.objects.count()) == (0, 1)
    assert "Ash Sword Real dice Undone" in words(table, table.other, "log/")


def test_dice_alone_take_no_wound_penalty(table, ash):
    hurt(table, ash)
    post(table, table.player, "box/", line="4dF+1 # weather", character=ash.pk, typed="0")
    assert (last_roll().result, table.log()[0]) == (1, "Ash rolls 4dF+1 (weather): Good. Real dice.")


@pytest.mark.parametrize(
    ("line", "faces", "said"),
    [
        ("sword+1 vs Superb", (1, 0, 0, 0), "Ash rolls Sword: Superb against Superb. Success."),
        ("Climbing v+ vs Great", (-1, 0, 0, 0), "Ash rolls Climbing: Poor against Great. Failure."),
        ("Good+", (-1, -1, 0, 0), "Ash rolls Good: Fair."),
        ("2d6", (3, 4), "Ash rolls 2d6: 7."),
        ("d%", (63,), "Ash rolls d%: 63."),
        ("Sword d%", (63,), "Ash rolls Sword: Great."),
    ],
)
def test_the_dice_box_rolls_what_was_typed(table, ash, dice, line, faces, said):
    dice(*faces)
    post(table, table.player, "box/", line=line, character=ash.pk)
    assert table.log()[0] == said


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Sword 2d6", "gives a number"),
        ("4dF set+", "Only the GM sets"),
        ("Swrod", "did you mean"),
    ],
)
def test_the_dice_box_refuses_with_a_reason_and_logs_nothing(table, ash, line, reason):
    reply = post(table, table.player, "box/", line=line, character=ash.pk)
    assert (reply.status_code, reason in reply.text, Roll.objects.count()) == (422, True, 0)


def test_a_label_stays_text(table, ash):
    post(table, table.player, "box/", line="4dF # <b>bold</b>")
    assert "&lt;b&gt;bold" in words(table, table.gm, "log/")


def test_the_panel_adds_a_fault_a_modifier_and_a_method(table, ash, dice):
    eye = table.add(Trait, character=ash, kind="fault", name="One eye", modifier=-1, applies_to="sight rolls")
    path = f"panel/{ash.pk}/?trait={ash.sword.pk}"
    assert "One eye −1 (sight rolls)" in words(table, table.player, f"rolls/{path}")
    dice(1, 1, 0, 0)
    post(table, table.player, path, offers=eye.pk, modifier=2, difficulty="Great", padding="padded")
    assert sum_of(last_roll()) == [
        ("Sword", 1),
        ("Modifier", 2),
        ("One eye", -1),
        ("Dice", 2),
        ("Padded", -1),
    ]


@pytest.mark.parametrize(
    ("choices", "level", "result"),
    [
        ({}, -2, -2),
        ({"hardness": "hard"}, -3, -3),
        ({"lifted": "on"}, -2, -1),
        ({"hardness": "hard", "lifted": "on"}, -3, -1),
        ({"hardness": "easy", "lifted": "on"}, -1, -1),
    ],
)
def test_the_panel_rolls_an_untrained_skill(table, ash, choices, level, result):
    post(table, table.player, f"panel/{ash.pk}/", skill="Pilot", typed="0", **choices)
    assert (last_roll().trait_kind, last_roll().level, last_roll().result) == ("skill", level, result)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("difficulty=2", "38.3% to succeed (31/81)"),
        ("difficulty=2&padding=padded", "18.5% to succeed (5/27)"),
        ("difficulty=2&spend=four", "100% to succeed"),
        ("against=opponent&opponent_level=1", "41.6% to win, 16.9% to tie"),
        ("dice=3d6&green=green", "works on Fudge dice"),
    ],
)
def test_the_odds_follow_the_panel(table, ash, query, shown):
    assert shown in words(table, table.player, f"rolls/panel/{ash.pk}/odds/?trait={ash.sword.pk}&{query}")


def test_a_table_without_the_toolbox_sees_only_its_own_kinds_of_roll(table, ash):
    table.use_rules(
        dice_toolbox=False,
        fudge_points=False,
        real_dice=False,
        roll_kinds=[{"name": "Routine", "dice": "4dF padded"}],
    )
    shown = words(table, table.player, f"rolls/panel/{ash.pk}/")
    assert "Routine (4dF padded)" in shown
    assert [word for word in ("Green", "One at a time", "Fudge point", "Real dice") if word in shown] == []


@pytest.mark.parametrize(
    ("choice", "total", "result"), [("waive", 1, 2), ("soften", 1, 1), ("soften", -1, 0)]
)
def test_the_gm_can_ignore_a_penalty(table, ash, choice, total, result):
    hurt(table, ash)
    post(table, table.gm, f"panel/{ash.pk}/?trait={ash.sword.pk}", ignore=f"{choice}:Hurt", typed=total)
    assert last_roll().result == result


def test_real_dice_mode_asks_for_the_total_and_then_rolls_once(table, ash):
    post(table, table.player, "real-dice/", wanted="true")
    strip = post(table, table.player, f"trait/{ash.sword.pk}/")
    assert (strip["HX-Retarget"], strip.text.count('name="total"'), Roll.objects.count()) == (
        "#dialog",
        10,
        0,
    )
    post(table, table.player, f"trait/{ash.sword.pk}/", total="-3")
    assert (last_roll().result, last_roll().typed) == (-2, True)


@pytest.mark.parametrize("dice", ["4dF", "2dF", "4dF set++", "5dFdl1", "*dF", "3d6", "4d6", "d%", "npcd6"])
def test_every_button_on_the_strip_rolls_the_total_that_it_shows(table, dice):
    post(table, table.gm, "real-dice/", wanted="true")
    line = f"Good {dice}"
    buttons = re.findall(
        r'name="total" value="([^"]+)">([^<]+)<', post(table, table.gm, "box/", line=line).text
    )
    assert "0" in [shown for _value, shown in buttons]
    for value, shown in buttons:
        assert post(table, table.gm, "box/", line=line, total=value).status_code == 204
        assert last_roll().natural == int(shown.replace("−", "-"))


def test_a_gm_with_real_dice_throws_both_sides_of_an_opposed_roll(table, ash):
    thug = table.npc(skills={"Sword": 0})
    post(table, table.gm, "real-dice/", wanted="true")
    against = {"against": "opponent", "opponent": thug.pk, "opponent_trait": "Sword"}
    post(table, table.gm, f"panel/{ash.pk}/?trait={ash.sword.pk}", total="0", **against)
    post(table, table.gm, f"owed/{OwedRoll.objects.get().pk}/", total="-1")
    assert list(Roll.objects.values_list("typed", "success")) == [(True, True), (True, False)]


def test_a_campaign_can_forbid_players_real_dice(table, ash):
    table.use_rules(real_dice=False)
    body = {"trait": "Sword", "faces": [1, 1, 1, 1]}
    replies = [
        api_of(who).post(f"/api/v1/characters/{ash.pk}/rolls", body) for who in (table.player, table.gm)
    ]
    assert [reply.status_code for reply in replies] == [422, 200]


def test_the_gm_rolls_an_npc_opponent_at_once_with_the_campaigns_npc_dice(table, ash):
    table.use_rules(npc_dice="0dF")
    thug = table.npc(skills={"Club": 1})
    roll = rolling.roll(table.gm, Attempt(ash, "Sword", typed=2), opponent=Opponent(thug, "Club"))
    assert (roll.success, roll.opponent.result, roll.opponent.success) == (True, 1, False)
    assert "Success against Thug’s Good (+2)" in words(table, table.other, "log/")


def test_another_players_answer_waits_for_them_and_then_settles_both_rolls(table, ash):
    bea = table.character("Bea", owner=table.other, skills={"Sword": -2})
    attempt = Attempt(ash, "Sword", difficulty=0, typed=-2)
    first = rolling.roll(table.player, attempt, opponent=Opponent(bea, "Sword"))
    assert first.success is None
    post(table, table.other, f"owed/{OwedRoll.objects.get().pk}/", typed="0")
    assert [(roll.result, roll.success) for roll in Roll.objects.all()] == [(-1, False), (-2, False)]


@pytest.mark.parametrize(("route", "success"), [("waive", False), ("cancel", True)])
def test_an_answer_that_is_never_rolled_leaves_no_roll_waiting(table, ash, route, success):
    rolling.roll(
        table.player, Attempt(ash, "Sword", difficulty=0, typed=0), opponent=Opponent(table.npc(), "Club")
    )
    post(table, table.gm, f"owed/{OwedRoll.objects.get().pk}/{route}/")
    assert last_roll().success is success


def test_criticals_show_only_where_the_campaign_uses_them(table, ash):
    rolling.roll_trait(table.player, ash.sword.pk, typed=4)
    table.use_rules(criticals="natural")
    rolling.roll_trait(table.player, ash.sword.pk, typed=4)
    assert ["Critical success" in text for text in table.log()[:2]] == [True, False]


def test_the_corebook_ladder_reads_and_shows_its_own_words(table, ash):
    table.use_rules("corebook")
    post(table, table.player, "box/", line="Sword vs Fair", character=ash.pk, typed="-1")
    assert table.log()[0].startswith("Ash rolls Sword: Mid against High. Failure.")


def test_a_reaction_is_the_gms_secret(table, dice):
    dice(0, 0, 0, 0)
    post(table, table.gm, "reaction/", traits=2, circumstances=-2, label="Innkeeper")
    assert "Fair. Helps, if it takes little effort." in table.log()[0]
    assert not any("Innkeeper" in text for text in table.log(table.player))


def test_the_api_gives_the_roll_with_its_steps(table, ash):
    body = {"trait": "sword", "difficulty": "Great", "faces": [1, 1, 0, -1], "label": "feint"}
    reply = api_of(table.player).post(f"/api/v1/characters/{ash.pk}/rolls", body).json()
    assert (reply["natural"], reply["result"], reply["result_name"], reply["success"]) == (
        1,
        2,
        "Great",
        True,
    )
    assert reply["steps"] == [{"label": "Sword", "amount": 1}, {"label": "Dice", "amount": 1}]
    assert reply["entry"] == str(table.last_entry().pk)


@pytest.mark.parametrize(
    "body",
    [
        {"trait": " "},
        {"faces": [1, 1]},
        {"faces": [1, 2, 3, 1]},
        {"faces": [0, 0, 0, 0], "total": 0},
        {"difficulty": "Splendid"},
        {"difficulty": 10**30},
        {"dice": "99dF"},
        {"audience": "everyone"},
        {"label": "x" * 301},
    ],
)
def test_the_api_refuses_a_bad_roll(table, ash, body):
    reply = api_of(table.player).post(f"/api/v1/characters/{ash.pk}/rolls", {"trait": "Sword"} | body)
    assert (reply.status_code, Roll.objects.count()) == (422, 0)


def test_a_tap_and_its_six_screens_take_few_queries(table, ash, django_assert_max_num_queries):
    members = [table.gm, table.player, table.other, *(seat(table.campaign, name) for name in "XYZ")]
    viewers = [viewer_at(member, START) for member in members]
    notifies = connection.vendor == "postgresql"
    with django_assert_max_num_queries(12 + notifies):
        rolling.roll_trait(table.player, ash.sword.pk)
    with django_assert_max_num_queries(3):
        updates = updates_for(table.campaign.pk, viewers)
    assert [b"roll-card" in update.events for update in updates] == [True] * 6


def test_the_odds_page_draws_two_methods_exactly(table):
    shown = words(table, table.player, "rolls/odds/?level=1&bar=2&first-dice=*dF&second-words=5dFdl1")
    assert "*dF 33.3% to succeed (1/3)" in shown
    assert "5dF dl1 60.1% to succeed (146/243)" in shown
    assert "not dice notation" in words(table, table.player, "rolls/odds/?first-words=banana")


@pytest.mark.parametrize("audience", ["table", "gm"])
def test_a_player_cannot_choose_to_roll_for_someone_who_cannot_act(table, ash, audience):
    table.add(Effect, character=ash, name="Asleep", stops_actions=True, audience=audience)
    replies = [
        post(table, table.player, f"trait/{ash.sword.pk}/"),
        post(table, table.player, f"panel/{ash.pk}/", skill="Sword"),
        post(table, table.player, "box/", line="Sword", character=ash.pk),
        api_of(table.player).post(f"/api/v1/characters/{ash.pk}/rolls", {"trait": "Sword"}),
    ]
    assert [(reply.status_code // 100, "Asleep" in reply.text) for reply in replies] == [
        (4, audience == "table")
    ] * 4
    assert not Roll.objects.exists()
    (owed,) = asking.ask_for_rolls(table.gm, [ash.pk], Attempt(trait="Sword"))
    asking.roll_owed(table.player, owed.pk)
    rolling.roll_trait(table.gm, ash.sword.pk)
    assert Roll.objects.count() == 2


@pytest.mark.parametrize(
    ("trait", "rolled", "result"),
    [("climbing", "Athletic/Climbing", 2), ("Expert", "", 3), ("Swimming", "Swimming", -2)],
)
def test_a_narrow_name_or_a_ladder_word_is_not_taken_for_an_untrained_skill(table, trait, rolled, result):
    table.use_rules("corebook", skill_default=-2)
    ash = table.character(skills={"Athletic/Climbing": 2})
    reply = (
        api_of(table.player).post(f"/api/v1/characters/{ash.pk}/rolls", {"trait": trait, "total": 0}).json()
    )
    assert (reply["trait"], reply["result"]) == (rolled, result)


def test_the_limit_on_initiative_points_is_not_rolled_as_a_level(table):
    table.use_rules("corebook")
    ash = table.character(attributes={"Initiative": 6})
    assert "not a level" in post(table, table.player, "box/", line="initiative", character=ash.pk).text


def test_a_lone_v_means_versus(table, ash):
    post(table, table.player, "box/", line="Sword v+ v Great", character=ash.pk)
    assert (last_roll().dice, last_roll().difficulty, last_roll().label) == ("4dF v+", 2, "")
