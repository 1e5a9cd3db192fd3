"""What Jumpstrike promises a GM, beyond what every shipped world does."""

from collections import Counter

import pytest

from characters.models import Character
from characters.snapshots import sheet_of
from rules.combat.forecast.tally import forecast_sheets
from settings.packs.previews import preview
from settings.packs.shipped import shipped
from story.scenes import outline
from story.scenes.outline import Kind

PACK = shipped()["jumpstrike"]
ARTICLES = {each.name: each for each in PACK.articles}
ENVOY = ARTICLES["Accidental envoy"]
IDEAS = [each for each in PACK.articles if "campaign idea" in each.tags]


def test_eight_colonies_of_the_great_powers_are_one_leg_from_ephidites():
    stars = {each.name: each.star() for each in PACK.stars}
    near = [each for each in PACK.articles if "neighbour of Ephidites" in each.tags]
    holders = Counter(each.holder for each in near)
    assert holders == {"Hellenikan League": 3, "Far Stars Republic": 4, "New Earth Empire": 1}
    assert max(stars[each.star].distance(stars[ARTICLES["Rhodos"].star]) for each in near) <= 5


def test_every_person_has_a_sheet():
    assert [each.name for each in PACK.articles if each.kind == "person" and not each.sheet] == []


def test_every_person_and_sheet_has_a_picture():
    assert [each.name for each in PACK.articles if each.kind == "person" and not each.pictures] == []
    assert [each.name for each in PACK.characters if not each.sheet.portrait] == []


def test_each_of_the_nine_ideas_has_three_people_a_first_scene_and_a_countdown():
    assert len(IDEAS) == 9
    for idea in IDEAS:
        written = outline.read(idea.text)
        linked = [ARTICLES[part.text] for part in written.summary.of_kind(Kind.LINK)]
        assert sum(each.kind == "person" for each in linked) == 3, idea.name
        assert written.scenes[0].of_kind(Kind.PASSAGE), idea.name
        assert written.scenes[0].of_kind(Kind.COUNTDOWN), idea.name


def test_every_scene_of_the_adventure_can_be_shown_and_read_aloud_and_few_are_fights():
    scenes = outline.read(ENVOY.text).scenes
    assert all(each.of_kind(Kind.PASSAGE) and each.of_kind(Kind.PICTURE) for each in scenes)
    assert 3 * sum(bool(each.of_kind(Kind.ENCOUNTER)) for each in scenes) <= len(scenes) == 8


def test_the_moves_name_only_what_the_pack_brings(table):
    assert not preview(table.gm, PACK).missing


@pytest.mark.slow
def test_the_crew_is_likely_to_win_its_fights_and_its_ship_had_better_run(jumpstrike):
    sheets = {each.name: sheet_of(each) for each in Character.objects.all()}
    crew = [each.name for each in Character.objects.filter(is_npc=False).order_by("name")]

    def chance(party, foes):
        sides = {
            "Party": [sheets[name] for name in party],
            "Foes": [sheets[name] for name in Counter(foes).elements()],
        }
        return forecast_sheets(jumpstrike.gm.rules, sides, fights=100, seed=0).chance("Party")

    for encounter in ENVOY.encounters:
        assert chance(crew, encounter.foes) >= 0.85, encounter.name
    assert chance(["Second Thoughts"], {"Raider": 1}) <= 0.2
    assert chance(["Raider"], {"Warship": 1}) == 0
