from random import Random

import pytest

from rules.combat import bouts, clashes, contests, modifiers
from rules.combat.clashes import Verdict
from rules.combat.orders import Action, Tactic
from rules.presets import preset
from tests.rules.combat.cast import bout, field, fighter, fought, hits

OFFENCE, DEFENCE = {"tactic": Tactic.ALL_OUT_OFFENCE}, {"tactic": Tactic.ALL_OUT_DEFENCE}


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [(1, -1, {("a", "b"): 2}), (2, 2, {}), (2, 3, {("b", "a"): 1}), (-2, -4, {("a", "b"): 2}), (-3, -4, {})],
)
def test_the_winner_hits_with_poor_or_better(a, b, expected):
    assert hits(field(fighter("a"), fighter("b")), a=a, b=b) == expected


@pytest.mark.parametrize(
    ("gap", "needs"), [(12, -3), (1, -3), (0, -2), (-1, -1), (-4, -1), (-5, 0), (-12, 1), (-13, 2), (-40, 2)]
)
def test_smaller_foes_take_a_better_result(gap, needs):
    assert contests.minimum_to_hit(preset(), scale_gap=gap) == needs


def test_the_gm_can_set_the_least_result_that_hits():
    assert bout(field(fighter("a", orders={"needs": 3}), fighter("b")), "a", "b").needs == 3


@pytest.mark.parametrize("target", [{"orders": {"unaware": True}}, {"state": {"helpless": True}}])
@pytest.mark.parametrize(("dice", "expected"), [(-3, {}), (-2, {("a", "b"): 1}), (1, {("a", "b"): 3})])
def test_the_unaware_and_helpless_are_hit_unopposed_at_poor(target, dice, expected):
    assert hits(field(fighter("a"), fighter("b", 3, **target)), a=dice) == expected


@pytest.mark.parametrize("how", [{"orders": {"action": Action.DEFEND}}, {"state": {"only_defends": True}}])
def test_someone_who_only_defends_rolls_but_never_wounds(how):
    duel = field(fighter("a"), fighter("b", **how))
    assert bouts.approach_for_round(duel, duel["b"]).trait == "Arms"
    assert hits(duel, a=0, b=4) == {}


@pytest.mark.parametrize(("size", "melee", "shot"), [(0, 0, 0), (1, -1, 0), (2, -1, -1), (3, -2, -2)])
def test_a_shield_hinders_the_foe(size, melee, shot):
    fight = field(fighter("a"), fighter("a2", ranged=True), fighter("b", shield=size), shields=True)
    assert (bout(fight, "a", "b").attack.value, bout(fight, "a2", "b").attack.value) == (melee, shot)


def test_options_that_are_off_change_nothing():
    orders = {"stance": 2, "small_part": "eye", "moving": True, **OFFENCE}
    duel = field(fighter("a", weapon=0, orders=orders), fighter("b", weapon=4, shield=3))
    assert bout(duel, "a", "b").attack.value == 0


def test_a_weapon_and_shield_two_bigger_give_minus_one():
    assert (modifiers.outreached(own=4, foes=2), modifiers.outreached(own=2, foes=4)) == (0, -1)
    duel = field(fighter("a", weapon=4), fighter("b", weapon=1, shield=1), weapon_reach=True)
    assert (bout(duel, "a", "b").attack.value, bout(duel, "b", "a").attack.value) == (0, -1)


def test_with_stances_both_may_hit():
    duel = field(fighter("a", 1, orders={"stance": 1}), fighter("b", 2), stances=True)
    a, b = fought(duel, a=0, b=-1)
    assert (a.attack, b.defence, b.attack, a.defence) == (2, 0, 1, 1)
    assert hits(duel, a=0, b=-1) == {("a", "b"): 1, ("b", "a"): 1}


def test_a_stance_is_no_part_of_the_roll_that_others_see():
    duel = field(fighter("a", orders={"stance": 2}), fighter("b"), stances=True)
    assert bouts.approach_for_round(duel, duel["a"]).modifiers == ()


def test_stances_replace_going_all_out():
    duel = field(fighter("a", orders=OFFENCE), fighter("b"), stances=True, all_out=True)
    assert bout(duel, "a", "b").attack.value == 0


@pytest.mark.parametrize(
    ("dice", "hitter", "degree", "bonus"), [(1, "a", 2, 0), (-1, "b", 1, 2), (-3, "b", 2, 2)]
)
def test_all_out_offence_loses_ties_and_takes_more_damage(dice, hitter, degree, bonus):
    duel = field(fighter("a", orders=OFFENCE), fighter("b"), all_out=True)
    (hit,) = (clash for clash in fought(duel, a=dice, b=0) if clash.verdict == Verdict.HIT)
    assert (hit.bout.attacker.id, hit.degree) == (hitter, degree)
    assert sum(step.amount for step in clashes.damage_steps(duel, hit)) == bonus


def test_all_out_defence_wounds_only_on_a_critical():
    duel = field(fighter("a", orders=DEFENCE), fighter("b"), all_out=True)
    assert hits(duel, a=3, b=0) == {}
    assert hits(duel, a=4, b=0) == {("a", "b"): 6}


def test_an_all_out_defence_that_holds_may_find_an_opening():
    duel = field(fighter("a", orders=DEFENCE), fighter("b"), all_out=True)
    assert clashes.openings(duel, fought(duel, a=0, b=2)) == {"a": "b"}
    assert clashes.openings(duel, fought(duel, a=0, b=3)) == {}


@pytest.mark.parametrize(
    ("lone", "foes", "may_hit", "hit_by"),
    [
        (2, [2, 1, -1], [2], []),
        (3, [1, 2, 0], [0, 1, 2], []),
        (2, [1, 2, 0], [2], []),
        (1, [1, 2, 0], [], [1]),
        (0, [1, 2, 0], [], [0, 1]),
    ],
)
def test_a_lone_fighter_rolls_once_against_every_foe(lone, foes, may_hit, hit_by):
    assert contests.open_to_a_hit([lone - foe for foe in foes]) == may_hit
    crowd = [fighter(f"b{index}", skill) for index, skill in enumerate(foes)]
    struck = hits(field(fighter("a", lone + 2), *crowd))
    assert [int(foe[1]) for who, foe in struck if who == "a"] == may_hit[:1]
    assert [int(who[1]) for who, foe in struck if foe == "a"] == hit_by


def test_each_foe_after_the_first_costs_one():
    fight = field(fighter("a", 3), fighter("b0", 0), fighter("b1", 1), fighter("b2", -1))
    own = [clash for clash in fought(fight, b0=1, b1=1, b2=1) if clash.bout.attacker.id == "a"]
    assert ({clash.attack for clash in own}, [clash.defence for clash in own]) == ({1}, [1, 2, 0])


def test_a_lone_fighter_who_beats_all_hits_the_chosen_one():
    assert hits(field(fighter("a", 3, orders={"target": "b1"}), fighter("b0"), fighter("b1"))) == {
        ("a", "b1"): 2
    }


def test_a_sweep_loses_damage_for_each_foe_passed():
    fight = field(fighter("a", 4, orders={"sweep": True}), *map(fighter, ["b0", "b1", "b2"]), sweep_penalty=2)
    swept = [clash for clash in fought(fight) if clash.verdict == Verdict.HIT]
    assert [sum(step.amount for step in clashes.damage_steps(fight, clash)) for clash in swept] == [0, -2, -4]


def test_a_foe_left_undefended_against_hits_freely_but_stops_nothing():
    lone = fighter("a", 1, orders={"target": "b0", "ignored": ("b1",)})
    assert hits(field(lone, fighter("b0"), fighter("b1", 2))) == {("a", "b0"): 1, ("b1", "a"): 4}


def test_only_two_get_through_a_doorway():
    fight = field(fighter("a"), *(fighter(f"b{n}") for n in range(5)), room=2)
    assert [foe.id for foe in fight.engaged["a"]] == ["b0", "b1"]
    assert bouts.approach_for_round(fight, fight["b4"]) is None


def test_fighters_pair_off_and_leave_the_fallen():
    fight = field(
        fighter("a0", orders={"target": "b0"}),
        fighter("a1"),
        fighter("b0", state={"down": True}),
        fighter("b1"),
        fighter("b2"),
    )
    assert {id_: foe.id for id_, foe in fight.targets.items()} == {
        "a0": "b1",
        "a1": "b2",
        "b1": "a0",
        "b2": "a1",
    }


def test_in_any_brawl_steps_add_up_and_nobody_hits_twice():
    chance = Random(4)
    for _ in range(200):
        names = [f"{side}{n}" for side in "abc" for n in range(chance.randint(1, 3))]
        fighters = [
            fighter(
                name,
                chance.randint(-2, 3),
                shield=chance.randint(0, 3),
                ranged=chance.random() < 0.2,
                orders={
                    "target": chance.choice(names),
                    "action": chance.choice(list(Action)),
                    "tactic": chance.choice(list(Tactic)),
                    "stance": chance.randint(-2, 2),
                },
            )
            for name in names
        ]
        options = {name: chance.random() < 0.5 for name in ("shields", "weapon_reach", "all_out", "stances")}
        fight = field(*fighters, **options)
        dice = {name: chance.randint(-4, 4) for name in names}
        for clash in fought(fight, **dice):
            assert (
                clash.attack
                == sum(step.amount for step in clash.bout.attack.steps) + dice[clash.bout.attacker.id]
            )
            assert clash.bout.attacker.side != clash.bout.defender.side
        hitters = [who for who, _foe in hits(fight, **dice)]
        assert len(hitters) == len(set(hitters))
