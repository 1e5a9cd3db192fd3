"""A sheet from a world, a file or the API may be in English at any table."""

import pytest
from django.utils import translation

from characters.cast.actions import post_character
from characters.documents.reading import parse
from characters.pools.actions import add_pool
from characters.wounds.snapshots import glimpses_of
from rules.combat import arms, initiative
from rules.combat.field import Field, Fighter
from rules.combat.structures import Structure
from rules.damage.factors import find_weapon
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Gear, Sheet, Trait, TraitKind
from rules.wounds import locations
from tests.factories import Table


@pytest.fixture
def in_german():
    with translation.override("de"):
        yield


def test_a_weapon_is_found_by_either_of_its_names(in_german):
    sheet = Sheet("Ada", gear=(Gear("Schwert", odf=2),))
    assert find_weapon(sheet, "sword") is find_weapon(sheet, "schwert")


def test_an_english_weapon_is_wielded_with_the_tables_skill(in_german):
    sheet = Sheet("Ada", traits=(Trait(TraitKind.SKILL, "Schwert", 2),))
    assert arms.skill_for(preset(), sheet, Gear("Sword", odf=2)) == "Schwert"


def test_english_armour_covers_the_tables_parts(in_german):
    parts = locations.parts(preset())
    covered = [part for part in parts if locations.covers(("Head", "arms"), part)]
    assert covered == [locations.parse_part(preset(), each) for each in ("head", "left arm", "right arm")]


def test_combat_reflexes_are_named_in_the_tables_language(in_german):
    fighter = Fighter("ada", "Party", Sheet("Ada", traits=(Trait(TraitKind.GIFT, "Kampfreflexe"),)))
    check = initiative.check_for(Field(preset(), Structure.ALTERNATING, (fighter,)), fighter)
    assert [step.label for step in check.steps] == ["Kampfreflexe"]


def test_a_pool_is_not_added_again_under_its_translation(db, in_german):
    gm = Table.make().gm
    ada = post_character(gm, parse({"name": "Ada", "npc": False}))
    add_pool(gm, ada.pk, name="Schwert")
    with pytest.raises(Refused):
        add_pool(gm, ada.pk, name="Sword")


def test_an_english_gift_dulls_pain_where_the_tables_names_are_all_ascii(db):
    gm = Table.make().gm
    ada = post_character(gm, parse({"name": "Ada", "gifts": ["High Pain Threshold"]}))
    with translation.override("es"):
        rules = preset("five-point")
        assert glimpses_of([ada], rules)[ada.pk].sheet.find(rules.high_pain_gift)
