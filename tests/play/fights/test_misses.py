"""In turns, a miss passes the turn without the GM."""

import pytest

from campaigns.actions.undo import undo
from play.fights.actions import rolling, turns
from play.fights.queries.lists import own_parts
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def duel(table):
    party, foes = [armed(table, "Ash")], [armed(table, "Thug", npc=True)]
    fight = Brawl.started(table, party, foes, structure="alternating", npcs_answer=False)
    fight.initiative(Ash=1, Thug=0)
    return fight


def test_a_miss_passes_the_turn_and_stays_in_view_until_the_next_dice(table, duel):
    duel.exchange(Ash=0, Thug=1)
    assert duel.status == "Thug is up."
    on_the_sheet = own_parts(table.player)[0]["move"].missed
    for shown in (duel.board()["missed"], duel.board(table.player)["missed"], on_the_sheet):
        assert [strike.sentence for strike in shown] == ["Thug wards off Ash"]
    duel.roll("Thug", 0)
    assert duel.board()["missed"] == []


def test_the_last_miss_of_a_round_begins_the_next_however_it_was_rolled(table, duel):
    duel.order("Ash", modifier=-9)
    duel.roll("Ash", 0)
    rolling.roll_the_rest(table.gm, duel.id, beat=duel.beat)
    duel.order("Ash", modifier=0)
    duel.roll("Thug", -1)
    turns.skip(table.gm, duel["Ash"].pk, beat=duel.beat)
    assert (duel.fight.round, duel.status, len(duel.board()["missed"])) == (2, "Ash is up.", 1)


@pytest.mark.parametrize("action", ["attack", "grab"])
def test_a_hit_or_a_grab_waits_for_the_gm(duel, action):
    duel.order("Ash", action=action)
    duel.exchange(Ash=1, Thug=0)
    assert duel.board()["is_current"]
    duel.go_on()
    assert duel.board()["missed"] == []


def test_a_point_spent_on_a_miss_lets_the_gm_go_back_and_make_it_a_hit(table, duel):
    duel.exchange(Ash=0, Thug=0)
    assert duel.board()["way_back"] is None
    duel.spend_a_point("Ash")
    undo(table.gm, duel.board()["way_back"])
    assert duel.board()["is_stale"]
    rolling.rework(table.gm, duel.id, beat=duel.beat)
    assert [(str(strike.defender), strike.degree) for strike in duel.proposed] == [("Thug", 1)]
