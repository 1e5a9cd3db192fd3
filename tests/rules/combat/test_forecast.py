from fractions import Fraction

import pytest

from rules.checks import Check
from rules.checks.opposed import opposed_odds
from rules.combat.forecast.arena import Encounter, Entrant
from rules.combat.forecast.bodies import Bodies, Body
from rules.combat.forecast.tally import forecast, forecast_sheets
from rules.combat.structures import Structure
from rules.explained import Step
from rules.presets import preset
from rules.wounds.health import Patient
from rules.wounds.rolls import settle
from tests.rules.combat.cast import sheet


def test_a_duel_to_the_first_hit_matches_the_exact_odds():
    rules = preset(grazes=False)
    tally = forecast_sheets(rules, {"A": [sheet("a", 1, weapon=20)], "B": [sheet("b", 0, weapon=20)]})
    good, fair = (Check((Step("Arms", level),), difficulty=-2) for level in (1, 0))
    a, b = opposed_odds(good, fair).win, opposed_odds(fair, good).win
    assert abs(Fraction(tally.chance("A")) - a / (a + b)) < tally.margin_of_error
    assert abs(Fraction(tally.lengths[1], tally.fights) - (a + b)) < tally.margin_of_error


@pytest.mark.parametrize(
    ("rules", "structure"),
    [
        (preset(damage_roll="4dF-limited"), Structure.SIMULTANEOUS),
        (preset(wounds="hit-points"), Structure.ALTERNATING),
        (preset("gritty"), Structure.BY_INITIATIVE),
        (preset("corebook"), Structure.POINTS),
        (preset("margin"), Structure.STORY),
    ],
)
def test_equal_sides_win_equally_often(rules, structure):
    sides = {side: [sheet(side, weapon=5)] * 2 for side in "AB"}
    tally = forecast_sheets(rules, sides, structure=structure, fights=300)
    assert abs(tally.chance("A") - tally.chance("B")) < 3 * tally.margin_of_error
    assert tally.chance(None) < 0.05


def test_a_hundred_rounds_is_a_draw():
    tally = forecast_sheets(preset(), {side: [sheet(side, armour=50)] for side in "AB"}, fights=3)
    assert (tally.wins, tally.lengths) == ({None: 3}, {100: 3})


def test_a_fight_is_not_won_until_the_latecomers_fall():
    entrants = (
        Entrant("hero", "A", Patient(sheet("hero", 20, weapon=20))),
        Entrant("beast", "B", Patient(sheet("beast"))),
        Entrant("wolf", "B", Patient(sheet("wolf")), arrives=3),
    )
    tally = forecast(Encounter(preset(), entrants), fights=20)
    assert (tally.lengths, tally.down["wolf"], tally.wounded["hero"]) == ({3: 20}, 20, 0)


def test_a_seed_repeats_and_a_forecast_can_be_cut_short():
    entrants = tuple(Entrant(side, side, Patient(sheet(side))) for side in "AB")
    encounter = Encounter(preset(), entrants)
    assert forecast(encounter, fights=50, seed=7) == forecast(encounter, fights=50, seed=7)
    assert forecast(encounter, stop=lambda: True).fights == 1


def plainly_struck(bodies, body, injury, faces):
    outcome = bodies.system.take(body.patient, injury)
    return Body(body.id, bodies.system, settle(bodies.system, body.patient, outcome, faces))


@pytest.mark.parametrize("structure", [Structure.SIMULTANEOUS, Structure.ALTERNATING, Structure.POINTS])
@pytest.mark.parametrize(
    "rules",
    [
        preset("gritty"),
        preset("gritty", dice="*dF", damage_roll="4dF"),
        preset("corebook"),
        preset("classic"),
    ],
    ids=["gritty", "open-ended", "corebook", "classic"],
)
def test_remembering_bodies_changes_no_fight(monkeypatch, rules, structure):
    sides = {
        "A": [sheet("a", 1, weapon=3), sheet("b", 0, weapon=12, armour=1)],
        "B": [sheet("c", 1, weapon=6, is_npc=True)] * 2,
    }
    quick = forecast_sheets(rules, sides, structure=structure, fights=80)
    monkeypatch.setattr(Bodies, "of", lambda bodies, id_, patient: Body(id_, bodies.system, patient))
    monkeypatch.setattr(Bodies, "struck", plainly_struck)
    assert forecast_sheets(rules, sides, structure=structure, fights=80) == quick
