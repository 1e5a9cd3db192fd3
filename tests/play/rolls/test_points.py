import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.models import Pool
from play.rolls import points
from play.rolls.actions import rolling
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from play.rolls.opposing import Opponent
from tests.play.rolls.screens import last_roll, post, words


def left(kind="fudge"):
    return sum(pool.amount for pool in Pool.objects.filter(kind=kind))


def missed(table, ash, difficulty=3, **more):
    return rolling.roll(table.player, Attempt(ash, "Sword", difficulty=difficulty, typed=0), **more)


@pytest.mark.parametrize(
    ("use", "result", "success"), [("up", 2, False), ("down", 0, False), ("succeed", 3, True)]
)
def test_a_point_changes_a_logged_roll_and_undo_gives_it_back(table, ash, use, result, success):
    post(table, table.player, f"{missed(table, ash).pk}/point/", payer=ash.pk, use=use)
    assert (last_roll().result, last_roll().success, last_roll().earlier, left()) == (result, success, [1], 2)
    undo(table.gm, table.last_entry().pk)
    assert (last_roll().result, last_roll().success, left()) == (1, False, 3)


def test_a_point_shifts_the_gms_roll_against_ones_own_character_only(table, ash):
    thug, bea = table.npc(skills={"Club": 2}), table.character("Bea", owner=table.other)
    table.add(Pool, character=bea, kind="fudge", name="Fudge points", amount=1)
    attack = rolling.roll(table.gm, Attempt(thug, "Club", typed=0), opponent=Opponent(ash, "Sword"))
    post(table, table.player, f"owed/{OwedRoll.objects.get().pk}/", typed="0")
    offers = [words(table, who, "log/").count("Spend a point") for who in (table.player, table.other)]
    assert offers == [2, 0]
    assert "Ash has 3 left" in words(table, table.player, f"rolls/{attack.pk}/point/")
    assert post(table, table.other, f"{attack.pk}/point/", payer=bea.pk, use="down").status_code == 422
    post(table, table.player, f"{attack.pk}/point/", payer=ash.pk, use="down")
    attack.refresh_from_db()
    assert (attack.result, attack.success, left()) == (1, False, 3)


def test_the_gm_judges_whom_any_other_roll_of_theirs_is_about(table, ash):
    path = f"{rolling.roll(table.gm, Attempt(label='The guard looks up', typed=0)).pk}/point/"
    assert "Spend a point" not in words(table, table.player, "log/")
    assert "Ask them" in post(table, table.player, path, payer=ash.pk, use="down").text
    post(table, table.gm, path, payer=ash.pk, use="down")
    assert (last_roll().result, left()) == (-1, 2)


def test_no_point_shifts_another_players_roll(table, ash):
    theirs = rolling.roll(table.other, Attempt(table.character("Bea", owner=table.other), "Sword"))
    assert post(table, table.player, f"{theirs.pk}/point/", payer=ash.pk, use="down").status_code == 403


def test_past_superb_only_the_gm_can_buy_a_success(table, ash):
    path = f"{missed(table, ash, difficulty=4).pk}/point/"
    assert "GM's leave" in post(table, table.player, path, payer=ash.pk, use="succeed").text
    post(table, table.gm, path, payer=ash.pk, use="succeed")
    assert (last_roll().success, left()) == (True, 2)


def test_taking_four_costs_the_campaigns_price_and_is_no_critical(table, ash):
    table.use_rules(take_four_cost=2, criticals="natural")
    post(table, table.player, f"panel/{ash.pk}/", skill="Sword", spend="four")
    assert (last_roll().result, last_roll().critical, left()) == (5, 0, 1)


@pytest.mark.parametrize(
    ("use", "allowed", "status"), [("four", False, 422), ("four", True, 204), ("succeed", True, 422)]
)
def test_against_an_opponent_only_taking_four_can_be_allowed(table, ash, use, allowed, status):
    table.use_rules(take_four_opposed=allowed)
    reply = post(table, table.player, f"panel/{ash.pk}/", skill="Sword", spend=use, against="opponent")
    assert (reply.status_code, left()) == (status, 2 if status == 204 else 3)


def test_a_use_that_is_switched_off_is_neither_offered_nor_taken(table, ash):
    table.use_rules(points_shift=False, points_succeed=False)
    roll = missed(table, ash)
    assert "Spend a point" not in words(table, table.player, "log/")
    assert post(table, table.player, f"{roll.pk}/point/", payer=ash.pk, use="up").status_code == 422


def test_a_coincidence_costs_the_gms_price_and_never_more_than_is_left(table, ash):
    for _ in "ab":
        reply = post(table, table.player, f"points/{ash.pk}/coincidence/", luck="A hay cart", price=2)
    assert (reply.status_code, left()) == (422, 1)
    assert table.log(table.other)[0] == "Ash spends 2 Fudge points: a lucky coincidence. A hay cart."


def test_the_gm_awards_points_even_to_someone_with_no_pool(table, ash):
    post(table, table.gm, "points/award/", characters=[ash.pk, table.character("Bea").pk], amount=2)
    assert left() == 7


@pytest.mark.parametrize(("lapse", "kept"), [(True, 0), (False, 4)])
def test_points_come_with_a_session_and_can_lapse_with_it(table, ash, lapse, kept):
    table.use_rules(points_per_session=1, points_lapse=lapse)
    with journal(table.gm, "test.session") as entry:
        points.session_started(entry)
        assert left() == 4
        points.session_ended(entry)
    assert left() == kept


def test_anyone_spends_the_partys_grace_and_everyone_sees_who(table):
    assert post(table, table.gm, "grace/award/", amount=2).status_code == 422
    table.use_rules("corebook")
    post(table, table.gm, "grace/award/", amount=2)
    post(table, table.other, "grace/spend/", amount=1, purpose="A way out")
    assert (table.log(table.player)[0], left("grace")) == ("Second Player spends 1 Grace: A way out", 1)
    assert post(table, table.player, "grace/spend/", amount=2).status_code == 422
