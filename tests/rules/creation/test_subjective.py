import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import creation
from rules.creation import slots
from rules.presets import preset
from tests.rules.creation.drafts import attributes, draft, skills

RULES = preset(creation="subjective")
LEVELS = st.integers(-1, 4)


def traded_down(held, *, to):
    """How many slots there are at a level once all the higher ones are swapped down to it."""
    return sum(count * 2 ** (level - to) for level, count in held.items() if level >= to)


@pytest.mark.parametrize(("held", "to", "count"), [({3: 1, 2: 2, 1: 6}, 1, 14), ({3: 1, 2: 2}, 2, 4)])
def test_a_slot_swaps_for_two_a_rung_lower(held, to, count):
    assert not slots.fit(held, [to] * count).over
    assert slots.fit(held, [to] * (count + 1)).over
    assert slots.fit(held, [to] * count) == slots.Fit({}, ())
    assert slots.fit(held, [to] * (count + 1)).over == (to,)


@given(st.dictionaries(LEVELS, st.integers(0, 4)), st.lists(LEVELS, max_size=12), st.booleans())
def test_swapping_neither_makes_nor_loses_room(held, levels, trade_up):
    result = slots.fit(held, levels, trade_up=trade_up)
    used = sum(2 ** (level + 1) for level in levels) - sum(2 ** (level + 1) for level in result.over)
    assert used + traded_down(result.left, to=-1) == traded_down(held, to=-1)


def test_slots_trade_upward_only_as_an_option():
    built = draft(skills(3, 3, 3))
    assert creation.budget(built, RULES).problems == ("Skills: 2 Superb too many.",)
    assert creation.budget(built, RULES.but(slots_trade_up=True)).problems == ()


def test_levels_below_the_caps_are_free():
    assert creation.budget(draft(attributes(3, 2, 1, 1, 0, -2), skills(*[0] * 30)), RULES).problems == ()


def test_the_number_of_skills_can_be_capped():
    assert "10 allowed" in creation.budget(draft(skills(*[0] * 11)), RULES.but(most_skills=10)).problems[0]


def test_a_new_character_stops_at_superb():
    assert creation.caps_broken_by(*skills(4), draft(), RULES.but(skill_caps=[])) == [
        "Skill 0 is above Superb, the best starting level."
    ]
