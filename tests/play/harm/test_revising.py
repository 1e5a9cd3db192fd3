import pytest

from campaigns.journal import journal
from play.clock.actions import advance_clock
from play.harm.actions import treatments, wounds
from play.rolls import revising
from play.rolls.models import Roll
from rules.errors import Refused
from rules.explained import Step
from rules.wounds.health import DAY, HOUR
from tests.play.harm.infirmary import BEST, WORST, answer, deal, seen, state_of, undo_last, waiting

MEDIOCRE, FAIR = [-1, 0, 0, 0], [0, 0, 0, 0]


def shift(table, label, by):
    with journal(table.gm, "test") as entry:
        roll = Roll.objects.filter(label__startswith=label).earliest("created")
        revising.shift(entry, roll, Step("Fudge point", by))


@pytest.fixture
def ash(table):
    table.use_rules(wounds="non-linear")
    return table.character(skills={"Healing": 0})


def infect(table, ash, faces):
    deal(table, ash, 1)
    advance_clock(table.gm, DAY)
    answer(table, ash, faces)


def test_an_infection_that_is_beaten_after_all_owes_no_resistance(table, ash):
    infect(table, ash, MEDIOCRE)
    assert (seen(table, ash).wounds, len(waiting(ash))) == (("Severe",), 1)
    shift(table, "Infection", 1)
    assert (seen(table, ash).wounds, waiting(ash)) == (("Flesh",), [])


def test_an_infection_that_is_lost_after_all_worsens_the_wound(table, ash):
    infect(table, ash, FAIR)
    shift(table, "Infection", -1)
    assert (seen(table, ash).wounds, len(waiting(ash))) == (("Severe",), 1)


def test_what_came_of_the_next_roll_is_taken_back_too(table, ash):
    deal(table, ash, 4)
    answer(table, ash, BEST)
    advance_clock(table.gm, DAY)
    answer(table, ash, FAIR, WORST)
    assert seen(table, ash).conditions == ("Dying",)
    before = state_of(table)
    shift(table, "Infection", 1)
    assert (seen(table, ash).wounds, seen(table, ash).conditions) == (("Severe",), ("Hindered",))
    undo_last(table)
    assert state_of(table) == before


def test_a_poison_roll_can_be_turned(table, ash):
    deal(table, ash, 1)
    wounds.nurse_wound(table.gm, ash.pk, 1, first_aid=False, poison_every=HOUR, poison_difficulty=0)
    advance_clock(table.gm, HOUR)
    answer(table, ash, MEDIOCRE)
    shift(table, "Poison", 1)
    assert seen(table, ash).wounds == ("Flesh",)


def test_a_roll_stands_once_its_wound_has_changed_again(table, ash):
    infect(table, ash, MEDIOCRE)
    wounds.lower_wound(table.gm, ash.pk, 1)
    with pytest.raises(Refused, match="has changed since"):
        shift(table, "Infection", 1)


def test_first_aid_that_failed_after_all_leaves_the_patient_dying(table, ash):
    deal(table, ash, 9)
    answer(table, ash, WORST)
    healer = table.character(skills={"Healing": 0})
    treatments.treat(
        table.gm, ash.pk, treatment="first-aid:", healer_id=healer.pk, trait="Healing", typed="0"
    )
    assert seen(table, ash).conditions == ("Incapacitated",)
    shift(table, "First aid", -1)
    assert seen(table, ash).conditions == ("Dying",)


@pytest.mark.parametrize(("by", "wounds"), [(-1, ("Hurt", "Very Hurt")), (1, ())])
def test_a_healing_roll_heals_by_its_new_result(table, by, wounds):
    ash, healer = table.character(), table.character(skills={"Healing": 1})
    deal(table, ash, 3, 5)
    treatments.treat(table.gm, ash.pk, treatment="healing:", healer_id=healer.pk, trait="Healing", typed="0")
    assert seen(table, ash).wounds == ("Hurt",)
    shift(table, "Heal", by)
    assert seen(table, ash).wounds == wounds
