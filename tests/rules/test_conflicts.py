from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import conflicts
from rules.conflicts import Fact, Tool
from rules.dice.notation import parse_method
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Trait, TraitKind
from rules.wounds.systems import wound_system

RULES = preset("margin")


def harm_names(margin, **task):
    return [wound_system(RULES).grades()[grade - 1] for grade in conflicts.harms(margin, **task)]


@pytest.mark.parametrize(
    ("margins", "winner", "loser", "harm"),
    [
        ([0], "Draw", "Draw", []),
        ([1, 2], "Qualified success", "Qualified failure", ["Fatigued"]),
        ([3, 4], "Clear success", "Clear failure", ["Wounded"]),
        ([5, 6], "Decisive success", "Decisive failure", ["Heavily wounded", "Taken out"]),
        ([7, 12], "Triumph", "Catastrophe", ["Maimed", "Dead"]),
    ],
)
def test_the_margin_names_the_outcome_and_the_harm(margins, winner, loser, harm):
    for margin in margins:
        assert (conflicts.standing(margin), conflicts.standing(-margin)) == (winner, loser)
        assert (harm_names(margin), harm_names(-margin)) == ([], harm)


@given(st.integers(-20, 20))
def test_a_task_harms_only_if_it_is_dangerous(margin):
    assert harm_names(margin, opposed=False) == []
    assert harm_names(margin, opposed=False, dangerous=True) == harm_names(margin)


def test_tools_aptness_passions_and_facts_each_add_their_own():
    passion = Trait(TraitKind.PASSION, "Love of the sea", 3)
    facts = [Fact("Iron burns the fae", 2), Fact("Ghosts weep", 0)]
    steps = conflicts.modifiers(tool=Tool.MADE_FOR_IT, suited=True, passion=passion, facts=facts)
    assert [step.amount for step in steps] == [2, 1, 3, 2]
    assert [step.amount for step in conflicts.modifiers(tool=Tool.USEFUL)] == [1]


def test_help_needs_a_margin_and_gives_a_fifth_die():
    assert (conflicts.helps(5, difficulty=4), conflicts.helps(4, difficulty=4)) == (True, False)
    odds = parse_method(conflicts.helped_dice(1)).naturals()
    assert (odds.exactly(4), odds.exactly(-4)) == (Fraction(11, 243), Fraction(1, 243))


def test_traits_are_plain_numbers_under_the_preset():
    assert [RULES.ladder.name(level) for level in (-2, 3, 14)] == ["-2", "3", "14"]


def test_margin_conflicts_need_margin_wounds():
    with pytest.raises(Refused, match="margin wounds"):
        preset(margin_conflicts=True)
