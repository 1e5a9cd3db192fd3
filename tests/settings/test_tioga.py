"""Tioga's two adventures, and the rules that they lean on."""

import pytest

from characters.models import Character
from characters.snapshots import sheet_of
from rules.combat.forecast.tally import forecast_sheets
from settings.packs.previews import preview
from settings.packs.shipped import shipped
from story.scenes import outline
from story.scenes.outline import Kind

PARTY = ["Thunder Voice", "Stands Like a Hill", "Sings to Stone", "Runs Before Rain", "Listens to Smoke"]

#: The party's least and greatest chance, for each encounter to be what its scene says that it is.
CHANCES = {
    "The lone wolf": (0.95, 1),
    "Spears in the willows": (0.9, 1),
    "The mammoth at bay": (0.9, 1),
    "The mammoth in the open": (0, 0.1),
    "Wolves at dusk": (0.9, 1),
    "Sabres in the dark": (0.4, 0.9),
    "The bear comes last": (0.6, 0.97),
    "Scavengers": (0.95, 1),
    "The hunters come home": (0.75, 0.97),
}

ADVENTURES = [each for each in shipped()["tioga"].articles if each.kind == "scenario"]


@pytest.mark.parametrize("adventure", ADVENTURES, ids=lambda each: each.name)
def test_every_scene_has_words_to_read_aloud_and_a_picture(adventure):
    scenes = outline.read(adventure.text).scenes
    assert 5 <= len(scenes) <= 8
    assert [
        each.title for each in scenes if not (each.of_kind(Kind.PASSAGE) and each.of_kind(Kind.PICTURE))
    ] == []


def test_every_sheet_has_a_portrait():
    assert [each.name for each in shipped()["tioga"].characters if not each.sheet.portrait] == []


def test_the_moves_name_nothing_that_the_world_lacks(table):
    assert not preview(table.gm, shipped()["tioga"]).missing


@pytest.mark.slow
def test_the_forecast_finds_each_encounter_as_hard_as_its_scene_says(tioga):
    sheets = {each.name: sheet_of(each) for each in Character.objects.all()}

    def side(counted):
        return [sheets[name] for name, count in counted.items() for _ in range(count)]

    chances = {}
    for encounter in (each for adventure in ADVENTURES for each in adventure.encounters):
        sides = {"Party": side(dict.fromkeys(PARTY, 1) | encounter.allies), "Foes": side(encounter.foes)}
        chances[encounter.name] = forecast_sheets(tioga.gm.rules, sides, fights=100, seed=0).chance("Party")
    assert chances.keys() == CHANCES.keys()
    assert {
        name: chance for name, chance in chances.items() if not CHANCES[name][0] <= chance <= CHANCES[name][1]
    } == {}


def test_a_party_of_two_has_a_chance_in_desperation_once_the_sides_are_equal(tioga):
    sheets = {each.name: sheet_of(each) for each in Character.objects.all()}
    names = {"Party": ["Thunder Voice", "Runs Before Rain"], "Foes": ["Broken Brow", "Swamp hunter"]}
    sides = {side: [sheets[name] for name in names[side]] for side in names}
    assert forecast_sheets(tioga.gm.rules, sides, fights=100, seed=0).chance("Party") > 0.6


def test_no_foe_in_desperation_is_named_for_what_the_gm_must_not_say():
    desperation = next(each for each in ADVENTURES if each.name == "Desperation")
    assert not [name for each in desperation.encounters for name in each.foes if "Neanderthal" in name]
