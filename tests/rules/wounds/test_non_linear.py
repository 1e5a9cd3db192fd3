import pytest

from rules.damage.blows import Blow
from rules.damage.proposals import propose
from rules.sheets import Gear, Trait, TraitKind
from rules.wounds.health import DAY, HOUR, Care
from rules.wounds.rolls import roll_all
from tests.rules.wounds.ward import Case, dice, fighter


def patient(sheet=None, **rules):
    return Case(sheet, wounds="non-linear", **rules)


@pytest.mark.parametrize(
    ("damage", "wound", "difficulty"),
    [
        (1, "Flesh", None),
        (3, "Flesh", None),
        (4, "Severe", 1),
        (8, "Severe", 1),
        (9, "Critical", 2),
        (14, "Critical", 2),
        (15, "Traumatic", 3),
        (18, "Traumatic", 4),
        (21, "Traumatic", 5),
        (24, "Traumatic", 6),
    ],
)
def test_damage_sets_the_wound_and_its_resistance(damage, wound, difficulty):
    case = patient().hit(damage)
    assert case.wounds == [wound]
    assert [demand.difficulty for demand in case.owed] == ([difficulty] if difficulty else [])


def test_a_superb_shot_is_critical_and_a_good_resistance_leaves_the_target_dying():
    case = patient(fighter(capacity=1, armour=1))
    blow = Blow(fighter(strength=2), case.patient, 3, Gear("Rifle", 7, powered=True))
    proposal = propose(blow, case.rules, dice())
    assert (proposal.working.value, proposal.name) == (9, "Critical")
    case.apply(case.system.take(case.patient, proposal.injury))
    (rolled,) = roll_all(case.system, case.patient, tuple(case.owed), dice(0))
    assert (rolled.roll.result, case.system.conditions(rolled.patient)) == (1, ("Dying",))


@pytest.mark.parametrize(("hits", "penalty"), [((1, 2, 5), -2), ((1,), 0), ((1, 1, 1), -1)])
def test_flesh_wounds_count_in_pairs(hits, penalty):
    case = patient().hit(*hits)
    assert (case.penalty, case.conditions) == (penalty, ["Hindered"] if penalty else [])


def test_infection_in_the_jungle_ends_in_dying_not_dead():
    case = patient(fighter(capacity=1)).hit(5, 5).roll(True, True).set(surroundings=3)
    case.treat("first-aid").treat("first-aid").wait(3 * DAY)
    assert case.now == DAY
    assert [(1 + demand.penalty, demand.difficulty) for demand in case.owed] == [(-1, 2), (-1, 2)]
    assert case.roll(True, False).wounds == ["Severe", "Critical"]
    case.roll(True).wait(DAY)
    assert [1 + demand.penalty for demand in case.owed] == [-2, -2]
    assert case.roll(False, False).wounds == ["Critical", "Traumatic"]
    assert [(demand.penalty, demand.difficulty) for demand in case.owed] == [(0, 2), (0, 3)]
    assert case.roll(False, True).conditions == ["Dying"]


def test_hospital_care_halves_the_time_to_heal():
    severe = patient(infection=False).hit(5).set(care=Care.HOSPITAL)
    assert [severe.wait(days * DAY).wounds for days in (6, 1, 7)] == [["Severe"], ["Flesh"], []]
    traumatic = patient(infection=False).hit(15).set(care=Care.HOSPITAL)
    assert (traumatic.wait(28 * DAY - 1).wounds, traumatic.wait(1).wounds) == (["Flesh"], [])


def test_rapid_healing_in_hospital_takes_three_and_a_half_days():
    sheet = fighter(traits=[Trait(TraitKind.GIFT, "Rapid Healing")])
    case = patient(sheet, infection=False).hit(1).set(care=Care.HOSPITAL)
    assert (case.wait(84 * HOUR - 1).wounds, case.wait(1).wounds) == (["Flesh"], [])


def test_time_served_before_hospital_still_counts():
    case = patient(infection=False).hit(1).wait(10 * DAY).set(care=Care.HOSPITAL)
    assert (case.wait(2 * DAY - 1).wounds, case.wait(1).wounds) == (["Flesh"], [])


def test_three_traumatic_wounds_all_resisted_leave_a_character_dying_at_minus_nine():
    case = patient().hit(16, 20, 17)
    assert [(demand.difficulty, demand.penalty) for demand in case.owed] == [(3, 0), (4, 0), (3, 0)]
    assert (case.roll(True, True, True).conditions, case.penalty) == (["Dying"], -9)


def test_poison_worsens_a_wound_and_the_next_test_takes_the_penalty():
    case = patient().hit(1)
    case.become(case.health.changed(1, poison_every=HOUR, poison_in=HOUR, poison_difficulty=1)).wait(DAY)
    assert (case.now, case.owed[0].difficulty, case.owed[0].penalty) == (HOUR, 1, 0)
    assert case.roll(False, True).wounds == ["Severe"]
    assert case.wait(HOUR).owed[0].penalty == -1


def test_a_poisoned_wound_heals_only_once_it_is_treated():
    case = patient(infection=False).hit(1)
    case.become(case.health.changed(1, poison_every=99 * DAY, poison_in=99 * DAY))
    assert case.wait(30 * DAY).wounds == ["Flesh"]
    assert case.treat("antidote").wait(14 * DAY).wounds == []


def test_a_failed_severe_resistance_stuns_for_a_round():
    assert patient().hit(4).roll(False).effects == [("Stunned", -2, 1)]


@pytest.mark.parametrize(("is_npc", "end"), [(True, "Dead"), (False, "At death’s door")])
def test_a_failed_traumatic_resistance_kills_but_the_gm_confirms_a_players_death(is_npc, end):
    assert patient(fighter(is_npc=is_npc)).hit(15).roll(False).conditions[-1] == end


def test_first_aid_then_rest_turn_dying_into_hindered_and_lower_no_wound():
    case = patient().hit(9).roll(False).treat("first-aid")
    assert (case.conditions, case.wounds) == (["Incapacitated"], ["Critical"])
    assert case.wait(8 * HOUR).conditions == ["Hindered"]


def test_the_dying_last_as_long_as_the_gm_says_unless_they_are_nursed():
    assert "At death’s door" in patient(dying_minutes=30).hit(9).roll(False).wait(30).conditions
    assert patient(dying_minutes=30).hit(9).roll(False).set(care=Care.HOSPITAL).wait(HOUR).conditions == [
        "Dying"
    ]


def test_an_infected_traumatic_wound_stays_so_and_is_resisted_again_at_superb():
    case = patient().hit(24).roll(True).wait(DAY).roll(False)
    assert (case.wounds, case.owed[0].difficulty) == (["Traumatic"], 3)


def test_worsening_restarts_the_healing_time():
    assert patient().hit(1).wait(DAY).roll(False).health.wounds[0].mended == 0


def test_healing_comes_before_an_infection_roll_that_falls_due_with_it():
    case = patient(step_days=1).hit(1, 4).roll(True).wait(DAY)
    assert (case.wounds, [demand.penalty for demand in case.owed]) == (["Flesh"], [0])


def test_a_roll_for_a_wound_that_has_gone_changes_nothing():
    case = patient().hit(15)
    assert case.become(case.health.without(1)).roll(False).conditions == []


def test_dying_ends_when_its_wound_heals_below_critical():
    case = patient(infection=False).hit(9).roll(False).set(care=Care.HOSPITAL)
    assert (case.wait(6 * DAY).conditions, case.wait(DAY).conditions) == (["Dying"], ["Hindered"])


def test_wounds_that_would_read_the_same_are_counted_off():
    case = Case(wounds="non-linear").hit(1, 1).wait(DAY)
    assert [demand.reason for demand in case.owed] == ["Infection: Flesh wound 1", "Infection: Flesh wound 2"]
