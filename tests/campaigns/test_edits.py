"""A stale form saves only what its user changed."""

import pytest
from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from campaigns.house_rules.actions import change_rules
from campaigns.web.edits import Clash, drawn_values
from campaigns.web.replies import cleaned
from characters.models import Trait
from characters.traits.actions import edit_trait
from play.rolls.actions import rolling, spending
from play.rolls.attempts import Attempt
from tests.factories import browser_of
from tests.pressing import Page


class CloakForm(forms.Form):
    name = forms.CharField()
    story = forms.CharField(widget=forms.Textarea, required=False)
    warmth = forms.IntegerField(required=False)
    worn = forms.BooleanField(required=False)
    colour = forms.ChoiceField(choices=[("red", "Red"), ("grey", "Grey"), ("blue", "Blue")])
    marks = forms.MultipleChoiceField(choices=[(each, each) for each in "abc"], required=False)


DRAWN = {"name": "Cloak", "story": "Old.\nTorn.", "warmth": 1, "worn": True, "colour": "red", "marks": ["a"]}
THEIRS = {"name": "Cape", "story": "New.", "warmth": None, "worn": False, "colour": "grey", "marks": []}


def save(stored, **typed):
    shown = DRAWN | {"story": "Old.\r\nTorn.", "worn": "on"} | typed
    sent = {name: value for name, value in shown.items() if value is not None}
    data = QueryDict(urlencode(sent | drawn_values(CloakForm(initial=DRAWN)), doseq=True))
    return cleaned(CloakForm(data, initial=DRAWN | stored))


@pytest.mark.parametrize("name", THEIRS)
def test_a_field_that_was_left_alone_keeps_anothers_change(name):
    assert save({name: THEIRS[name]})[name] == THEIRS[name]


def test_two_changes_to_different_fields_are_both_kept():
    saved = save({"colour": "grey"}, name="Mantle", worn=None)
    assert (saved["colour"], saved["name"], saved["worn"]) == ("grey", "Mantle", False)


def test_ticks_are_merged_one_by_one():
    assert save({"marks": ["a", "b"]}, marks=["c"])["marks"] == ["b", "c"]


def test_two_changes_to_one_field_clash_until_the_second_insists():
    with pytest.raises(Clash, match=r"Colour: .* changed this to “Grey”"):
        save({"colour": "grey"}, colour="blue")
    assert save({"colour": "grey"}, colour="blue", insist="colour")["colour"] == "blue"


def test_the_same_change_twice_is_no_clash():
    assert save({"warmth": 2}, warmth="02")["warmth"] == 2


def test_a_stored_choice_that_is_not_offered_stays_out_of_the_page():
    assert "invisible" not in str(CloakForm(initial=DRAWN | {"colour": "invisible"}))


@pytest.mark.parametrize("garbage", ["", "7", "{", "[[", '[{"a": 1}]'])
def test_a_garbled_version_is_no_error(garbage):
    data = QueryDict(urlencode({"name": "Cloak", "colour": "red", "marks": "a", "initial-marks": garbage}))
    assert cleaned(CloakForm(data, initial=DRAWN))["marks"] == ["a"]


def test_renaming_a_trait_in_the_builder_leaves_the_gms_new_level(table):
    ash = table.character(skills={"Spear": 0})
    spear = Trait.objects.get(name="Spear")
    dialog = Page(table.player, reverse("building:revise", args=[table.campaign.pk, ash.pk, spear.pk]))
    edit_trait(table.gm, spear.pk, level=2)
    assert dialog.press("Save", name="Harpoon").status_code == 204
    spear.refresh_from_db()
    assert (spear.name, spear.level) == ("Harpoon", 2)


def test_a_level_chosen_in_a_stale_builder_clashes_with_the_gms(table):
    ash = table.character(skills={"Spear": 2})
    path = reverse("building:set_trait", args=[table.campaign.pk, ash.pk])
    chosen = {"kind": "skill", "name": "Spear", "level": 1}
    browser = browser_of(table.player, htmx=True)
    assert browser.post(path, chosen | {"initial-level": 0})["X-Clash"] == "level"
    assert browser.post(path, chosen | {"initial-level": 2}).status_code == 204


def test_correcting_the_difficulty_leaves_a_point_spent_meanwhile(table):
    ash = table.character(skills={"Spear": 0})
    spending.award_points(table.gm, [ash.pk], amount=1)
    roll = rolling.roll(table.player, Attempt(ash, "Spear", difficulty=0))
    dialog = Page(table.gm, reverse("rolls:correct", args=[table.campaign.pk, roll.pk]))
    raised = spending.shift_roll(table.player, roll.pk, payer_id=ash.pk, up=True).result
    assert dialog.press("Correct", difficulty=2).status_code == 204
    roll.refresh_from_db()
    assert (roll.result, roll.difficulty) == (raised, 2)


@pytest.fixture
def tabs(table):
    change_rules(table.gm, gear=[{"name": "Axe", "odf": 2}, {"name": "Hides", "ddf": 1}])
    return [Page(table.gm, reverse("house_rules:option", args=[table.campaign.pk, "gear"])) for _ in "12"]


def gear(table):
    table.campaign.refresh_from_db()
    return [(item.name, item.odf) for item in table.campaign.rules.gear]


def with_row(tab, name):
    blank = {key: value for key, value in tab.buttons[0].form["values"].items() if "__prefix__" in key}
    row = {key.replace("__prefix__", "2"): value for key, value in blank.items()}
    return row | {"form-TOTAL_FORMS": 3, "form-2-name": name, "form-2-odf": 1}


def test_two_tabs_each_add_to_the_gear_list(table, tabs):
    for tab, name in zip(tabs, ["Sling", "Club"], strict=True):
        assert tab.press("Save", **with_row(tab, name)).status_code == 204
    assert [name for name, _odf in gear(table)] == ["Axe", "Hides", "Sling", "Club"]


def test_a_removed_row_stays_removed_while_another_is_edited(table, tabs):
    tabs[0].press("Save", **{"form-0-DELETE": "on"})
    tabs[1].press("Save", **{"form-1-odf": 1})
    assert gear(table) == [("Hides", 1)]


def test_two_changes_to_one_cell_clash(table, tabs):
    tabs[0].press("Save", **{"form-0-odf": 3})
    refused = tabs[1].press("Save", **{"form-0-odf": 4})
    assert (refused.status_code, refused["X-Clash"]) == (422, "rows")
    assert refused.text.startswith("Axe, ")
    assert gear(table)[0] == ("Axe", 3)
    tabs[1].press("Save", **{"form-0-odf": 4}, insist="rows")
    assert gear(table)[0] == ("Axe", 4)


def test_a_ready_made_ladder_is_saved_as_it_was_shown(table):
    path = reverse("house_rules:option", args=[table.campaign.pk, "ladder"])
    before = table.campaign.rules.ladder.words
    assert Page(table.gm, f"{path}?start=numbers").press("Save").status_code == 204
    table.campaign.refresh_from_db()
    assert table.campaign.rules.ladder.words != before
