"""Whatever looks a trait or an item up by its name takes the table's word and the English one."""

import pytest
from django.utils import translation

from campaigns.models import Audience
from characters.models import Gear, Trait
from play.harm.actions.treatments import treat
from play.harm.choices import JOINT, healing_skills
from play.possessions.actions.giving import hand_over
from play.possessions.queries import Named
from tests.factories import Table
from tests.play.harm.infirmary import deal, seen


@pytest.fixture
def german(db):
    with translation.override("de"):
        yield Table.make("classic")


@pytest.mark.parametrize("skill", ["Heilen", "Erste Hilfe", "Heilkunst/Wundnaht"])
def test_the_treatment_dialog_suggests_the_healing_skill(german, skill):
    ash = german.character("Ash", skills={"Klettern": 3, skill: 1})
    assert healing_skills(german.player)[1] == f"{ash.pk}{JOINT}{skill}"


def test_a_hidden_healing_skill_stays_out_of_the_roll_under_its_other_name(german):
    ash = german.character("Ash", skills={"First Aid": 3})
    Trait.objects.update(audience=Audience.GM)
    deal(german, ash, 1)
    treat(german.player, ash.pk, treatment="healing:", healer_id=ash.pk, trait="Erste Hilfe", typed="0")
    assert seen(german, ash).wounds


def test_an_item_is_found_and_joins_its_like_under_either_name(german):
    ash = german.character("Ash")
    german.add(Gear, character=ash, name="Schwert")
    stashed = german.add(Gear, character=None, name="Sword")
    lot = hand_over(german.player, giver_id=ash.pk, taker_id=None, thing=Named(Gear, "sword"))
    assert (lot, lot.quantity) == (stashed, 2)
