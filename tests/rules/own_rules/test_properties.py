from random import Random

import pytest

from play.moves.kinds import describe_row
from rules.dice.notation import parse_method
from rules.own_rules import holding, moves, tracks, words
from rules.presets import preset
from rules.sheets import Sheet, Trait, TraitKind
from rules.trait_checks import check_for
from tests.rules.own_rules.made_up import any_move, any_track

RULES = preset("classic")


def sheet_of(chance):
    return Sheet("Ash", traits=(Trait(TraitKind.ATTRIBUTE, "Willpower", chance.randint(-4, 3)),))


def test_a_track_stays_in_its_bounds():
    chance = Random(1)
    for _each in range(300):
        track = any_track(chance)
        now = tracks.reading(track, sheet_of(chance), RULES)
        for _step in range(10):
            now = chance.choice(
                [
                    now.changed(chance.randint(-12, 12)),
                    tracks.after_time(now, {}, minutes=chance.randint(1, 5000))[0],
                    tracks.after_period(now, "scene"),
                    tracks.reading(track, sheet_of(chance), RULES, offset=now.offset),
                ]
            )
            assert now.low <= now.value <= now.high
            assert now.low == 0 or track.drains


def test_recovery_in_one_advance_equals_recovery_in_many():
    chance = Random(2)
    for _each in range(300):
        start = tracks.reading(any_track(chance), sheet_of(chance), RULES, offset=chance.randint(-9, 9))
        spans = [chance.randint(1, chance.choice([10, 100, 2000])) for _span in range(6)]
        activity, stepped = chance.choice(["", "rest", "sleep"]), (start, {})
        for span in spans:
            stepped = tracks.after_time(*stepped, minutes=span, activity=activity)
        assert stepped == tracks.after_time(start, {}, minutes=sum(spans), activity=activity)


@pytest.mark.parametrize("dice", ["4dF", "4dF padded", "*dF", "3d6"])
def test_a_moves_odds_sum_to_one_on_any_dice(dice):
    chance, rules = Random(3), RULES.but(dice=dice)
    for number in range(12):
        move, sheet = any_move(chance, opposed=number % 3 == 0), sheet_of(chance)
        terms = moves.terms_for(move, sheet, rules)
        opponent = check_for(sheet, "Willpower", rules) if move.opposed else None
        check = moves.check_of(terms, sheet, rules)
        assert check.method == parse_method(dice)
        assert sum(moves.odds_of(terms, check, opponent=opponent)) == 1


def test_every_definition_can_be_put_in_words():
    chance = Random(4)
    for _each in range(100):
        move = any_move(chance, owes=["Feat"])
        said = [*words.describe_track(any_track(chance), RULES), *words.describe_move(move, RULES)]
        assert all(line.endswith(".") and "%(" not in line for line in said)
        assert all(describe_row(row, move, RULES)["when"] for row in move.outcomes)


@pytest.mark.parametrize(
    ("gifts", "count"),
    [(["Favor"], 1), (["favor x3"], 3), (["Favor (Odin) 2", "Favor: Thor"], 3), (["Favorite Son"], 0)],
)
def test_a_gifts_count_is_read_from_its_name(gifts, count):
    sheet = Sheet("Ash", traits=tuple(Trait(TraitKind.GIFT, name) for name in gifts))
    assert sum(holding.counted(sheet, "Favor").values()) == count
