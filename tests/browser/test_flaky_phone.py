"""A phone on a poor link: each write happens once, and nothing that was typed is lost."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaigns.journal import journal
from play.messages.actions import say
from play.rolls.models import Roll
from tests.browser.conftest import PLAIN_HOST
from tests.browser.pages import button, go, newest, press, visit, wait_until_live
from tests.factories import PASSWORD, browser_of

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_STREAMS = """window.EventSource = class extends EventSource {
  constructor(url) { super(url); window.stream = this; }
}"""


@pytest.fixture
def ash(table):
    return table.character(skills={"Spear": 1})


@pytest.fixture
def phone(table, ash, screen):
    return screen(table.player, table.url("table/"))


def rename(table, character, name):
    with journal(table.gm, "test.renamed") as entry:
        entry.update(character, name=name)


def begin_message(page, text):
    page.get_by_text("Say something").click()
    page.get_by_label("Message").fill(text)


def hold_back(page, pattern):
    """Requests wait in this list until the test lets them go."""
    held = []
    page.route(re.compile(pattern), lambda route: held.append(route))
    return held


def test_a_double_tap_rolls_once(phone):
    button(phone, "Spear Good").dblclick()
    expect(newest(phone, "Spear")).to_be_attached()
    expect(phone.locator(".htmx-request")).to_have_count(0)
    assert Roll.objects.count() == 1


def test_a_double_tap_does_not_press_what_its_first_half_opened(phone):
    press(phone, "Roll for Ash")
    roll = phone.locator("#dialog [type=submit].primary").first
    roll.wait_for()
    roll.evaluate("""(roll) => {
      document.querySelector("h1").dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
      roll.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }));
    }""")
    expect(phone.locator("form.htmx-request")).to_have_count(0)
    assert Roll.objects.count() == 0


def test_impatient_taps_open_a_slow_dialog_once(phone):
    held = hold_back(phone, r"/rolls/panel/[^/]+/$")
    press(phone, "Roll for Ash")
    press(phone, "Roll for Ash")
    held[0].continue_()
    phone.get_by_role("dialog").wait_for()
    expect(phone.locator("button.htmx-request")).to_have_count(0)
    assert len(held) == 1


def test_a_write_whose_answer_was_lost_is_not_done_again(table, phone):
    phone.route("**/say/", lambda route: (route.fetch(), route.abort()), times=1)
    begin_message(phone, "Once only")
    press(phone, "Send")
    expect(phone.get_by_text("did not answer")).to_be_visible()
    press(phone, "Send")
    expect(phone.get_by_label("Message")).to_have_value("")
    assert sum("Once only" in text for text in table.log()) == 1


def test_a_failure_is_told_though_its_dialog_was_closed_meanwhile(table, screen):
    gm = screen(table.gm, table.url("people/"))
    press(gm, "Name, colour and language")
    gm.get_by_role("dialog").wait_for()
    held = hold_back(gm, "/people/campaign/$")
    press(gm, "Save")
    press(gm, "Cancel")
    expect(gm.locator("#dialog > *")).to_have_count(0)
    held[0].fulfill(status=502)
    expect(gm.locator(".toast")).to_contain_text("did not answer")


def test_a_page_outlives_a_restart_of_the_server(table, ash, phone, host):
    begin_message(phone, "Still here")
    host.stop()
    expect(phone.locator("#connection")).to_be_visible()
    press(phone, "Send")
    expect(phone.get_by_text("did not answer")).to_be_visible()
    rename(table, ash, "Alder")
    host.start()
    expect(phone.get_by_role("article", name="Alder")).to_be_visible()
    press(phone, "Send")
    expect(newest(phone, "Still here")).to_be_attached()
    expect(phone.locator("#connection")).to_be_hidden()


def test_a_sleeping_tab_catches_up_when_it_wakes(table, ash, phone):
    phone.evaluate(SET_HIDDEN, True)
    expect(phone.locator("html[data-live]")).to_have_count(0)
    rename(table, ash, "Alder")
    say(table.gm, text="Wake up")
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.get_by_role("article", name="Alder")).to_be_visible()
    expect(phone.locator("[data-log] .entry", has_text="Wake up")).to_have_count(1)


def test_a_stream_that_died_without_a_word_is_replaced_after_the_next_write(table, ash, screen):
    phone = screen(table.player)
    phone.add_init_script(KEEP_STREAMS)
    visit(phone, table.url("table/"))
    phone.evaluate("stream.close()")
    press(phone, "Spear Good")
    expect(newest(phone, "Spear")).to_be_attached()


def test_a_refresh_that_fails_is_tried_again(table, ash, phone):
    phone.route("**/panels/*cast/", lambda route: route.abort(), times=1)
    rename(table, ash, "Alder")
    expect(phone.get_by_role("article", name="Alder")).to_be_visible()


def test_a_refresh_spares_the_caret_an_open_menu_and_an_open_dialog(table, ash, phone, screen):
    table.npc("Wolf", in_scene=False)
    menu, dialog = (screen(table.gm, table.url("table/")) for _ in range(2))
    menu.get_by_text("Bring in").click()
    press(dialog, "New NPC")
    dialog.get_by_label("Name", exact=True).fill("Half a na")
    begin_message(phone, "Who there?")
    for _ in "there?":
        phone.keyboard.press("ArrowLeft")

    rename(table, ash, "Alder")
    for page in (phone, menu, dialog):
        expect(page.locator("article[aria-label=Alder]")).to_be_attached()
    phone.keyboard.type("goes ")
    dialog.keyboard.type("me")
    expect(phone.get_by_label("Message")).to_have_value("Who goes there?")
    expect(dialog.get_by_label("Name", exact=True)).to_have_value("Half a name")
    expect(button(menu, "Wolf")).to_be_visible()


def test_being_signed_out_keeps_unsent_words_until_one_signs_in_again(table, phone):
    begin_message(phone, "Hard-won words")
    phone.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.locator("#connection").get_by_text("signed out")).to_be_visible()
    press(phone, "Send")
    expect(phone.locator("#say").get_by_role("alert")).to_contain_text("signed out")

    with phone.expect_popup() as opened:
        phone.get_by_role("link", name="new tab").click()
    opened.value.get_by_label("Name").fill(table.player.user.username)
    opened.value.get_by_label("Password").fill(PASSWORD)
    go(opened.value, "Sign in", "button")
    press(phone, "Send")
    expect(newest(phone, "Hard-won words")).to_be_attached()


def test_being_signed_out_with_nothing_typed_leads_to_the_door(phone):
    phone.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    phone.evaluate(SET_HIDDEN, False)
    phone.wait_for_url("**/sign-in/**")
    expect(phone.get_by_label("Password")).to_be_visible()


def test_play_needs_no_secure_context(table, ash, screen, host):
    phone, address = screen(None), f"http://{PLAIN_HOST}:{host.port}"
    session = browser_of(table.player).cookies[settings.SESSION_COOKIE_NAME]
    phone.context.add_cookies([{"name": session.key, "value": session.value, "url": address}])
    phone.goto(address + table.url("table/"))
    wait_until_live(phone)
    assert not phone.evaluate("isSecureContext")
    press(phone, "Spear Good")
    expect(newest(phone, "Spear")).to_be_attached()


def test_the_app_can_be_kept_on_a_home_screen(screen):
    phone = screen(None, "/sign-in/")
    assert phone.context.new_cdp_session(phone).send("Page.getAppManifest")["errors"] == []
    manifest = phone.request.get(phone.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["name"], manifest["start_url"], manifest["display"]) == ("Penuche", "/", "standalone")

    measure = """async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }"""
    icons = {(phone.evaluate(measure, icon["src"]), icon["sizes"]) for icon in manifest["icons"]}
    assert icons == {("192x192", "192x192"), ("512x512", "512x512")}
    assert phone.evaluate(measure, phone.locator("[rel=apple-touch-icon]").get_attribute("href")) == "180x180"
