"""Faults are planted, to show that a game notices them."""

import pytest

from play.rolls.sums import Sum
from tests.stateful.features import rolls
from tests.stateful.game import Game
from transfer.archive.ids import NewIds


def play(step):
    game = Game.start()
    for seed in range(4):
        game.take_step(seed, {step: 1})
        game.look_around()
    return game


def test_a_secret_line_that_reaches_a_player_is_caught(db, monkeypatch):
    monkeypatch.setattr("play.rolls.api.AUDIENCES", {"gm": "table"})
    with pytest.raises(AssertionError, match=r"Xyzzy\w+ reached \w+ Player by GET stream/"):
        play(rolls.roll_in_secret)


def test_a_wrong_sum_is_caught(db, monkeypatch):
    right = Sum.result.fget
    monkeypatch.setattr(Sum, "result", property(lambda rolled: right(rolled) + 1))
    with pytest.raises(AssertionError, match="doesn't add up"):
        play(rolls.roll_in_secret)


def test_an_import_that_loses_something_is_caught(db, monkeypatch):
    game = play(rolls.roll_in_secret)
    right = NewIds.in_text
    monkeypatch.setattr(NewIds, "in_text", lambda ids, text: right(ids, text).replace("Birch", "Beech"))
    with pytest.raises(AssertionError, match="came back changed"):
        game.finish()
