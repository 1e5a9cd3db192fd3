from fractions import Fraction

import pytest

from campaigns.actions.undo import undo
from campaigns.models import Audience
from characters.models import Effect
from play.contests import actions, queries
from play.rolls import recording
from play.rolls.actions import asking, correcting
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.opposing import Opponent
from play.rolls.owed import waiting
from play.rolls.queries.owing import owed_rolls
from rules.chance import GivenFaces
from rules.contests import Goal, Scoring
from rules.errors import Refused
from tests.factories import browser_of

CLERK = Opponent(level=1, name="Clerk")


@pytest.fixture
def ash(table, monkeypatch):
    monkeypatch.setattr(recording, "server_dice", GivenFaces([0] * 200))
    return table.character(skills={"Trading": 1})


def begin(table, ash, opponent=CLERK, goal=None):
    goal = goal or Goal(Scoring.WINS, 2)
    return actions.begin_contest(
        table.gm, ash.pk, trait="Trading", opponent=opponent, goal=goal, name="Haggle"
    )


def roll(member, dice):
    return asking.roll_owed(member, waiting(member.campaign).get().pk, typed=dice)


def state(table):
    [board] = queries.on_the_table(table.other)
    return [side["points"] for side in board["sides"]], waiting(table.campaign).count()


def undo_last(table):
    undo(table.gm, table.last_entry().pk)


def test_each_exchange_is_one_roll_until_a_side_has_won(table, ash):
    begin(table, ash)
    assert owed_rolls(table.player)[0]["reason"] == "Haggle, against Clerk"
    for dice in ("+3", "0", "-1", "+1"):
        roll(table.player, dice)
    assert state(table) == ([2, 1], 0) and "Haggle: Ash wins, 2 to 1." in table.log(table.other)[0]
    undo_last(table)
    assert state(table) == ([1, 1], 1)


def test_a_correction_opens_it_again_and_its_undo_ends_it(table, ash):
    begin(table, ash, goal=Goal(Scoring.MARGIN, 3))
    made = roll(table.player, "+3")
    correcting.correct_roll(table.gm, made.pk, result=2, difficulty=None, verdict=None)
    assert state(table) == ([1, 0], 1)
    undo_last(table)
    assert state(table) == ([3, 0], 0)


def test_two_players_each_roll_their_own(table, ash):
    birch = table.character("Birch", owner=table.other, skills={"Trading": 1})
    begin(table, ash, Opponent(birch, "Trading"))
    roll(table.player, "+1")
    assert waiting(table.campaign).get().character == birch
    roll(table.other, "+2")
    assert state(table) == ([0, 1], 1) and waiting(table.campaign).get().character == ash


def test_waiving_wins_an_exchange_and_cancelling_calls_it_off(table, ash):
    begin(table, ash)
    asking.waive_owed(table.gm, waiting(table.campaign).get().pk)
    assert state(table) == ([1, 0], 1)
    asking.cancel_owed(table.gm, waiting(table.campaign).get().pk)
    assert (queries.on_the_table(table.gm), waiting(table.campaign).count()) == ([], 0)


def test_odds_are_kept_from_those_who_cant_see_both_sides(table, ash):
    master = table.npc("Harbourmaster", secret_numbers=True)
    contest = begin(table, ash, Opponent(master, "Trading"))
    assert queries.odds(table.gm, contest) > Fraction(1, 2) and queries.odds(table.player, contest) is None


def test_help_lifts_one_roll_and_follows_a_correction(table, ash):
    birch, contest = table.character("Birch", owner=table.other, skills={"Lore": 0}), begin(table, ash)
    helping = Attempt(birch, "Lore", difficulty=0)
    made = actions.lend_a_hand(table.other, ash.pk, helping)
    assert queries.odds(table.player, contest) > Fraction(1, 2)
    with pytest.raises(Refused, match="already helping"):
        actions.lend_a_hand(table.other, ash.pk, helping)
    correcting.correct_roll(table.gm, made.pk, result=-1, difficulty=0, verdict=None)
    assert not Effect.objects.exists()
    actions.lend_a_hand(table.other, ash.pk, helping)
    assert [roll(table.player, "0").result for _each in range(2)] == [2, 1]


def test_ask_names_an_opponent_who_stays_hidden(table, ash):
    table.npc("Lurker", skills={"Stealth": 2}, audience=Audience.GM)
    values = {"characters": ash.pk, "trait": "Trading", "difficulty": 3}
    values |= {"opponent": "lurker", "opponent_trait": "Stealth"}
    browser_of(table.gm, htmx=True).post(table.url("rolls/ask/"), values)
    assert owed_rolls(table.gm)[0]["reason"] == "Opposed roll, against Lurker"
    made = Roll.objects.get(pk=roll(table.player, "+2").pk)
    assert (made.difficulty, made.opponent.result, made.success) == (None, 2, True)
    assert "Lurker" not in "".join(table.log(table.player))
