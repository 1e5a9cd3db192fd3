import pytest
from django.core.exceptions import PermissionDenied
from django.db import transaction

from campaigns.journal import journal
from characters.models import Effect
from play.fights.actions import rolling, roster, rounds, turns, wounding
from play.fights.models import FightPhase, FightRoll
from play.rolls import owed
from play.rolls.actions import spending
from play.rolls.models import Roll
from rules.errors import Refused
from tests.factories import browser_of
from tests.play.fights.arena import DUEL_RULES, Brawl, armed, duellists


@pytest.fixture
def duel(table):
    return Brawl.started(table, [armed(table, "Ash", 1)], [armed(table, "Thug", npc=True)])


@pytest.fixture
def melee(table):
    party = [armed(table, "Ash", 1), armed(table, "Birch", 1, owner=table.other)]
    return Brawl.started(table, party, [armed(table, name, npc=True) for name in ("Thug", "Brute")])


def test_the_five_round_duel_goes_as_in_the_rulebook(table):
    table.use_rules(**DUEL_RULES)
    snorri, brynhild = duellists(table)
    duel = Brawl.started(table, [snorri], [brynhild])
    script = [
        ("normal", "normal", 1, -1, "-2", [1, 1], (2, 0), [], ["Hurt"]),
        ("normal", "normal", 0, 1, "", [1, 0], (1, 1), [], ["Hurt"]),
        ("normal", "normal", 1, 1, "0", [1, 0], (2, 1), [], ["Hurt", "Scratch"]),
        ("all_out_offence", "all_out_defence", 0, 0, "", [2, 2], (2, 2), [], ["Hurt", "Scratch"]),
        ("normal", "all_out_offence", 1, 1, "0", [0, 1], (2, 1), ["Hurt"], ["Hurt", "Scratch"]),
    ]
    for his, hers, his_dice, her_dice, damage_dice, levels, results, his_wounds, her_wounds in script:
        duel.order("Snorri", tactic=his)
        duel.order("Brynhild", tactic=hers)
        assert [duel.board(who)["moves"][0].level for who in (table.player, table.other)] == levels
        (strike,) = duel.exchange(Snorri=his_dice, Brynhild=her_dice)
        assert (strike.attack, strike.defence) == results
        if damage_dice:
            wounding.change(table.gm, strike.pk, dice=damage_dice)
        for opening in owed.waiting(table.campaign):
            with journal(table.other, "test.rolled") as entry:
                owed.roll_owed(entry, opening, typed=0)
        duel.go_on()
        assert (duel.wounds("Snorri"), duel.wounds("Brynhild")) == (his_wounds, her_wounds)
    assert not Effect.objects.exists()


def test_an_exchange_is_one_action_for_the_player_and_one_for_the_gm(duel):
    duel.roll("Ash")
    assert (duel.fight.stage, FightRoll.objects.count()) == (FightPhase.WOUNDS, 2)
    duel.go_on()
    assert duel.proposed == []


def test_npcs_can_wait_for_the_gm(table, duel):
    rounds.change_fight(table.gm, duel.id, npcs_answer=False)
    duel.roll("Ash", 0)
    assert (duel.status, duel.board()["next"].label) == ("Waiting for Thug.", "Roll for the NPCs")
    rolling.roll_the_rest(table.gm, duel.id, beat=duel.beat)
    assert duel.fight.stage == FightPhase.WOUNDS


def test_the_sums_add_up_to_the_results(duel):
    duel.exchange(Thug=-1, Ash=1)
    (strike,) = duel.board()["strikes"]
    assert [(of, each.total) for of, each in strike.sums.items()] == [
        ("attack", 2),
        ("defence", -1),
        ("damage", 5),
    ]
    assert (strike.sentence, strike.wound) == ("Ash hits Thug by 3", "Very Hurt")


def test_a_winning_roll_counts_as_a_success(duel):
    duel.exchange(Thug=-1, Ash=1)
    assert Roll.objects.get(character__name="Ash").success is True


def test_a_player_rolls_once_and_only_for_their_own(table, melee):
    melee.roll("Ash")
    with pytest.raises(Refused, match="nothing to roll"):
        melee.roll("Ash")
    with pytest.raises(PermissionDenied):
        rolling.roll(table.player, melee["Birch"].pk, beat=melee.beat)


def test_a_late_tap_does_not_act_on_the_next_round(table, duel):
    seen = duel.beat
    duel.exchange(Thug=0, Ash=-1)
    duel.go_on()
    with pytest.raises(Refused, match="moved on"):
        rounds.advance(table.gm, duel.id, beat=seen)
    with pytest.raises(Refused, match="moved on"):
        rolling.roll(table.player, duel["Ash"].pk, beat=seen)


def test_a_player_keeps_to_their_tactic_once_the_dice_are_down(table, melee):
    table.use_rules(all_out=True)
    melee.roll("Ash", 4)
    with pytest.raises(Refused, match="dice are down"):
        melee.order("Ash", tactic="all_out_offence")


def test_switching_target_in_mid_round_changes_who_is_outnumbered(melee):
    melee.roll("Ash", 0)
    melee.order("Birch", target=str(melee["Thug"].pk))
    melee.order("Brute", action="defend")
    strikes = melee.exchange(Thug=0, Birch=0)
    assert [(str(each.attacker), str(each.defender), each.degree) for each in strikes] == [
        ("Ash", "Thug", 2),
        ("Birch", "Thug", 2),
    ]


def test_pairings_and_modifiers_carry_over(melee):
    melee.order("Ash", target=str(melee["Brute"].pk), modifier=-1, reason="Mud")
    melee.exchange(Thug=1, Brute=0, Ash=0, Birch=0)
    melee.go_on()
    move = melee.board(melee.table.player)["moves"][0]
    assert (move.verb, move.steps) == ("Attack Brute", [("Spear", 1), ("Mud", -1)])


def test_a_skipped_player_stands_on_their_trait_and_wounds_nobody(table, melee):
    melee.exchange(Thug=0, Brute=3, Ash=-1)
    turns.skip(table.gm, melee["Birch"].pk, beat=melee.beat)
    (strike,) = melee.proposed
    assert (str(strike.defender), strike.defence) == ("Birch", 1)
    melee.go_on()
    assert not melee["Birch"].skipped


def test_anyone_can_flee_and_join_in_mid_round(table, melee):
    melee.roll("Ash", 0)
    roster.flee(table.other, melee["Birch"].pk)
    assert melee.status == "Waiting for Thug, Brute."
    roster.join(table.other, melee.id, armed(table, "Cedar", owner=table.other).pk)
    assert (melee["Cedar"].side, melee.status) == ("Party", "Waiting for Cedar.")


@pytest.mark.parametrize(("npc_dice", "thug", "brute"), [("unrolled", None, 0), ("shared", -2, -2)])
def test_npcs_can_go_unrolled_or_share_one_roll(table, melee, npc_dice, thug, brute):
    rounds.change_fight(table.gm, melee.id, npc_dice=npc_dice)
    strikes = melee.exchange(Thug=thug, Ash=1, Birch=1)
    assert [strike.defence for strike in strikes] == [brute, brute]


def test_a_point_spent_afterwards_can_be_worked_in(table, duel):
    duel.exchange(Thug=1, Ash=0)
    duel.spend_a_point("Ash")
    assert duel.board()["is_stale"]
    assert "fights.fight" in table.last_entry().invalidated
    rolling.rework(table.gm, duel.id, beat=duel.beat)
    assert ([strike.degree for strike in duel.proposed], duel.board()["is_stale"]) == ([1], False)


def test_a_stun_costs_the_next_round_and_no_more(table, duel):
    table.use_rules(stun_blows=True)
    duel.order("Ash", stun=True)
    duel.exchange(Thug=0, Ash=1)
    duel.go_on()
    assert [strike.verdict for strike in duel.exchange(Thug=4, Ash=0)] == ["beaten"]
    duel.go_on()
    assert [strike.verdict for strike in duel.exchange(Thug=4, Ash=0)] == ["hit"]


def test_the_last_foe_falling_offers_the_end(table, duel):
    duel.exchange(Thug=-3, Ash=2)
    duel.go_on()
    assert (duel.status, duel.board()["next"].label) == ("Left standing: Party.", "End the fight")
    rounds.end_fight(table.gm, duel.id)
    with pytest.raises(Refused, match="is over"):
        duel.roll("Ash")


def test_the_chance_to_hit_is_exact(table, duel):
    assert duel.board(table.player)["moves"][0].chance == "58.4%"


def test_a_card_forgets_a_going_on_that_was_rolled_back(table, duel):
    def is_offered():
        return "Spend a point" in browser_of(table.player).get(table.url("log/")).text

    ash = [duel["Ash"].character.pk]
    spending.award_points(table.gm, ash, amount=1)
    duel.exchange(Thug=2, Ash=0)
    with transaction.atomic():
        duel.go_on()
        assert not is_offered()
        number = table.last_entry().number
        transaction.set_rollback(True)
    spending.award_points(table.gm, ash, amount=1)
    assert (table.last_entry().number, is_offered()) == (number, True)


def test_a_point_can_turn_a_lost_exchange_until_the_fight_goes_on(table, duel):
    spending.award_points(table.gm, [duel["Ash"].character.pk], amount=1)
    duel.exchange(Thug=2, Ash=0)
    assert "Spend a point" in browser_of(table.player).get(table.url("log/")).text
    assert duel.spend_a_point("Ash").result == 2
    duel.go_on()
    with pytest.raises(Refused, match="That roll is settled"):
        duel.spend_a_point("Ash")
