from statistics import median

import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from characters.documents.writing import documents_of
from characters.models import Character
from characters.snapshots import sheet_of
from play.fights.actions import rounds
from play.fights.models import Combatant
from rules.combat.forecast.tally import forecast_sheets
from rules.damage.factors import pierced
from rules.scale import mass_for
from rules.sheets import Sheet
from settings.bestiary.actions import creatures, spawning
from settings.models import Foe
from settings.packs.shipped import shipped
from tests.factories import browser_of

HUNTERS = ["Thunder Voice", "Stands Like a Hill", "Sings to Stone", "Runs Before Rain"]


def named(name):
    return Character.objects.filter(name=name).earliest("created")


def sheet_in(world, name):
    return next(each.sheet for each in shipped()[world].characters if each.name == name)


@pytest.mark.parametrize(
    ("name", "kilograms"),
    {
        "American lion": 227,
        "American lioness": 151,
        "Imperial mammoth": 9500,
        "Mastodon": 8000,
        "Dire wolf": 45,
        "Glyptodon": 1361,
        "Giant sloth": 1090,
        "Arctodus": 710,
        "Smilodon": 318,
        "Grey wolf": 32,
        "Bison": 579,
        "Brown bear": 181,
        "Black bear": 100,
        "Deer": 54,
        "Duck": 1.1,
        "Neanderthal": 76,
    }.items(),
)
def test_a_creatures_scale_follows_from_its_mass(name, kilograms):
    assert sheet_in("tioga", name).scale == mass_for(kilograms)


def test_the_two_sample_characters_are_as_their_author_gave_them(tioga):
    sheets = documents_of(tioga.player, [named("Thunder Voice"), named("One-Eyed Wolf")])
    hunter, wolf = sheets.values()
    assert hunter["attributes"] == {"Strength": 2, "Agility": 0, "Intelligence": 0, "Constitution": 1}
    skills = {"Spear": 1, "Knife": 0, "Hunting Tactics": 1, "Leadership": 0, "Tracking": 0, "Rituals": -1}
    assert hunter["skills"] == skills
    assert (hunter["gifts"], hunter["faults"]) == (["Respected by his tribe"], ["Afraid of drowning"])
    assert [item["odf"] for item in hunter["gear"] if "odf" in item] == [3, 1]
    assert wolf["attributes"] == {"Strength": 0, "Agility": 2, "Constitution": 1}
    assert (wolf["skills"], wolf["gear"]) == ({"Hunting": 2, "Stealth": 0}, [])
    assert (wolf["gifts"], wolf["faults"]) == (["Wolf"], ["Rogue", "One-eyed"])


def test_the_eight_leaders_have_aspects_that_only_the_gm_sees(jumpstrike):
    leaders = Character.objects.filter(
        name__in=[each.sheet for each in shipped()["jumpstrike"].articles if "leader" in each.tags]
    )
    aspects = {each["name"]: each["aspects"] for each in documents_of(jumpstrike.gm, list(leaders)).values()}
    assert len(aspects) == 8
    assert aspects["Erin Lockhart"] == {"Diplomatic": 1, "Inspires Loyalty": 3, "Pacifist": 1}
    assert not leaders.visible_to(jumpstrike.player).exists()


@pytest.mark.parametrize("world", shipped())
def test_every_creature_spawns_and_can_fight(request, world):
    table = request.getfixturevalue(world)
    templates = Character.objects.filter(is_template=True)
    assert templates
    for template in templates:
        one = sheet_of(spawning.spawn_into_scene(table.gm, template.pk)[0])
        other = Sheet("Bystander", mass_scale=one.mass_scale, is_npc=True, overall_level=-2)
        assert one.find(one.gear[0].skill), template
        tally = forecast_sheets(table.gm.rules, {"One": [one], "Other": [other]}, fights=4, seed=0)
        assert tally.chance("One") > 0, template


def test_the_forecast_finds_the_bestiary_believable(tioga):
    def chance(hunters, beast, count=1):
        sides = {
            "Party": [sheet_of(named(name)) for name in hunters],
            "Foes": [sheet_of(named(beast))] * count,
        }
        result = forecast_sheets(tioga.gm.rules, sides, fights=100, seed=0)
        return result.chance("Party")

    assert chance(HUNTERS[:1], "Smilodon") < 0.25
    assert chance(HUNTERS[:1], "Dire wolf") > 0.6
    assert chance(HUNTERS, "Imperial mammoth") < 0.1
    assert chance(HUNTERS, "Neanderthal", 4) > 0.7
    assert chance(HUNTERS, "Trapped mammoth") > 0.8


@pytest.mark.parametrize("wounds", ["track", "non-linear"])
def test_a_table_of_two_can_take_the_mammoth_with_the_tribes_help(tioga, wounds):
    tioga.use_rules(wounds=wounds)
    for name, player in (("Thunder Voice", tioga.player), ("Listens to Smoke", tioga.other)):
        Character.objects.filter(name=name).update(owner=player)
    fight = spawning.set_up_encounter(tioga.gm, Foe.objects.filter(encounter="The mammoth at bay")[0].pk)
    sides = {"Party": [], "Foes": []}
    for combatant in Combatant.objects.filter(fight=fight):
        sides[combatant.side].append(sheet_of(combatant.character))
    assert (len(sides["Party"]), len(sides["Foes"])) == (5, 1)
    forecast = forecast_sheets(tioga.gm.rules, sides, fights=100, seed=0)
    assert forecast.chance("Party") > 0.8
    assert median(forecast.lengths.elements()) <= 6


def test_a_clovis_spear_halves_a_mammoths_scale(tioga):
    hunter, mammoth = sheet_of(named("Thunder Voice")), sheet_of(named("Trapped mammoth"))
    assert pierced(hunter, mammoth, hunter.gear[0], tioga.gm.rules) == 6


def test_a_pack_spawns_into_the_scene_and_undoes_as_one(table):
    thug = creatures.add_creature(table.gm, name="Thug", scale=1, level=1)
    spawning.spawn_into_scene(table.gm, thug.pk, count=3)
    seen = Character.objects.visible_to(table.player).filter(in_scene=True, mass_scale=1)
    assert [each.name for each in seen] == ["Thug 1", "Thug 2", "Thug 3"]
    undo(table.gm, table.last_entry().pk)
    assert list(Character.objects.all()) == [thug]


def test_an_encounter_becomes_a_fight_that_later_spawns_join(tioga):
    fight = spawning.set_up_encounter(tioga.gm, Foe.objects.get(encounter="Wolves at dusk").pk)
    rounds.start_fight(tioga.gm, fight.pk)
    assert spawning.spawn_into_fight(tioga.gm, named("Smilodon").pk) == fight
    sides = list(Combatant.objects.filter(fight=fight).values_list("side", flat=True))
    assert (sides.count("Party"), sides.count("Foes")) == (5, 5)


def test_an_npc_joins_an_encounter_as_themselves_while_they_live(table, write):
    raid, chief = write("Raid", kind="scenario"), table.character("Chief", is_npc=True)
    for npc in (chief, table.character("Late", is_npc=True, status="dead")):
        asked = {"encounter": "Dusk", "template": npc.pk, "count": 1}
        browser_of(table.gm).post(reverse("world:add_foe", args=[table.campaign.pk, raid.pk]), asked)
    assert Foe.objects.count() == 2
    fight = spawning.set_up_encounter(table.gm, Foe.objects.get(template=chief).pk)
    assert [each.character for each in Combatant.objects.filter(fight=fight)] == [chief]


def test_an_encounter_opens_the_same_fight_until_that_is_over(tioga):
    foe = Foe.objects.get(encounter="The lone wolf")
    fight = spawning.set_up_encounter(tioga.gm, foe.pk)
    assert spawning.set_up_encounter(tioga.gm, foe.pk) == fight
    rounds.start_fight(tioga.gm, fight.pk)
    rounds.end_fight(tioga.gm, fight.pk)
    assert spawning.set_up_encounter(tioga.gm, foe.pk) != fight
