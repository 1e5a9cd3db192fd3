import gzip

import pytest
from playwright.sync_api import expect

from campaigns.models import Audience
from characters.models import Character, Effect, Gear, Note, Pool, Trait
from tests.browser.pages import faults_of, visit, wait_until_live

FIRST_LOAD_BYTES = 120_000
SMALL_TARGETS = """() => [...document.querySelectorAll("main :is(button, summary, select, a.button, a.chip)")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def ash(table):
    ash = table.character(
        concept="A boastful young hunter",
        attributes={"Strength": 2, "Agility": -1},
        skills={"Spear": 1, "Tracking": 2},
        gear=[{"name": "Spear", "odf": 3}],
    )
    table.add(Trait, character=ash, kind="aspect", name="Stubborn", level=1)
    table.add(Trait, character=ash, kind="fault", name="Cursed", audience=Audience.GM)
    table.add(Pool, character=ash, name="Arrows", amount=3, capacity=12)
    table.add(Effect, character=ash, name="Chilled", modifier=-1)
    table.add(Note, character=ash, title="Past", text="Born in winter.")
    return ash


def sheet(table, character, mode=""):
    return table.url(f"characters/{character.pk}/{mode}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_player_writes_a_character_on_a_phone_and_rolls_with_one_tap(table, screen):
    page = screen(table.player, table.url("characters/cast/"))
    button(page, "New character").click()
    page.get_by_label("Name").fill("Birch")
    button(page, "Make the character").click()
    page.wait_for_url("**/edit/")
    wait_until_live(page)
    page.get_by_label("Level of Strength").select_option(label="Great")
    page.get_by_label("Add a skill", exact=True).fill("Flint knapping")
    page.get_by_label("Add a skill: level").select_option(label="Good")
    button(page, "Add to Skills").click()
    expect(page.get_by_label("Level of Flint knapping")).to_have_value("1")
    expect(page.get_by_label("Add a skill", exact=True)).to_have_value("")
    button(page, "Add gear").click()
    page.locator("#dialog").get_by_label("Name").fill("Hand axe")
    page.locator("#dialog").get_by_label("Offence").fill("2")
    button(page, "Add").click()
    expect(page.locator("#gear")).to_contain_text("Offence +2")
    page.get_by_role("link", name="Done").click()
    expect(button(page, "Roll Strength Great")).to_be_visible()
    wait_until_live(page)
    button(page, "Roll Flint knapping Good").click()
    expect(page.locator(".roll-dock").get_by_text("Flint knapping").first).to_be_in_viewport()


def test_typing_survives_anothers_rolls_and_edits(table, ash, screen):
    player, gm = screen(table.player, sheet(table, ash, "edit/")), screen(table.gm, sheet(table, ash))
    player.get_by_label("Add a skill", exact=True).fill("Half a wo")
    player.get_by_label("Concept").fill("A humbled")
    button(gm, "Roll Tracking Good normally Great").click()
    button(gm, "Reveal Cursed").click()
    visit(gm, sheet(table, ash, "edit/"))
    gm.get_by_label("Level of Spear").select_option(label="Superb")
    expect(player.get_by_label("Level of Spear")).to_have_value("3")
    expect(player.get_by_label("Name of Cursed")).to_be_visible()
    player.keyboard.type(" hunter")
    player.keyboard.press("Tab")
    expect(gm.get_by_label("Concept")).to_have_value("A humbled hunter")
    expect(player.get_by_label("Add a skill", exact=True)).to_have_value("Half a wo")


def test_two_people_writing_in_one_note_both_keep_their_words(table, ash, screen):
    player, gm = screen(table.player, sheet(table, ash)), screen(table.gm, sheet(table, ash))
    player.get_by_role("textbox", name="Past").fill("Born in spring.")
    gm.get_by_role("textbox", name="Past").fill("Found in a blizzard.")
    button(gm, "Arrows: one more").click()
    expect(player.locator("#pools")).to_contain_text("4/12")
    expect(player.get_by_role("textbox", name="Past")).to_have_value("Born in spring.")
    button(player, "Save").click()
    both = "Found in a blizzard.\n\n— First Player wrote this at the same time: —\n\nBorn in spring."
    for page in (player, gm):
        expect(page.get_by_role("textbox", name="Past")).to_have_value(both)


def test_the_gm_makes_copies_and_reveals_an_npc_while_a_player_watches(table, screen):
    player, gm = (screen(each, table.url("characters/cast/")) for each in (table.player, table.gm))
    button(gm, "New NPC").click()
    gm.get_by_label("Name").fill("Thug")
    gm.get_by_label("Level").select_option(label="Good")
    gm.get_by_label("Hidden from the players").check()
    button(gm, "Add to the scene").click()
    gm.get_by_role("link", name="Thug").click()
    expect(button(gm, "Roll Agility Good")).to_be_visible()
    wait_until_live(gm)
    button(gm, "Roll Agility Good").click()
    expect(gm.locator(".roll-dock")).to_contain_text("Agility")
    gm.locator("#sheet-menu summary").click()
    button(gm, "Make copies").click()
    gm.get_by_label("How many").fill("2")
    button(gm, "Copy").click()
    expect(gm.locator("#toasts")).to_contain_text("Thug 2, Thug 3")
    gm.locator("#sheet-menu summary").click()
    button(gm, "Reveal to the table").click()
    expect(player.locator(".cast-card h3")).to_have_text(["Thug"])


def test_boxes_gear_and_dialogs_save_what_was_touched(table, ash, screen):
    page = screen(table.player, sheet(table, ash))
    button(page, "Stubborn, box 2").click()
    expect(button(page, "Stubborn, box 1")).to_have_attribute("aria-pressed", "true")
    button(page, "Refresh").click()
    expect(button(page, "Stubborn, box 1")).to_have_attribute("aria-pressed", "false")
    button(page, "Edit Spear").click()
    page.get_by_label("Quantity").fill("3")
    Gear.objects.update(odf=4)
    page.locator("#dialog").get_by_role("button", name="Save").click()
    expect(page.locator("#gear li")).to_contain_text("× 3")
    expect(page.locator("#gear li")).to_contain_text("Offence +4")
    page.get_by_label("Spear: In use").uncheck()
    page.get_by_text("History").click()
    expect(page.locator("#history")).to_contain_text("Ash puts away Spear.")


@pytest.mark.parametrize(("role", "theme"), [("player", "dark"), ("gm", "light")])
def test_every_screen_is_accessible_and_fits_a_phone(table, ash, screen, role, theme):
    Character.objects.update(name="Ash" * 30)
    page = screen(getattr(table, role), width=360, color_scheme=theme)
    for path in (table.url("characters/cast/"), sheet(table, ash), sheet(table, ash, "edit/")):
        visit(page, path)
        assert (faults_of(page), page.evaluate(SMALL_TARGETS)) == ([], [])


def test_the_theme_follows_the_system_until_it_is_chosen(table, screen):
    page = screen(table.player, table.url("characters/cast/"), color_scheme="dark")
    page.locator("#account-menu summary").click()
    button(page, "Light theme").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_long_sheets_first_load_is_light(table, screen):
    hunter = table.character(skills={f"Skill {number}": number % 4 for number in range(60)})
    page, replies = screen(table.player), []
    page.on("requestfinished", lambda request: replies.append(request.response()))
    visit(page, sheet(table, hunter))
    page.evaluate("() => document.fonts.ready")
    assert len(replies) > 5
    assert sum(len(gzip.compress(reply.body())) for reply in replies) < FIRST_LOAD_BYTES
