from dataclasses import replace

import pytest

from rules import creation
from rules.creation import objective
from rules.creation.draft import Charge, Draft, scale_charge
from rules.presets import preset
from rules.sheets import Sheet, SkillDifficulty, Trait, TraitKind
from tests.rules.creation.drafts import attributes, draft, skills, unrated

RULES = preset(creation="objective")
EMPTY = creation.budget(draft(), RULES).balance


@pytest.mark.parametrize(
    ("free", "levels", "known", "counts", "spent"),
    [
        pytest.param(
            (2, 35, 1),
            [-1, 1, 3, 1],
            {"most": "3 2 1 1 1 1 1 1 1 1 1 0 0 0 0 -1 -1 -1"},
            (3, 0, 5),
            (4, 47),
            id="Hakim",
        ),
        pytest.param(
            (8, 60, 3),
            [2, 3, 2, 2, 1, 0, 0, 0, 2],
            {"most": "3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 -1 -1 -1 -3 -3 -3 -3 -3", "easy": "1"},
            (5, 0, 6),
            (12, 72),
            id="Henri",
        ),
        pytest.param(
            (2, 50, 2),
            [-1, -1, 2, 2],
            {"easy": "2", "most": "2 1 1 1 1 0 0 -1 -1 -1 -3 -3", "hard": "1", "very_hard": "2 1 1"},
            (0, 3, 3),
            (2, 44),
            id="Sherman",
        ),
        pytest.param(
            (4, 50, 2),
            [1, 2, 3, 0],
            {"most": "3 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 -1"},
            (4, 0, 4),
            (6, 56),
            id="Wallop",
        ),
        pytest.param(
            (3, 30, 2),
            [1, -2, 3, 1, 2, 0, 0],
            {"most": "3 2 2 2 2 1 0 0 0"},
            (6, 0, 5),
            (5, 30),
            id="Screamer",
        ),
        pytest.param(
            (5, 60, 2),
            [0, 0, 2, -1, 1, 2, 1, 0, 1, 1],
            {"most": "3 2 2 2 1 1 1 1 1 1 0 0 0 -1 -1", "easy": "1", "very_hard": "0 0", "hard": "1 0"},
            (2, 5, 11),
            (7, 60),
            id="Cassandra",
        ),
    ],
)
def test_the_rulebooks_characters_balance(free, levels, known, counts, spent):
    rules = RULES.but(free_attribute_levels=free[0], free_skill_levels=free[1], free_gifts=free[2])
    built = draft(
        attributes(*levels),
        *(skills(*map(int, text.split()), difficulty=SkillDifficulty(key)) for key, text in known.items()),
        *map(unrated, (TraitKind.GIFT, TraitKind.POWER, TraitKind.FAULT), counts),
    )
    assert free[0] - objective.attribute_levels(built, rules).value == spent[0]
    assert free[1] - objective.skill_levels(built, rules).value == spent[1]
    assert creation.budget(built, rules).balance == 0


@pytest.mark.parametrize(
    ("count", "raised", "free", "left"),
    [(4, [2], 2, 0), (6, [2], 3, 1), (20, [2], 10, 8), (4, [3, -1], 2, 0), (5, [], 3, 3)],
)
def test_half_the_attributes_have_a_free_level(count, raised, free, left):
    rules = RULES.but(attributes=[trait.name for trait in attributes(*[0] * count)])
    built = draft(attributes(*raised))
    assert objective.free_attribute_levels(built, rules) == free
    assert objective.attribute_levels(built, rules).value == left
    assert objective.free_attribute_levels(built, rules.but(high_powered=True)) == count


def test_a_chosen_attribute_left_fair_is_not_counted():
    assert objective.free_attribute_levels(draft(attributes(1, -1, 0, 0)), RULES.but(attributes=[])) == 1


@pytest.mark.parametrize(
    ("difficulty", "terrible"), [("easy", -2), ("most", -1), ("hard", 0), ("very_hard", 1)]
)
def test_skills_cost_by_the_table(difficulty, terrible):
    rungs = skills(*range(-3, 4), difficulty=SkillDifficulty(difficulty))
    assert [objective.skill_cost(skill, RULES) for skill in rungs] == list(range(terrible, terrible + 7))


@pytest.mark.parametrize(
    ("trait", "price"),
    [
        (Trait(TraitKind.ATTRIBUTE, "Agility", 1), 3),
        (Trait(TraitKind.GIFT, "Lucky"), 6),
        (Trait(TraitKind.POWER, "Flight"), 12),
        (Trait(TraitKind.POWER, "Flight", weight=0), 0),
        (Trait(TraitKind.FAULT, "Vain"), -6),
        (Trait(TraitKind.FAULT, "Vain", weight=0.5), -3),
        (Trait(TraitKind.FAULT, "Blind", weight=2), -12),
        (Trait(TraitKind.SKILL, "Athletics", 1, weight=objective.BROAD_GROUP), 6),
        (Trait(TraitKind.SKILL, "Science", 1, weight=objective.WHOLE_FIELD), 9),
    ],
)
def test_everything_trades_in_skill_levels(trait, price):
    assert EMPTY - creation.budget(draft([trait]), RULES).balance == price


def test_a_whole_field_stops_at_good():
    (problem,) = creation.budget(draft(skills(2, weight=objective.WHOLE_FIELD)), RULES).problems
    assert "stops at Good" in problem


def test_scale_costs_an_attribute_level_and_a_gift_a_step():
    giant = Sheet("Giant", strength_scale=10, mass_scale=2)
    assert scale_charge(giant, RULES) == Charge("Scale", gifts=2, attribute_levels=10)
    assert EMPTY - creation.budget(Draft(giant), RULES).balance == 42


def test_being_small_is_a_fault_only_where_the_gm_says_so():
    pixie = Sheet("Pixie", strength_scale=-2, mass_scale=-2)
    assert scale_charge(pixie, RULES).gifts == 0
    assert scale_charge(pixie, RULES.but(small_is_a_fault=True)).gifts == -2
    assert scale_charge(pixie, RULES.but(small_is_a_fault=True, scale_zero=-2)).gifts == 0


@pytest.mark.parametrize(("gifts", "price"), [(2, 12), (-1, -6)])
def test_a_charge_from_elsewhere_counts(gifts, price):
    assert (
        EMPTY - creation.budget(replace(draft(), charges=(Charge("Homeworld", gifts),)), RULES).balance
        == price
    )


def test_fudge_points_trade_only_by_permission():
    traded = replace(draft(), points_traded=1)
    assert creation.budget(traded, RULES).balance == EMPTY
    assert creation.budget(traded, RULES.but(fudge_point_gifts=2)).balance == EMPTY + 12


def test_going_over_is_a_warning_and_the_steps_explain_it():
    budget = creation.budget(draft(unrated(TraitKind.POWER, 5)), RULES)
    assert budget.balance == sum(step.amount for step in budget.steps) == -9
    assert "Over budget by 9" in budget.problems[0]
