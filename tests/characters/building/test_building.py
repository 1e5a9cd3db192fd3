import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.house_rules import actions as house_rules
from campaigns.house_rules import effects
from campaigns.models import Audience
from campaigns.registry import Hook
from characters.building import drafts
from characters.building.actions import approval, steps
from characters.building.models import Build, BuildStatus
from characters.models import Gear, Pool, Trait
from characters.snapshots import sheet_of
from rules.creation.draft import Charge, GroupPoints
from rules.errors import Refused
from rules.presets import PRESETS, preset
from tests.factories import api_of, browser_of


@pytest.fixture
def ash(table):
    table.use_rules(creation="objective", free_attribute_levels=2, free_skill_levels=10, free_gifts=1)
    return steps.start(table.player, name="Ash")


def balance(member, character):
    return api_of(member).get(f"/api/v1/characters/{character.pk}").json()["budget"]["balance"]


def test_the_json_gives_the_balance_in_skill_levels(table, ash):
    posted = {
        "name": "Birch",
        "attributes": {"Brawn": 2, "Wits": -1},
        "skills": {"Spear": 1, "Runes": 0},
        "skill_difficulty": {"Runes": "very_hard"},
        "gifts": ["Keen ears"],
        "faults": ["Boastful"],
        "powers": ["Flight"],
    }
    reply = api_of(table.player).post(f"/api/v1/campaigns/{table.campaign.pk}/characters", posted)
    assert reply.json()["budget"]["balance"] == (6 + 10 + 6) - 3 - 7 - 6 + 6 - 12


def test_a_method_without_a_balance_has_no_budget_in_the_json(table, ash):
    table.use_rules(creation="subjective")
    assert "budget" not in api_of(table.player).get(f"/api/v1/characters/{ash.pk}").json()


def test_a_hidden_trait_counts_only_in_the_gms_budget(table, ash):
    table.add(Trait, character=ash, kind="power", name="Flight", audience=Audience.GM)
    assert (balance(table.player, ash), balance(table.gm, ash)) == (22, 10)


def test_another_app_can_charge_the_budget(table, ash, monkeypatch):
    monkeypatch.setattr(drafts, "on_budget_counted", Hook())
    drafts.on_budget_counted.add(lambda member, characters: {ash.pk: [Charge("Homeworld", gifts=2)]})
    assert balance(table.player, ash) == 10


def test_a_pick_brings_its_modifier_and_difficulty_from_the_catalogue(table, ash):
    player = browser_of(table.player, htmx=True)
    for kind, name in (("fault", "near-sighted"), ("skill", "Surgery")):
        player.post(table.url(f"building/{ash.pk}/traits/"), {"kind": kind, "name": name})
    fault, skill = sheet_of(ash).find("Near-sighted"), sheet_of(ash).find("Surgery")
    assert (fault.modifier, fault.applies_to, fault.level) == (-1, "sight rolls", None)
    assert (skill.level, skill.difficulty) == (0, "very_hard")


def test_picking_a_trait_twice_leaves_its_level_alone(table, ash):
    steps.set_trait(table.player, ash.pk, kind="skill", name="Bow", level=2)
    browser_of(table.player).post(table.url(f"building/{ash.pk}/traits/"), {"kind": "skill", "name": "bow"})
    assert [trait.level for trait in sheet_of(ash).of_kind("skill")] == [2]


def test_a_blank_in_a_name_must_be_filled(table, ash):
    values = {"name": "Vow of …", "modifier": 0, "weight": "1"}
    reply = browser_of(table.player, htmx=True).post(table.url(f"building/{ash.pk}/invent/fault/"), values)
    assert "Fill in the blank" in reply.text


def test_over_budget_is_a_warning_that_the_gm_can_accept(table, ash):
    for power in ("Flight", "Gills"):
        steps.set_trait(table.player, ash.pk, kind="power", name=power)
    approval.submit(table.player, ash.pk)
    assert "Waiting for your approval" in browser_of(table.gm).get(table.url()).text
    with pytest.raises(Refused, match="Over budget by 2"):
        approval.approve(table.gm, ash.pk)
    approval.approve(table.gm, ash.pk, despite_warnings=True)
    assert Build.objects.get().stage == BuildStatus.APPROVED


def test_a_sheet_sent_back_shows_the_gms_remark(table, ash):
    approval.submit(table.player, ash.pk)
    approval.send_back(table.gm, ash.pk, remark="Fewer swords")
    assert "Fewer swords" in browser_of(table.player).get(table.url(f"building/{ash.pk}/")).text


def test_fudge_points_traded_leave_the_pool(table, ash):
    table.use_rules(fudge_points=True, fudge_point_gifts=1, starting_points=3)
    birch = steps.start(table.player, name="Birch")
    for traded in (2, 1):
        steps.trade_points(table.player, birch.pk, traded=traded)
    assert (Pool.objects.get(character=birch).amount, balance(table.player, birch)) == (2, 28)


def test_listed_gear_keeps_its_factors(table, ash):
    table.use_rules(gear=[{"name": "Spear", "odf": 3, "pierces_scale": "halve"}])
    steps.take_gear(table.player, ash.pk, name="Spear")
    assert Gear.objects.values_list("odf", "pierces_scale").get() == (3, "halve")


@pytest.mark.parametrize("choice", [GroupPoints("Cookery", 1), GroupPoints("Combat", 9)])
def test_points_that_the_rules_lack_are_refused(table, ash, choice):
    table.use_rules("five-point")
    with pytest.raises(Refused):
        steps.put_points(table.player, ash.pk, choice)


@pytest.mark.parametrize("name", PRESETS)
def test_every_step_still_opens_after_a_change_of_preset(table, ash, name):
    steps.set_trait(table.player, ash.pk, kind="skill", name="Bow", level=40)
    house_rules.choose_preset(table.gm, name)
    player = browser_of(table.player)
    for step in ("attributes", "groups", "skills", "gifts", "gear", "review"):
        assert player.get(table.url(f"building/{ash.pk}/steps/{step}/")).status_code == 200


def test_a_new_preset_is_foretold_adds_attributes_and_loses_nothing(table, ash):
    steps.set_trait(table.player, ash.pk, kind="skill", name="Bow", level=1)
    before = sheet_of(ash).traits
    told = " ".join(effects.effect_of(table.gm, preset("corebook")).consequences)
    assert "Good Bow will read High" in told
    assert "gain these attributes: Fighter, Mage, Thief, Initiative" in told
    house_rules.choose_preset(table.gm, "corebook")
    assert set(before) < set(sheet_of(ash).traits)
    assert sheet_of(ash).level("Initiative") == 6
    undo(table.gm, table.last_entry().pk)
    assert sheet_of(ash).traits == before


def test_the_sheet_flags_a_required_power_until_it_is_there(table, ash):
    table.use_rules(required_powers=True)
    player, sheet = browser_of(table.player), table.url(f"characters/{ash.pk}/")
    wings = {"name": "Wings", "modifier": 0, "weight": "1", "requires": "Hollow Bones"}
    player.post(table.url(f"building/{ash.pk}/invent/power/"), wings)
    assert "Wings requires Hollow Bones." in player.get(sheet).text
    steps.set_trait(table.player, ash.pk, kind="power", name="hollow bones")
    assert "Wings requires" not in player.get(sheet).text


def test_passions_are_a_step_only_under_margin_conflicts(table, ash):
    browser = browser_of(table.player, htmx=True)
    page = reverse("building:step", args=[table.campaign.pk, ash.pk, "passions"])
    invent = reverse("building:invent", args=[table.campaign.pk, ash.pk, "passion"])
    assert "Passions" not in browser.get(page).text
    assert browser.post(invent, {"name": "Home", "level": 2}).status_code == 404
    table.use_rules("margin")
    assert browser.post(invent, {"name": "Home", "level": 2}).status_code == 204
    assert Trait.objects.get(character=ash, kind="passion").level == 2
    assert all(words in browser.get(page).text for words in ("Add a passion", "Home", "Aptitudes"))
