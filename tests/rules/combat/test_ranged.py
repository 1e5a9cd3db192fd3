from dataclasses import replace

import pytest

from rules.combat import contests
from rules.combat.orders import Tactic
from tests.rules.combat.cast import bout, field, fighter, hits


@pytest.mark.parametrize(
    ("result", "difficulty", "degree"), [(-2, 0, None), (-1, 0, None), (0, 1, None), (-1, -1, 1), (3, 0, 3)]
)
def test_an_unopposed_shot_must_reach_the_difficulty(result, difficulty, degree):
    assert contests.unopposed_degree(result=result, difficulty=difficulty) == degree


@pytest.mark.parametrize(("thrown", "dodge"), [(True, 1), (False, -1)])
def test_arrows_are_harder_to_dodge_than_spears(thrown, dodge):
    fight = field(fighter("a", ranged=True, orders={"thrown": thrown}), fighter("b", traits={"Dodge": 1}))
    assert bout(fight, "a", "b").defence.value == dodge


def test_agility_stands_in_for_dodge():
    fight = field(fighter("a", ranged=True), fighter("b", traits={"Agility": 3}))
    assert bout(fight, "a", "b").defence.steps[0].label == "Agility"


def test_a_shot_that_beats_the_dodge_must_still_reach_the_range():
    fight = field(fighter("a", ranged=True, orders={"range": 2}), fighter("b", orders={"action": "defend"}))
    assert hits(fight, a=1) == {}
    assert hits(fight, a=2) == {("a", "b"): 4}


def test_shooting_back_forfeits_the_dodge_and_both_may_hit():
    fight = field(fighter("a", 2, ranged=True), fighter("b", 0, ranged=True, traits={"Dodge": 4}))
    assert hits(fight) == {("a", "b"): 2, ("b", "a"): 1}


def test_shooters_outnumber_nobody():
    fight = field(fighter("a"), fighter("b0"), fighter("b1", ranged=True))
    assert bout(fight, "a", "b0").attack.value == 0


@pytest.mark.parametrize(("own", "cover", "needs"), [(None, 0, 1), (None, 2, 3), (-1, 0, -1), (0, 1, 1)])
def test_a_shot_needs_the_range_plus_the_targets_cover(own, cover, needs):
    fight = field(fighter("a", ranged=True, orders={"range": own}), fighter("b", orders={"cover": cover}))
    assert bout(replace(fight, range=1), "a", "b").needs == needs


def test_cover_is_no_help_against_a_blade():
    fight = field(fighter("a"), fighter("b", orders={"cover": 3}))
    assert bout(replace(fight, range=3), "a", "b").needs == -2


def test_shooters_without_orders_spread_their_fire():
    fight = field(*(fighter(name, ranged=True) for name in ("a0", "a1", "b0", "b1", "b2")))
    aimed = {id_: target.id for id_, target in fight.targets.items()}
    assert aimed == {"a0": "b0", "a1": "b1", "b0": "a0", "b1": "a1", "b2": "a0"}


def test_a_shooter_gains_nothing_by_going_all_out():
    fight = field(
        fighter("a", ranged=True, orders={"tactic": Tactic.ALL_OUT_OFFENCE}), fighter("b"), all_out=True
    )
    assert bout(fight, "a", "b").attack.value == 0
