from random import Random

import pytest

from rules.chance import GivenFaces, RandomFaces
from rules.combat import clashes, contests, initiative, points
from rules.combat.clashes import Effort, Verdict
from rules.combat.orders import Angle, Animal, Footing, Tactic
from rules.combat.points import Manoeuvre
from rules.combat.structures import Structure, structure_from, structures_in
from rules.errors import Refused
from rules.presets import preset
from tests.rules.combat.cast import bout, field, fighter

FORM = {"Combat/Form": 0}


def turns(*fighters, **options):
    return field(*fighters, structure=Structure.ALTERNATING, **options)


def on_points(*fighters, **options):
    return field(*fighters, structure=Structure.POINTS, base="corebook", **options)


@pytest.mark.parametrize(("results", "median"), [([1, -1, 3], 1), ([-2, 2, 2], 2), ([1, 3, 2], 2), ([4], 4)])
def test_a_story_element_takes_the_median(results, median):
    assert contests.story_result(results) == median


def test_a_tied_initiative_is_rolled_again():
    faces = GivenFaces([0, 0, 0, 0, 1, 0, 0, 0])
    rolled = initiative.roll(turns(fighter("a"), fighter("b")), faces, by_side=False, typed={"a": 1, "b": 1})
    assert (rolled.order, rolled.tied) == (("b", "a"), True)


def test_reflexes_surprise_and_haste_add_to_initiative():
    quick = fighter(
        "a", traits={"Reflexes": 2, "Combat Reflexes": 0}, orders={"initiative": 2, "haste": True}
    )
    assert initiative.check_for(turns(quick, haste=True), quick).level == 6


def test_an_ambush_wins_initiative_outright():
    fight = turns(fighter("a"), fighter("b", orders={"ambush": True}))
    assert initiative.roll(fight, GivenFaces([]), by_side=False, typed={"a": 4, "b": -4}).order == ("b", "a")


def test_a_side_goes_together_on_its_quickest_fighters_roll():
    fight = turns(fighter("a0"), fighter("b0"), fighter("a1"), fighter("b1", traits={"Reflexes": 9}))
    rolled = initiative.roll(fight, RandomFaces(Random(1)), by_side=True)
    assert (rolled.order, set(rolled.outcomes)) == (("b0", "b1", "a0", "a1"), {"a0", "b1"})


def test_the_fallen_lose_their_turn_and_latecomers_go_last():
    fight = turns(fighter("c"), fighter("a"), fighter("b", state={"down": True}))
    assert initiative.next_up(fight, ["b", "a"], gone=[]).id == "a"
    assert initiative.next_up(fight, ["b", "a"], gone=["a"]).id == "c"
    assert initiative.next_up(fight, ["b", "a"], gone=["a", "c"]) is None


@pytest.mark.parametrize(
    ("tied", "winner", "everyone", "option", "structure"),
    [
        (True, False, False, False, Structure.SIMULTANEOUS),
        (False, False, False, False, Structure.ALTERNATING),
        (True, True, True, False, Structure.STORY),
        (False, True, False, False, Structure.ALTERNATING),
        (False, True, False, True, Structure.STORY),
        (True, True, False, True, Structure.SIMULTANEOUS),
    ],
)
def test_initiative_can_choose_the_structure(tied, winner, everyone, option, structure):
    rules = preset(winner_may_choose_story=option)
    assert structure_from(rules, tied=tied, winner_wants_story=winner, all_want_story=everyone) == structure


def test_a_table_is_offered_only_the_structures_that_it_uses():
    assert structures_in(preset()) == [Structure.SIMULTANEOUS, Structure.ALTERNATING, Structure.STORY]
    assert Structure.POINTS in structures_in(preset("corebook"))
    assert Structure.BY_INITIATIVE in structures_in(preset("gritty"))


@pytest.mark.parametrize(
    ("defender", "defence"),
    [
        ({"state": {"committed": Tactic.ALL_OUT_OFFENCE}}, -2),
        ({"state": {"committed": Tactic.ALL_OUT_DEFENCE}}, 2),
        ({"state": {"hasted": True}}, -1),
        ({"orders": {"animal": Animal.CARNIVORE}}, -1),
        ({"orders": {"animal": Animal.PREY}}, 1),
        ({"orders": {"defence_skill": "Parry"}, "traits": {"Parry": 3}}, 3),
    ],
)
def test_defence_in_turns_follows_the_defenders_last_turn(defender, defence):
    assert (
        bout(turns(fighter("a"), fighter("b", **defender), all_out=True), "a", "b").defence.value == defence
    )


@pytest.mark.parametrize(
    ("natural", "limit", "expected"), [(4, 6, 6), (-4, 6, 0), (1, 6, 4), (4, 8, 7), (2, 0, 5)]
)
def test_points_stay_between_nothing_and_the_limit(natural, limit, expected):
    one = fighter("a", traits={"Initiative": limit})
    fight = on_points(one)
    outcome = initiative.outcome_of(points.check_for(fight, one), GivenFaces([]), natural)
    assert points.points_from(fight, one, outcome).value == expected


def test_whoever_has_the_most_points_is_up():
    fight = on_points(fighter("a"), fighter("b"))
    assert points.next_up(fight, {"a": 5, "b": 4}, acted=[]).id == "a"
    assert points.after(5, Manoeuvre.MOVE) == 3
    assert points.next_up(fight, {"a": 3, "b": 4}, acted=["a"]).id == "b"
    assert points.next_up(fight, {"a": 0, "b": 0}, acted=[]) is None


def test_a_tie_goes_to_who_began_it_and_then_to_who_waited_longest():
    level = {"a": 2, "b": 2}
    assert points.next_up(on_points(fighter("a"), fighter("b")), level, acted=["b", "a"]).id == "b"
    began = on_points(fighter("a", orders={"began_it": True}), fighter("b"))
    assert points.next_up(began, level, acted=["b", "a"]).id == "a"


def test_an_action_needs_its_full_cost_and_passing_gives_up_the_rest():
    assert [points.after(3, move) for move in Manoeuvre] == [2, 2, 1, 1, 0]
    with pytest.raises(Refused, match="costs 2"):
        points.after(1, Manoeuvre.USE)


@pytest.mark.parametrize(
    ("attack", "defence", "verdict", "critical"),
    [
        (-2, -3, Verdict.SHORT, False),
        (-1, -2, Verdict.HIT, False),
        (1, 1, Verdict.STANDOFF, False),
        (3, -1, Verdict.HIT, True),
    ],
)
def test_an_attack_on_points_needs_poor_and_a_margin(attack, defence, verdict, critical):
    fight = on_points(fighter("a"), fighter("b"))
    clash = clashes.single(fight, bout(fight, "a", "b"), {"a": Effort(attack), "b": Effort(defence)})
    assert (clash.verdict, clash.critical) == (verdict, critical)


@pytest.mark.parametrize(("angle", "penalty"), [(Angle.FRONT, 0), (Angle.SIDE, -1), (Angle.REAR, -2)])
def test_a_foe_at_the_side_or_rear_hinders_offence_and_defence(angle, penalty):
    fight = on_points(fighter("a", orders={"target": "b", "angle": angle}), fighter("b"))
    assert (bout(fight, "a", "b").defence.value, bout(fight, "b", "a").attack.value) == (penalty, penalty)


@pytest.mark.parametrize(("earlier", "penalty"), [((), 0), (("a",), 0), (("x",), -1), (("x", "y"), -2)])
def test_each_attacker_after_the_first_costs_defence(earlier, penalty):
    fight = on_points(fighter("a"), fighter("b", state={"attacked_by": earlier}))
    assert bout(fight, "a", "b").defence.value == penalty


@pytest.mark.parametrize(
    ("own", "ally", "expected"),
    [
        ({"orders": {"footing": Footing.GOOD}}, {}, (4, 0, 1)),
        ({"orders": {"footing": Footing.BAD}}, {}, (2, 0, -1)),
        ({"orders": {"moving": True}}, {}, (3, -1, -1)),
        ({"traits": FORM}, {}, (3, 0, 0)),
        ({"traits": FORM}, {"traits": FORM}, (3, 1, 1)),
        ({"traits": FORM, "orders": {"close_allies": 3}}, {"traits": FORM}, (4, 1, 1)),
        ({"traits": FORM, "orders": {"out_of_sight": True}}, {"traits": FORM}, (3, 0, 0)),
        ({"orders": {"guarding": True}}, {}, (3, 0, 1)),
    ],
)
def test_position_and_form_change_points_attack_and_defence(own, ally, expected):
    fight = on_points(fighter("a", **own), fighter("a2", **ally), fighter("b"))
    attack, defence = bout(fight, "a", "b").attack.value, bout(fight, "b", "a").defence.value
    assert (points.check_for(fight, fight["a"]).level, attack, defence) == expected
