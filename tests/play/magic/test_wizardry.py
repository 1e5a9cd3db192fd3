import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.building.drafts import drafts_of
from characters.cast.actions import make_character
from characters.models import Pool, Trait
from play.magic import energy
from play.magic.models import Homeworld
from play.magic.wizardry import actions
from play.rolls.models import Roll
from rules import creation
from tests.factories import Table, api_of, browser_of


@pytest.fixture
def table(db):
    return Table.make("science-fantasy")


@pytest.fixture
def ash(table):
    return make_character(table.player, name="Ash")


def set_level(table, name, level):
    with journal(table.gm, "trait.edited") as entry:
        entry.update(Trait.objects.get(name=name), level=level)
        entry.describe(f"{name} changes.")


def points():
    return Pool.objects.values_list("name", "amount", "capacity").get(kind=energy.ENERGY)


def test_a_posted_character_starts_with_full_magic_points(table):
    sent = {"name": "Vex", "attributes": {"Id": "Good", "Wizardry": "Great"}}
    for member in (table.gm, table.player):
        reply = api_of(member).post(f"/api/v1/campaigns/{table.campaign.pk}/characters", sent)
        assert reply.json()["pools"]["Magic Points"] == 43


def test_magic_points_follow_id_and_wizardry_and_their_undo(table, ash):
    set_level(table, "Wizardry", 3)
    assert points() == ("Magic Points", 44, 44)
    undo(table.gm, table.last_entry().pk)
    assert points() == ("Magic Points", 30, 30)
    Pool.objects.filter(kind=energy.ENERGY).update(amount=12)
    set_level(table, "Id", 1)
    assert points() == ("Magic Points", 12, 35)


def test_a_change_of_rules_gives_pools_and_renames_them(db):
    table = Table.make()
    table.character()
    for changes, name in (
        ({"tech_and_wizardry": True}, "Magic Points"),
        ({"magic_word": "mana"}, "Mana Points"),
    ):
        table.use_rules(**changes)
        with journal(table.gm, "rules.changed") as entry:
            energy.follow_rules(entry, table.campaign.rules, table.campaign.rules)
        assert points() == (name, 30, 30)


def test_a_homeworld_from_old_ratings_sets_the_attributes_and_counts_in_the_budget(table, ash):
    def balance():
        return creation.budget(drafts_of(table.player, [ash])[ash.pk], table.campaign.rules).balance

    sent = {
        "name": "Ceres",
        "gravity": "zero",
        "tech": 0,
        "tech_rating": 6,
        "wizardry": 0,
        "wizardry_rating": -5,
    }
    browser_of(table.gm).post(table.url("magic/worlds/"), sent)
    before, ceres = balance(), Homeworld.objects.get(tech=2, wizardry=-2)
    actions.choose_homeworld(table.player, ash.pk, world=ceres)

    assert list(Trait.objects.filter(name__in=["Id", "Wizardry"]).values_list("level", flat=True)) == [-2, -2]
    assert (balance() - before, points()[1]) == (6, 12)


def test_a_device_takes_a_roll_only_above_ones_magical_effect(table, ash):
    table.use_rules(magic_word="mana")
    set_level(table, "Id", 2)
    actions.enchant_device(table.player, ash.pk, device="the sling", tech=-2)
    assert table.log()[0] == "Ash's mana works on the sling with no roll."
    for natural in (1, 2):
        actions.enchant_device(table.player, ash.pk, device="the radio", tech=0, typed=natural)
    assert [roll.success for roll in Roll.objects.all()] == [False, True]
