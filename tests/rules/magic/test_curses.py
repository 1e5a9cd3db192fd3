import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.magic.curses import CURSES, cost_of, shortfall, spell_called


@pytest.mark.parametrize(
    ("name", "bare", "with_every_prop"),
    [("Bad Luck", 18, 11), ("Dancing", 20, 11), ("Shapeshifting", 35, 28), ("sleeping", 34, 22)],
)
def test_each_curse_costs_its_parts_less_its_props(name, bare, with_every_prop):
    spell = spell_called(name, CURSES)
    assert (cost_of(spell).value, cost_of(spell, spell.props).value) == (bare, with_every_prop)


@given(st.sampled_from(CURSES), st.integers(0, 60))
def test_a_cost_is_never_under_one_and_its_steps_add_up(spell, reduction):
    cost = cost_of(spell, spell.props, reduction=reduction)
    assert (
        cost.value
        == sum(step.amount for step in cost.steps)
        == max(cost_of(spell, spell.props).value - reduction, 1)
    )


def test_a_ritual_adds_to_the_energy_brought():
    assert [shortfall(cost=11, energy=9, ritual=ritual) for ritual in range(4)] == [2, 1, 0, 0]


def test_no_symptom_names_its_curse():
    assert CURSES
    assert [spell.name for spell in CURSES if spell.name.lower() in spell.hold.symptom.lower()] == []
