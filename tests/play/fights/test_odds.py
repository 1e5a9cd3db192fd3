"""The chance on a player's button."""

from campaigns.models import Audience
from play.fights.actions import turns
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def odds(fight):
    (move,) = fight.board(fight.table.player)["moves"]
    return move.chance, move.chance_note


def mob(table, **last):
    return [armed(table, "Thug", npc=True), armed(table, "Brute", npc=True, **last)]


def test_an_outnumbered_fighter_is_told_the_chance_of_hitting_anyone(table):
    # At Fair, once outnumbered, against two who score Fair: 31 throws in 81 are above 0.
    fight = Brawl.started(table, [armed(table, "Ash", 1)], mob(table), npc_dice="unrolled")
    assert odds(fight) == ("38.3%", "To hit any of 2 foes.")


def test_ganging_up_counts_the_foes_penalty(table):
    party = [armed(table, "Ash"), armed(table, "Birch", owner=table.other)]
    fight = Brawl.started(table, party, [armed(table, "Thug", npc=True)], npc_dice="unrolled")
    assert odds(fight) == ("61.7%", "")


def test_one_hidden_foe_in_a_crowd_keeps_the_chance_back(table):
    fight = Brawl.started(table, [armed(table, "Ash")], mob(table, audience=Audience.GM))
    assert odds(fight) == ("", "")


def test_ones_own_stance_counts_and_a_foes_never_does(table):
    table.use_rules(stances=True)
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)], npc_dice="unrolled")
    fight.order("Ash", stance=1)
    before = odds(fight)
    fight.order("Thug", stance=2)
    note = "If a foe's stance is 0; 18.5% if −2, 93.8% if +2."
    assert odds(fight) == before == ("61.7%", note)


def test_a_skipped_foe_stands_on_their_trait(table):
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Birch", owner=table.other)])
    turns.skip(table.gm, fight["Birch"].pk, beat=fight.beat)
    assert odds(fight) == ("38.3%", "")


def test_an_unopposed_shot_needs_none_of_a_hidden_foes_numbers(table):
    gun = {"ranged": True}
    sniper = armed(table, "Sniper", npc=True, weapon=gun, audience=Audience.GM)
    assert odds(Brawl.started(table, [armed(table, "Ash", weapon=gun)], [sniper])) == ("61.7%", "")


def test_a_defender_in_turns_is_told_the_attack_and_the_chance_of_matching_it(table):
    thug = armed(table, "Thug", 1, npc=True, audience=Audience.GM)
    fight = Brawl.started(table, [armed(table, "Ash")], [thug], structure="alternating")
    fight.initiative(Ash=0, Thug=1)
    fight.roll("Thug", 1)
    assert "needs Great · 18.5% to ward off" in browser_of(table.player).get(fight.url).text


def test_someone_who_only_defends_is_told_the_chance_of_going_unhit(table):
    # At Fair against Fair, 50 throws in 81 are 0 or better.
    fight = Brawl.started(table, [armed(table, "Ash")], [armed(table, "Thug", npc=True)], npc_dice="unrolled")
    fight.order("Ash", action="defend")
    assert "61.7% to ward off" in browser_of(table.player).get(fight.url).text
    table.use_rules(stances=True)
    fight.order("Ash", stance=-1)
    before = odds(fight)
    fight.order("Thug", stance=2)
    assert odds(fight) == before == ("81.5%", "If a foe's stance is 0; 98.8% if −2, 38.3% if +2.")


def test_one_defence_must_hold_against_a_whole_crowd(table):
    fight = Brawl.started(table, [armed(table, "Ash")], mob(table), npc_dice="unrolled")
    fight.order("Ash", action="defend")
    assert odds(fight) == ("38.3%", "Against all 2 attacks.")


def test_a_defender_gets_no_chance_against_a_hidden_number(table):
    fight = Brawl.started(table, [armed(table, "Ash")], mob(table, audience=Audience.GM))
    fight.order("Ash", action="defend")
    assert odds(fight) == ("", "")
