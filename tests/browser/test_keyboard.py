"""Playing with no pointer at all. A control is reached only by Tab, and focus is never dropped."""

import re

from playwright.sync_api import expect

from campaigns.journal import journal
from play.rolls.actions import asking
from play.rolls.attempts import Attempt
from tests.browser.conftest import LAPTOP
from tests.browser.pages import button, newest, wait_until_live
from tests.play.fights.arena import armed

MOST_TABS = 120
#: Where the control lies from the focus: 0 if it has it, then -1 for before and 1 for after.
BEARING = """(control) => control === document.activeElement ? 0
  : document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1"""


def reach(control):
    expect(control).to_be_visible()
    for _ in range(MOST_TABS):
        if not (bearing := control.evaluate(BEARING)):
            return
        control.page.keyboard.press("Tab" if bearing > 0 else "Shift+Tab")
    raise AssertionError(f"Tab never reaches {control}")


def key(control, name="Enter"):
    reach(control.first)
    control.page.keyboard.press(name)


def write(field, text):
    key(field, "ControlOrMeta+a")
    field.page.keyboard.type(text)


def follow(control):
    with control.page.expect_navigation():
        key(control)
    wait_until_live(control.page)


def send_dialog(page):
    key(page.locator("#dialog [type=submit].primary"))
    expect(page.get_by_role("dialog")).to_be_hidden()


def shows(place, text):
    """The page has caught up, and the focus is still on something visible."""
    expect(place).to_contain_text(text)
    expect(place.page.locator("body :focus:visible")).to_have_count(1)


def test_a_whole_session_is_played_by_keyboard(table, screen, dice):
    armed(table, "Ash", 2, odf=9)
    armed(table, "Thug", npc=True)
    gm, player = screen(table.gm, table.url("table/")), screen(table.player, table.url(), width=LAPTOP)
    card = gm.get_by_role("article", name="Ash")
    dice(*[0] * 60)

    key(button(gm, "Start a session"))
    shows(gm.locator(".table-head"), "Wrap up")
    follow(player.get_by_role("link", name="Go to the table"))
    key(button(player, "Spear Great"))
    shows(newest(player, "Spear"), "Great")
    key(player.get_by_text("Say something"))
    write(player.get_by_label("Message"), "Who goes there?\n")
    shows(newest(player, "Who goes"), "there?")

    key(button(gm, "Ask for a roll"))
    write(gm.get_by_label("Skill or attribute"), "Tracking")
    send_dialog(gm)
    expect(button(gm, "Ask for a roll")).to_be_focused()
    key(button(player.get_by_role("region", name="Rolls owed"), "Roll"))
    shows(newest(player, "Ash Tracking"), "Poor")

    key(button(gm, "Damage to Ash"))
    write(gm.get_by_role("spinbutton"), "3")
    send_dialog(gm)
    shows(card, re.compile(r"\bHurt"))
    key(button(gm.locator('.entry[data-kind^="wound"]'), "Undo"))
    shows(card, "Unhurt")

    key(button(gm, "New fight"))
    key(gm.get_by_role("checkbox", name="Thug"), "Space")
    follow(gm.locator("#dialog [type=submit].primary"))
    key(button(gm, re.compile("^Start")))
    key(button(player, re.compile("Attack Thug")))
    shows(player.locator(".strike"), "Ash hits Thug")
    key(button(gm, "Accept and go on"))
    shows(gm.locator(".fight-now"), "Left standing: Party.")
    key(button(gm.locator(".fight-now"), "End the fight"))
    expect(gm.locator(".fight-now.over")).to_be_visible()

    follow(gm.get_by_role("link", name="Table", exact=True))
    follow(gm.get_by_role("link", name="Wrap up"))
    key(button(gm, re.compile("^End the session")))
    write(gm.get_by_role("textbox", name="Recap"), "We held the ford.")
    follow(button(gm, "Publish the recap"))
    follow(player.get_by_role("link", name="Home"))
    expect(player.get_by_text("We held the ford.")).to_be_visible()


def test_focus_stays_on_a_control_while_its_card_is_redrawn(table, screen):
    table.character("Birch", skills={"Spear": 1})
    gm = screen(table.gm, table.url("table/"))
    reach(button(gm, "Roll for Birch"))
    ash = table.character("Ash")
    with journal(table.gm, "test.renamed") as entry:
        entry.update(ash, name="Alder")
    expect(gm.get_by_role("article", name="Alder")).to_be_visible()
    expect(button(gm, "Roll for Birch")).to_be_focused()


def test_a_dialog_opened_from_a_menu_gives_the_focus_back_to_the_menu(table, screen):
    gm = screen(table.gm, table.url("people/"))
    menu = gm.get_by_text("Manage First Player").locator("..")
    key(menu)
    key(button(gm, "Remove"))
    gm.get_by_role("dialog").wait_for()
    gm.keyboard.press("Escape")
    expect(menu).to_be_focused()


def test_focus_stays_nearby_when_a_dialogs_opener_has_gone(table, screen):
    ash = table.character(skills={"Spear": 1})
    asking.ask_for_rolls(table.gm, [ash.pk], Attempt(trait="Spear"))
    page = screen(table.player, table.url("table/"), width=LAPTOP)
    key(button(page, "Odds and options"))
    send_dialog(page)
    expect(page.get_by_role("region", name="Rolls owed")).to_be_hidden()
    expect(page.locator("main :focus:visible")).to_have_count(1)
