import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.building import defining
from characters.building.actions import kits, steps
from characters.building.drafts import draft_of
from characters.cast.actions import copy_character
from characters.models import Gear, Trait
from characters.snapshots import sheet_of
from rules import creation
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.own_rules.sense import read
from tests.factories import browser_of

ELF = {
    "name": "Elf",
    "price": 1,
    "attributes": {"Agility": 1, "Perception": 1},
    "gifts": ["Eagle Eyes", "Very Long Lifespan"],
    "faults": ["Elven Code of Honor", "Honesty", "Truthfulness"],
}
HALFLING = {
    "name": "Halfling",
    "price": -2,
    "scale": -2,
    "attributes": {"Health": 1},
    "faults": ["Social Stigma"],
}
CERCOP = {
    "name": "Cercop",
    "price": -1,
    "attributes": {"Strength": -1, "Damage Capacity": -1, "Dexterity": 1},
    "skills": {"Acrobatics": 1, "Climbing": 1},
    "gifts": [{"name": "Exceptional Balance", "modifier": 2}],
    "faults": ["Impulsive", {"name": "Bad Reputation", "fixed": True}],
    "gear": [{"name": "Sling stone", "quantity": 12}, "Sling"],
}
RANGER = {
    "name": "Ranger",
    "kind": "template",
    "minimums": {"Dexterity": 1, "Spear or Sword": 1, "Riding": 0},
}
METHODS = [
    ("classic", {"creation": "subjective"}),
    ("classic", {"creation": "objective"}),
    ("five-point", {}),
    ("corebook", {}),
]


def define(table, data, row=None):
    with journal(table.gm, "kit.saved") as entry:
        return defining.define_kit(entry, read(KitDefinition, data), row)


def budget(table, character):
    character.refresh_from_db()
    return creation.budget(draft_of(table.player, character), table.campaign.rules)


def state(character):
    character.refresh_from_db()
    sheet = sheet_of(character)
    return (
        sheet.mass_scale,
        {each.name: each.level for each in sheet.traits},
        [each.name for each in sheet.gear],
    )


@pytest.fixture
def ash(table):
    return steps.start(table.player, name="Ash")


@pytest.mark.parametrize(("preset", "rules"), METHODS)
@pytest.mark.parametrize("race", [ELF, HALFLING, CERCOP], ids=lambda race: race["name"])
def test_a_race_costs_its_price_and_its_parts_nothing(table, preset, rules, race):
    table.use_rules(preset, **rules)
    whole, empty = (steps.start(table.player, name=name) for name in ("Whole", "Empty"))
    kits.take_kit(table.player, whole.pk, (row := define(table, race)).pk)
    kits.take_kit(
        table.player, empty.pk, define(table, {"name": race["name"], "price": race["price"]}, row).pk
    )

    def figures(character):
        found = budget(table, character)
        return found.headline, found.problems, [(line.label, line.figure) for line in found.lines]

    assert state(whole) != state(empty)
    assert figures(whole) == figures(empty) != figures(steps.start(table.player, name="Human"))


def test_an_elf_costs_one_gift(table):
    table.use_rules(creation="objective")
    ash = steps.start(table.player, name="Ash")
    before = budget(table, ash).balance
    kits.take_kit(table.player, ash.pk, define(table, ELF).pk)
    assert budget(table, ash).balance == before - table.campaign.rules.gift_rate
    assert state(ash)[1]["Agility"] == 1


def test_a_gift_buys_off_any_fault_that_is_not_fixed(table, ash):
    table.use_rules(creation="objective")
    kits.take_kit(table.player, ash.pk, define(table, CERCOP).pk)
    before = budget(table, ash).balance
    steps.drop_trait(table.player, ash.pk, Trait.objects.get(name="Impulsive").pk)
    assert (budget(table, ash).balance, budget(table, ash).problems) == (
        before - table.campaign.rules.gift_rate,
        (),
    )
    steps.drop_trait(table.player, ash.pk, Trait.objects.get(name="Bad Reputation").pk)
    assert budget(table, ash).problems == ("Cercop can't buy off Bad Reputation.",)


def test_attributes_are_read_in_the_campaigns_names(table):
    table.use_rules("five-point", gear=[{"name": "Sling", "odf": 0, "ranged": True}])
    ash = steps.start(table.player, name="Ash")
    kits.take_kit(table.player, ash.pk, define(table, CERCOP).pk)
    levels = state(ash)[1]
    assert (levels["Agility"], levels["Health"], "Dexterity" in levels) == (1, -1, False)
    assert set(Gear.objects.values_list("name", "quantity", "ranged")) == {
        ("Sling stone", 12, False),
        ("Sling", 1, True),
    }


@pytest.mark.parametrize("race", [ELF, HALFLING, CERCOP], ids=lambda race: race["name"])
def test_giving_up_a_kit_or_undoing_it_restores_the_sheet(table, ash, race):
    steps.set_trait(table.player, ash.pk, kind="skill", name="Climbing", level=1)
    steps.set_trait(table.player, ash.pk, kind="fault", name="Honesty")
    before, row = state(ash), define(table, race)
    kits.take_kit(table.player, ash.pk, row.pk)
    undo(table.player, table.last_entry().pk)
    assert state(ash) == before
    kits.take_kit(table.player, ash.pk, row.pk)
    define(table, {"name": "Changed since", "scale": 5}, row)
    kits.leave_kit(table.player, ash.pk, name=race["name"])
    assert state(ash) == before


def test_a_second_race_replaces_the_first_and_a_double_tap_takes_one(table, ash):
    elf = define(table, ELF)
    kits.take_kit(table.player, ash.pk, define(table, HALFLING).pk)
    kits.take_kit(table.player, ash.pk, elf.pk)
    with pytest.raises(Refused, match="has Elf already"):
        kits.take_kit(table.player, ash.pk, elf.pk)
    scale, levels, _gear = state(ash)
    assert (scale, levels["Agility"], "Social Stigma" in levels) == (0, 1, False)
    (copy,) = copy_character(table.gm, ash.pk)
    assert [charge.label for charge in draft_of(table.gm, copy).charges] == ["Elf"]


def test_a_template_starts_at_its_minimums_and_then_only_warns(table, ash):
    steps.set_trait(table.player, ash.pk, kind="skill", name="Sword", level=2)
    kits.take_kit(table.player, ash.pk, define(table, RANGER).pk)
    levels = state(ash)[1]
    assert (levels["Agility"], levels["Riding"], "Spear" in levels) == (1, 0, False)
    steps.set_trait(table.player, ash.pk, kind="skill", name="Sword", level=0)
    assert "Ranger asks for Spear or Sword at Good or better." in budget(table, ash).problems


def test_a_kits_power_meets_the_need_of_another(table, ash):
    table.use_rules(required_powers=True)
    steps.set_trait(table.player, ash.pk, kind="power", name="Mind Control")
    assert budget(table, ash).problems == ("Mind Control requires Telepathy.",)
    kits.take_kit(table.player, ash.pk, define(table, {"name": "Grey", "powers": ["Telepathy"]}).pk)
    assert budget(table, ash).problems == ()


def test_an_apprentice_starts_lower(table, ash):
    kits.take_kit(table.player, ash.pk, define(table, RANGER).pk, eased=1)
    assert (state(ash)[1]["Spear"], budget(table, ash).problems) == (0, ())


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ({"name": "elf"}, "name: “elf” is taken"),
        ({"name": "Orc", "gifts": ["Tusks"], "faults": ["tusks"]}, "faults: “tusks” is listed twice"),
        ({"name": "Orc", "skills": {"Axe": 0}}, "skills: Change Axe"),
        ({"name": "Orc", "scale": 500}, "scale: "),
    ],
)
def test_nonsense_is_refused_by_its_field(table, data, complaint):
    define(table, ELF)
    with pytest.raises(Refused, match=complaint):
        define(table, data)


def test_the_step_shows_only_where_a_player_can_see_a_kit(table, ash):
    url = table.url(f"building/{ash.pk}/steps/attributes/")
    define(table, ELF | {"hidden": True})
    assert b"steps/kits/" not in browser_of(table.player).get(url).content
    kits.take_kit(table.player, ash.pk, define(table, CERCOP).pk)
    assert b"steps/kits/" in browser_of(table.player).get(url).content
    page = browser_of(table.player).get(url.replace("attributes", "kits")).content
    assert b"Give up Cercop" in page
    assert b"Elf" not in page
