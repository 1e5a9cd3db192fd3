"""What players ask for reaches the GM's tray, and is answered there."""

import re

import pytest
from django.urls import reverse

from characters.building.actions import approval, asking, steps
from characters.snapshots import sheet_of
from play.experience import actions as experience
from tests.campaigns.tray.test_tray import own
from tests.factories import browser_of


def answer(table, label):
    gm = browser_of(table.gm, htmx=True)
    tray = gm.get(reverse("tray:show", args=[table.campaign.pk])).text
    [address] = re.findall(rf'hx-post="([^"]+)"[^>]*>{label}<', tray)
    assert gm.post(address).status_code < 400
    assert own(table.gm) == []


def test_a_finished_character_waits_on_the_gm_alone(table):
    ash = steps.start(table.player, name="Ash")
    assert own(table.gm) == []
    approval.submit(table.player, ash.pk)
    assert own(table.gm) == [("character", "Ash is a new character, and waits for your approval.")]
    assert own(table.player) == own(table.other) == []
    approval.approve(table.gm, ash.pk)
    assert own(table.gm) == []


@pytest.mark.parametrize(("label", "level"), [("Grant", 2), ("Decline", 1)])
def test_a_change_to_a_sheet_is_answered_from_the_tray(table, label, level):
    table.use_rules(creation="objective", approved_sheets="approval")
    ash = table.character(skills={"Spear": 1})
    approval.approve(table.gm, ash.pk)
    asking.ask(table.player, ash.pk, kind="skill", name="Spear", level=2)
    assert [kind for kind, _text in own(table.gm)] == ["request"]
    assert own(table.player) == []
    answer(table, label)
    assert sheet_of(ash).level("Spear") == level


@pytest.mark.parametrize(("label", "level"), [("Grant", 2), ("Decline", 1)])
def test_an_advance_is_answered_from_the_tray(table, label, level):
    table.use_rules(advancement="experience")
    ash = table.character(skills={"Spear": 1})
    experience.award(table.gm, {ash.pk: 10}, reason="The ford")
    experience.advance(table.player, ash.pk, kind="skill", name="Spear", level=2)
    [(kind, text)] = own(table.gm)
    assert (kind, text[-8:]) == ("advance", "at 4 EP.")
    answer(table, label)
    assert sheet_of(ash).level("Spear") == level
