import pytest

from campaigns.actions.undo import undo
from characters.cast.actions import make_character
from characters.models import Pool, Trait
from characters.wounds.queries import hurt
from play.conflicts import actions, queries, settling, tokens
from play.conflicts.efforts import Effort
from play.conflicts.models import Help, MagicalFact
from play.rolls.actions.correcting import correct_roll
from rules.conflicts import Tool
from rules.errors import Refused
from rules.wounds.systems.margin import TAKEN_OUT
from tests.factories import Table


@pytest.fixture
def table(db):
    return Table.make("margin")


def duellist(table, member, name, *, aptitude, faculty):
    character = make_character(member, name=name)
    Trait.objects.filter(character=character, name="Force").update(level=faculty)
    table.add(Trait, character=character, kind="skill", name="Soldier", level=aptitude)
    return character


@pytest.fixture
def ash(table):
    return duellist(table, table.player, "Ash", aptitude=3, faculty=2)


@pytest.fixture
def birch(table):
    return duellist(table, table.other, "Birch", aptitude=2, faculty=2)


def begin(table, character, **details):
    conflict = actions.begin_conflict(table.gm, character=character, goal="Cross the bridge", **details)
    return settling.sides_of(conflict)


def roll(table, side, natural, **details):
    actions.roll_side(table.gm, side.pk, Effort("Force", "Soldier", typed=natural, **details))


def duel(table, ash, birch, *naturals):
    sides = begin(table, ash, opponent=birch, opponent_goal="Hold it")
    for side, natural in zip(sides, naturals, strict=True):
        roll(table, side, natural)
    return sides


def all_stand(table, sides):
    for side in sides:
        actions.stand(table.gm, side.pk)


def amount(character, kind):
    return Pool.objects.get(character=character, kind=kind).amount


def test_a_margin_of_two_fatigues_the_loser_once_both_sides_stand(table, ash, birch):
    sides = duel(table, ash, birch, 1, 0)
    assert (queries.boards(table.other)[0].margin, hurt(table.gm, birch).conditions) == (2, ())
    all_stand(table, sides)
    assert (queries.boards(table.other), hurt(table.gm, birch).conditions) == ([], ("Fatigued",))


def test_a_power_token_from_the_winner_makes_it_a_wound(table, ash, birch):
    sides = duel(table, ash, birch, 1, 0)
    actions.spend_power(table.player, sides[0].pk)
    all_stand(table, sides)
    assert (hurt(table.gm, birch).wounds, amount(ash, tokens.POWER)) == (("Wounded",), 4)


def test_tokens_can_reverse_the_winner_who_then_gets_to_answer(table, ash, birch):
    first, second = duel(table, ash, birch, 1, 0)
    actions.stand(table.player, first.pk)
    for _token in range(5):
        actions.spend_power(table.other, second.pk)
    [board] = queries.boards(table.gm)
    assert (board.margin, board.loser, [side.stands for side in board.sides]) == (3, "Ash", [False, True])
    with pytest.raises(Refused, match="only 0"):
        actions.spend_power(table.other, second.pk)


def test_the_gm_chooses_a_heavy_harm_and_can_undo_it(table, ash, birch):
    sides = duel(table, ash, birch, 4, 0)
    all_stand(table, sides)
    [board] = queries.boards(table.gm)
    actions.close_conflict(table.gm, board.id, grade=TAKEN_OUT)
    assert not hurt(table.gm, birch).can_act

    undo(table.gm, table.last_entry().pk)
    assert (queries.boards(table.gm), hurt(table.gm, birch).wounds) == ([board], ())


def test_goals_are_logged_before_any_die_is_thrown(table, ash, birch):
    first, second = begin(table, ash, opponent=birch)
    with pytest.raises(Refused, match="state their goals"):
        roll(table, first, 0)
    actions.state_goal(table.other, second.pk, goal="Hold it")
    roll(table, first, 0)
    assert table.log()[1:3] == ["Birch's goal: Hold it", "Ash's goal: Cross the bridge"]
    with pytest.raises(Refused, match="fixed"):
        actions.state_goal(table.other, second.pk, goal="Flee")
    with pytest.raises(Refused, match="after both sides"):
        actions.spend_power(table.player, first.pk)


@pytest.mark.parametrize(("dangerous", "wounds"), [(False, ()), (True, ("Wounded",))])
def test_a_difficulty_harms_only_when_marked_dangerous(table, ash, dangerous, wounds):
    sides = begin(table, ash, difficulty=8, dangerous=dangerous)
    roll(table, sides[0], 0)
    all_stand(table, sides)
    assert hurt(table.gm, ash).wounds == wounds
    assert "Clear failure" in table.log()[0]


def test_everything_that_a_side_brings_is_in_its_sum(table, ash, birch):
    passion = table.add(Trait, character=ash, kind="passion", name="Duty", level=2)
    actions.establish_fact(table.gm, text="Running water guards", character=ash, worth=1)
    first, second = begin(table, ash, opponent=birch, opponent_goal="Hold it")
    actions.favour_aptitude(table.gm, second.pk)
    actions.favour_aptitude(table.gm, first.pk)
    roll(table, first, 0, tool=Tool.MADE_FOR_IT, passion=passion, facts=MagicalFact.objects.all())

    [board] = queries.boards(table.gm)
    assert [(side.suited, side.result) for side in board.sides] == [
        (True, 3 + 2 + 2 + 1 + 2 + 1),
        (False, None),
    ]
    assert (amount(ash, tokens.PASSION), amount(ash, tokens.MAGIC)) == (2, 2)


@pytest.mark.parametrize(("natural", "faces", "result"), [(2, "+ + + + -", 9), (1, "+ + + -", 7)])
def test_a_helper_who_beats_their_difficulty_adds_a_die(table, ash, birch, natural, faces, result):
    [side] = begin(table, ash, difficulty=6)
    actions.lend_help(table.other, side.pk, birch.pk, Effort("Force", "Soldier", typed=natural))
    with pytest.raises(Refused, match="already"):
        actions.lend_help(table.other, side.pk, birch.pk, Effort("Force"))
    roll(table, side, faces)
    assert queries.boards(table.gm)[0].sides[0].result == result


def test_a_helpers_corrected_roll_counts_only_until_the_dice_are_thrown(table, ash, birch):
    def helpers_after_correcting_to(result):
        correct_roll(table.gm, Help.objects.get().roll_id, result=result, difficulty=None, verdict=None)
        return queries.boards(table.gm)[0].sides[0].helpers

    [side] = begin(table, ash, difficulty=6)
    actions.lend_help(table.other, side.pk, birch.pk, Effort("Force", "Soldier", typed=-4))
    assert helpers_after_correcting_to(9) == [("Birch", True)]
    roll(table, side, "+ + + + -")
    assert helpers_after_correcting_to(0) == [("Birch", True)]
    assert "Ash has rolled already, so those dice stay as they were thrown." in table.log(table.player)[0]


def test_each_has_one_action_a_round_and_reacting_is_free(table, ash, birch):
    begin(table, ash, opponent=birch)
    with pytest.raises(Refused, match="Ash has acted"):
        begin(table, ash, difficulty=3)
    with pytest.raises(Refused, match="Ash has acted"):
        begin(table, birch, opponent=ash, costly_reaction=True)
    begin(table, birch, opponent=ash)
    for board in queries.boards(table.gm):
        actions.close_conflict(table.gm, board.id)
    assert begin(table, ash, difficulty=3)[0].conflict.round == 2


def test_power_tokens_buy_at_the_gms_prices(table, ash):
    table.use_rules(aptitude_price=3, magic_token_price=1)
    actions.buy(table.player, ash.pk, purchase="aptitude", what="soldier")
    actions.buy(table.player, ash.pk, purchase="magic_token")
    actions.buy(table.player, ash.pk, purchase="scene", what="The night market")
    assert Trait.objects.get(name="Soldier").level == 4
    assert (amount(ash, tokens.POWER), amount(ash, tokens.MAGIC)) == (0, 4)
    with pytest.raises(Refused, match="only 0"):
        actions.buy(table.player, ash.pk, purchase="influence", what="The harbour master")
