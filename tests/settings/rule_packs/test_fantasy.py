import pytest
from django.urls import reverse

from characters.building.actions.kits import take_kit
from characters.building.models import Kit
from characters.models import Gear
from characters.sheet import queries as sheets
from characters.snapshots import sheet_of
from rules.creation import picks
from rules.damage.factors import defence, find_weapon, offence, weapons
from rules.sheets import TraitKind
from settings.bestiary.actions.spawning import spawn_into_scene
from tests.factories import Table
from tests.settings.rule_packs.playing import DAY, FAIR, GOOD, GREAT, MEDIOCRE, POOR, TERRIBLE, Game


@pytest.fixture
def table(db):
    """The fantasy rules are written for these attributes, and for a Health that stops no damage."""
    return Table.make("five-point", capacity_defends=False)


def very_hurt(game):
    patient = game.table.character("Birch")
    game.post(f"characters/{patient.pk}/damage", points=5)
    assert game.sheet(patient)["wounds"] == ["Very Hurt"]
    return patient


def equipped(game, *names, character=None):
    character = character or game.ash
    for item in game.table.campaign.rules.gear:
        if item.name in names:
            game.table.add(Gear, character=character, **item.model_dump())
    character.refresh_from_db()
    return sheet_of(character)


def odf(game, sheet, weapon):
    return sum(step.amount for step in offence(sheet, find_weapon(sheet, weapon), game.table.campaign.rules))


def ddf(game, sheet, weapon=None):
    return sum(step.amount for step in defence(sheet, game.table.campaign.rules, weapon=weapon))


def take(game, name):
    take_kit(game.table.player, game.ash.pk, Kit.objects.get(name=name).pk)


def test_healing_hands_heal_a_level_and_tire_but_dowsing_does_not(table):
    game = Game(table, "fantasy", gifts=["Healing Hands", "Dowsing"])
    assert (game.cast("Dowsing", -1)["result"], game.value("Stamina")) == (GOOD, FAIR)
    patient = very_hurt(game)
    game.use("Healing Hands", target=patient.pk)
    assert (game.sheet(patient)["wounds"], game.value("Stamina")) == (["Hurt"], MEDIOCRE)


def test_shapeshifter_and_dowsing_are_three_gifts(table):
    rules = Game(table, "fantasy").table.campaign.rules
    assert sum(picks.find(TraitKind.GIFT, name, rules).weight for name in ("Shapeshifter", "Dowsing")) == 3


def test_hedge_magic_tires_win_or_lose_until_collapse_and_rest_restores(table):
    game = Game(table, "fantasy", gifts=["Hedge Magic"], skills={"Herb Lore": FAIR})
    roll = game.cast("Work hedge magic", 0, traits=["Herb Lore"], difficulty=GOOD)
    assert (roll["outcome"], game.value("Stamina")) == ("It fails.", MEDIOCRE)
    for _use in range(3):
        assert not game.stage("Stamina")
        game.cast("Work hedge magic", 2)
    assert game.stage("Stamina") == "Collapsed"
    game.rest(30)
    assert game.value("Stamina") == POOR


def test_a_scholar_rolls_the_lowest_skill_involved(table):
    skills = {"Conjuration": MEDIOCRE, "Elementalism": FAIR, "Kineticism": GOOD}
    game = Game(table, "fantasy", gifts=["Scholarly Magic"], skills=skills | {"Runes": POOR})
    roll = game.cast("Magical feat", 1, traits=list(skills), difficulty=FAIR)
    assert roll["result"] == FAIR and "works" in roll["outcome"]
    assert game.cast("Targeted Fireball", 1)["result"] == FAIR
    assert "Skinwalker" not in game.moves()


def test_overchannelling_burns_health_and_sleep_restores_mana(table):
    sheet = {"attributes": {"Health": GOOD, "Willpower": FAIR}, "skills": {"Sorcery": FAIR}}
    game = Game(table, "fantasy", gifts=["Scholarly Magic x2"], **sheet)
    game.cast("Overchannel", -1, difficulty=GREAT)
    assert game.value("Stamina") == GOOD - 3
    game.cast("Magical feat", 0, options={"Mana spent": 4})
    assert (game.value("Stamina"), game.value("Mana")) == (TERRIBLE, 6)
    game.rest(6 * 60, "sleep")
    assert game.value("Mana") == 9


def test_a_whole_day_spent_on_nothing_in_particular_holds_a_nights_sleep(table):
    game = Game(table, "fantasy", gifts=["Scholarly Magic x2"], skills={"Sorcery": FAIR})
    game.cast("Magical feat", 0, options={"Mana spent": 6})
    game.wait(DAY - 1)
    assert (game.value("Stamina"), game.value("Mana")) == (MEDIOCRE, 4)
    game.wait(1)
    assert (game.value("Stamina"), game.value("Mana")) == (FAIR, 8)


def test_a_tired_caster_is_shown_with_only_the_drained_trait_lowered(table):
    game = Game(table, "fantasy", gifts=["Hedge Magic"], attributes={"Health": GOOD}, skills={"Herbs": GOOD})
    game.mark(-1, "Stamina")
    shown = sheets.sheet(table.player, game.ash.pk)
    words = {line["name"]: line["word"] for section in shown["sections"] for line in section.traits}
    assert (words["Health"], words["Herbs"], shown["shift_steps"]) == ("Fair", "Good", [])
    assert [shown["hurt"].shift_for(name) for name in ("Health", "Herbs")] == [-1, 0]


def test_a_halfling_brings_no_health_to_a_campaign_without_it(db):
    game = Game(Table.make("classic"), "fantasy")
    take(game, "Halfling")
    attributes = game.sheet()["attributes"]
    assert (attributes["Damage Capacity"], "Health" in attributes) == (GOOD, False)


def test_the_gear_step_says_how_well_each_weapon_would_be_wielded(table, client):
    game = Game(table, "fantasy", skills={"Spear": GOOD})
    url = reverse("building:step", args=[table.campaign.pk, game.ash.pk, "gear"])
    client.force_login(table.gm.user)
    page = client.get(url).text
    assert "Spear: Good" in page
    assert "One-handed Sword: Poor" in page


def test_a_cleric_is_heard_ignored_or_frowned_on(table):
    game = Game(
        table, "fantasy", gifts=["Divine Favor"], skills={"Healing": GOOD, "Bless": GREAT, "Ward": FAIR}
    )
    assert game.moves() == ["Bless", "Healing", "Ward"]
    patient = very_hurt(game)
    game.cast("Healing", 0, target=patient.pk)
    assert game.sheet(patient)["wounds"] == ["Hurt"]
    assert game.cast("Bless", -2, target=patient.pk)["outcome"] == "Nothing happens."
    assert game.effects(patient) == []
    assert game.cast("Ward", -2)["outcome"] == "The deity is angered."
    assert game.cast("Bless", 0, target=patient.pk)["result"] == GOOD
    assert (game.effects(), game.effects(patient)) == ([], ["Blessed"])


def test_weapons_add_strength_but_a_crossbow_does_not(table):
    game = Game(table, "fantasy", attributes={"Strength": GOOD})
    assert odf(game, equipped(game, "Longsword"), "Longsword") == 4
    arms = {"Greatsword": 6, "Knife": 3, "Crossbow": 4}
    strong = equipped(game, *arms, character=table.character("Oak", attributes={"Strength": GREAT}))
    assert {name: odf(game, strong, name) for name in arms} == arms


def test_a_large_mace_halves_plate(table):
    game = Game(table, "fantasy")
    table.use_rules(blunt_halves_armour=True)
    sheet = equipped(game, "Plate", "Large mace")
    assert (ddf(game, sheet), ddf(game, sheet, find_weapon(sheet, "Large mace"))) == (4, 2)


def test_an_average_halfling_is_hale_and_small(table):
    game = Game(table, "fantasy")
    take(game, "Halfling")
    sheet = equipped(game, "Shortsword", "Light leather")
    assert (sheet.find("Health").level, odf(game, sheet, "Shortsword"), ddf(game, sheet)) == (GOOD, 0, -1)


def test_a_cercop_ranger_reads_the_attributes_as_five_points(table):
    game = Game(table, "fantasy")
    take(game, "Cercop")
    assert game.sheet()["attributes"].items() >= {"Strength": -1, "Health": -1, "Agility": 1}.items()
    take(game, "Ranger")
    assert game.sheet()["skills"].items() >= {"Bow": GOOD, "Spear": GOOD, "Riding": FAIR}.items()


def test_a_trolls_club_that_wins_by_two_incapacitates(table):
    game = Game(table, "fantasy")
    points = 2 + odf(game, sheet_of(game.creature("Troll")), "Club") - ddf(game, equipped(game, "Ringmail"))
    game.post(f"characters/{game.ash.pk}/damage", points=points)
    assert (points, game.sheet()["wounds"]) == (8, ["Incapacitated"])


#: Each weapon's ODF, and the DDF.
TOTALS = {
    "Basilisk": ({-10}, -10),
    "Dragon": ({6, 5}, 6),
    "Ghoul": ({2}, 3),
    "Giant worm": ({12}, 12),
    "Goblin": ({1}, 1),
    "Great weasel": ({-3}, -5),
    "Hydra": ({5}, 8),
    "Hyeena": ({2}, 1),
    "Imp": ({-2}, 0),
    "Medusa": ({2}, 0),
    "Rathent": ({0, 2}, 0),
    "Ratling": ({0, 1}, -1),
    "Thug": ({-1}, 1),
    "Troll": ({5, 8}, 8),
    "Wall crawler": ({-6}, -6),
    "Zombie": ({1}, 2),
    "Zuvembie": ({2}, 2),
}


@pytest.mark.parametrize("classic", [False, True])
def test_creatures_come_to_their_printed_totals(table, classic):
    if classic:
        table.use_rules("classic")
    game = Game(table, "fantasy")
    sheets = {name: sheet_of(game.creature(name)) for name in TOTALS}
    assert {
        name: ({odf(game, sheet, each.name) for each in weapons(sheet)}, ddf(game, sheet))
        for name, sheet in sheets.items()
    } == TOTALS


def test_a_magic_sword_in_play_has_only_its_own_move_and_contends_with_its_wielder(table):
    game = Game(table, "fantasy", "miracles", attributes={"Willpower": GOOD})
    (sword,) = spawn_into_scene(table.gm, game.creature("Troll-slaying sword").pk)
    assert sword.is_thing and game.moves(sword) == ["Dominate Wielder"]
    use = {"move": "Dominate Wielder", "total": 2, "target": game.ash.pk, "apply": False}
    roll = game.post(f"characters/{sword.pk}/moves", **use)
    game.resist(game.ash, 0)
    assert game.post(f"rolls/{roll['id']}/apply")["outcome"] == "The wielder does as it wills."
