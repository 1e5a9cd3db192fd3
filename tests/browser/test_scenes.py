"""The GM runs an evening from the table, and never leaves it."""

import re

import pytest
from playwright.sync_api import expect

from campaigns.models import Audience, Role
from settings.lore.actions import write_article
from settings.models import RandomTable
from story.scenes.actions import playing
from tests.browser.pages import button, faults_of, newest, press, submit, visit
from tests.browser.test_taps import COUNT, taps
from tests.factories import seat
from tests.story.scenes.conftest import MYSTERY


@pytest.fixture
def mystery(table):
    table.character(skills={"Tracking": 2, "Lore": -1})
    table.character("Bryn", owner=table.other, skills={"Lore": 1})
    for name, kind, text in (("Widow", "person", "She did it."), ("The letter", "item", "Come at dusk.")):
        write_article(table.gm, name=name, kind=kind, text=text, audience=Audience.GM)
    return write_article(table.gm, name="Drowned", kind="scenario", text=MYSTERY, audience=Audience.GM)


def heading(page):
    return expect(page.locator("#scene-heading"))


def test_the_gm_runs_a_scenario_without_leaving_the_table(table, screen, mystery):
    table.add(RandomTable, name="Rumour", rows="Wolves at the ford")
    gm, phone = screen(table.gm), screen(table.player, table.url("table/"))
    gm.add_init_script(COUNT)
    visit(gm, table.url("table/"))
    beside = gm.get_by_role("complementary", name="Beside the table")
    gm.locator("#table-menu summary").click()
    press(gm, "New scene")
    submit(gm, "Drowned")
    heading(phone).to_have_text("The mill")

    taps(gm)
    gm.locator(".scene-kit").get_by_role("link", name="Widow").click()
    expect(beside).to_contain_text("She did it.")
    assert taps(gm) == 1
    press(beside, "Bring into the scene")
    expect(phone.get_by_role("article", name="Widow")).to_be_visible()
    assert faults_of(gm) == []

    gm.get_by_role("link", name="Tracking or Lore, Good").click()
    submit(gm, "Ask")
    expect(button(phone, "Tracking Great").first).to_be_visible()
    press(phone, "Lore Mediocre")
    expect(gm.locator("[data-log] .roll-card")).to_contain_text("Lore")

    gm.locator("#scenes-menu summary").click()
    gm.get_by_role("link", name="Edit the scenario").click()
    text = beside.get_by_label("Text", exact=True)
    text.fill(text.input_value().replace("The weir", "The sluice"))
    press(beside, "Save")
    expect(beside.get_by_role("heading", name="2. The sluice")).to_be_visible()

    taps(gm)
    press(gm, "Next: 2. The sluice")
    heading(phone).to_have_text("The sluice")
    assert taps(gm) == 1

    gm.locator(".scene-kit").get_by_role("link", name="Improvise").click()
    first = beside.get_by_label("An NPC").input_value()
    beside.get_by_label("An NPC").fill("")
    press(beside, "Another name")
    expect(beside.get_by_label("An NPC")).to_have_value(re.compile(r"\w"))
    beside.get_by_label("An NPC").fill(first)
    press(beside, "Add to the scene")
    expect(newest(phone, first)).to_be_visible()
    expect(beside.get_by_label("An NPC")).not_to_have_value(first)
    press(beside, "Rumour")
    expect(beside).to_contain_text("Wolves at the ford")
    press(beside, "Make it an article")
    expect(beside.get_by_role("heading", name="Rumour")).to_be_visible()

    press(gm, "Search")
    gm.get_by_label("Words to find").fill("dusk")
    gm.get_by_role("dialog").get_by_role("link", name="The letter").click()
    expect(beside).to_contain_text("Come at dusk.")
    gm.get_by_role("article", name="Bryn").get_by_role("link").first.click()
    expect(beside.get_by_role("heading", name="Bryn")).to_be_visible()
    press(beside, "Close this page")

    press(gm, "Everyone's level")
    grid = gm.get_by_role("dialog")
    press(grid, "Tracking")
    expect(grid.get_by_role("row").nth(1)).to_contain_text(re.compile(r"Ash\s+Great"))
    press(grid, "Roll in secret")
    expect(grid.locator(".level-grid .badge")).to_have_count(2)
    assert gm.url.endswith("/table/")


def test_two_gms_run_two_scenes(table, screen, mystery):
    playing.begin_scene(table.gm, mystery.pk)
    people = (table.gm, seat(table.campaign, "Second GM", Role.GM), table.player, table.other)
    gm, second, ash, bryn = (screen(each, table.url("table/")) for each in people)
    gm.locator("#table-menu summary").click()
    press(gm, "Split the party")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Bryn").check()
    dialog.get_by_label("Their scene").select_option(label="2. The weir")
    dialog.get_by_label("Run by").select_option(label="Second GM")
    submit(gm, "Split")
    heading(second).to_have_text("2. The weir")
    heading(bryn).to_have_text("The weir")
    press(bryn.get_by_role("article", name="Bryn"), "Lore Good")
    expect(newest(second, "Lore")).to_be_visible()
    press(ash.get_by_role("article", name="Ash"), "Tracking Great")
    expect(ash.locator("[data-log] .roll-card")).to_have_count(1)
    expect(ash.locator("[data-log] .roll-card")).to_contain_text("Tracking")
    assert "weir" not in ash.content()

    second.locator("#groups-menu summary").click()
    press(second, "Bring everyone to this scene")
    heading(ash).to_have_text("The weir")
    expect(ash.get_by_role("article", name="Bryn")).to_be_visible()
