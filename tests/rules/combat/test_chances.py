from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from rules.checks import Check
from rules.checks.opposed import opposed_odds
from rules.combat import bouts, chances
from rules.combat.orders import Tactic
from rules.dice.notation import parse_method
from tests.rules.combat.cast import field, fighter, hits

FIELDS = {
    "outnumbered": field(fighter("Ash", 2), fighter("Thug", 1), fighter("Tough", shield=2), shields=True),
    "a foe all out": field(
        fighter("Ash", 1),
        fighter("Thug", orders={"tactic": Tactic.ALL_OUT_OFFENCE}),
        fighter("Tough"),
        all_out=True,
    ),
    "a foe who only defends": field(
        fighter("Ash"), fighter("Thug", 2, state={"only_defends": True}), fighter("Tough")
    ),
    "stances": field(
        fighter("Ash", -1, orders={"stance": 2}),
        *(fighter(name, orders={"stance": -1}) for name in ("Thug", "Tough")),
        stances=True,
    ),
}


def checks_in(fought, dice="4dF"):
    def unstanced(level):
        return Check(tuple(step for step in level.steps if step.label != "Stance"), parse_method(dice))

    return {"Ash": unstanced(fought[0].attack)} | {
        bout.defender.id: unstanced(bout.defence) for bout in fought
    }


@pytest.mark.parametrize("shared", [(), ("Thug", "Tough")])
@pytest.mark.parametrize("name", FIELDS)
def test_the_chance_is_the_share_of_all_throws_that_hit(name, shared):
    ground, ways = FIELDS[name], Check().method.naturals().ways
    hit = total = 0
    for throw in product(ways, repeat=2 if shared else 3):
        weight = prod(ways[natural] for natural in throw)
        total += weight
        hit += weight * any(
            who == "Ash" for who, _ in hits(ground, Ash=throw[0], Thug=throw[1], Tough=throw[-1])
        )
    fought = bouts.open_to(ground, ground["Ash"])
    assert chances.to_hit(ground, fought, checks_in(fought), foes_stance=-1, shared=shared) == Fraction(
        hit, total
    )


@pytest.mark.parametrize("dice", ["4dF", "3d6", "*dF"])
def test_against_one_foe_it_is_the_opposed_odds(dice):
    ground = field(fighter("Ash", 1), fighter("Thug"))
    fought = bouts.open_to(ground, ground["Ash"])
    checks = checks_in(fought, dice)
    exact = opposed_odds(replace(checks["Ash"], difficulty=-2), checks["Thug"]).win
    assert chances.to_hit(ground, fought, checks) == pytest.approx(exact, abs=1e-5)
