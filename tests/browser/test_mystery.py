"""An evening without a fight: a GM, two phones and a TV play a mystery that was written as plain prose."""

import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from campaigns import pictures
from campaigns.models import Audience
from play.sessions.actions import end_session, start_session
from settings.lore.actions import add_picture, write_article
from story.scenes.actions.playing import begin_scene
from tests.browser.pages import faults_of, press, submit, visit, wait_until_live
from tests.browser.test_taps import counted, taps  # noqa: F401

MYSTERY = """The miller was drowned by his partner, Corvin.

## 1. The mill

![](picture:1)

> The wheel has stopped, and nobody answers the door.

[[Widow Marsh]] comes round from the yard. The mud has a tale to tell: **Tracking, Good**.

- [ ] The door was barred from inside

## 2. The counting house (a trap)

Whoever searches the desk finds [[The letter]].

- [ ] [[Widow Marsh]] was paid to keep quiet
- [ ] The ledger has a page cut out

## 3. The weir

> A lantern swings over the water.
"""
GMS_WORDS = ["Corvin", "a trap", "page cut out", "She saw it all", "forged"]
PASTE = """(data) => {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def painting():
    file = BytesIO()
    Image.effect_mandelbrot((960, 600), (-2, -1, 1, 1), 30).save(file, "PNG")
    file.seek(0)
    return file


@pytest.fixture
def mystery(table):
    def hidden(name, kind, text):
        return write_article(table.gm, name=name, kind=kind, text=text, audience=Audience.GM)

    table.character("Ash", skills={"Tracking": 1})
    table.character("Birch", owner=table.other)
    hidden("Widow Marsh", "person", "She saw it all.")
    hidden("The letter", "item", "Meet me at the weir, at midnight.\n\n:::secret\nIt is forged.\n:::")
    scenario = hidden("The Drowned Miller", "scenario", MYSTERY)
    add_picture(table.gm, scenario.pk, pictures.encode(painting()), caption="The millpond", secret=False)
    return scenario


def open_the_stage(gm, screen):
    gm.locator("#table-menu summary").click()
    press(gm, "The stage on a TV")
    press(gm, "Make a link")
    tv = screen(None, width=1920)
    tv.set_viewport_size({"width": 1920, "height": 1080})
    visit(tv, re.search("/stage/.*", gm.get_by_role("dialog").get_by_label("Link").last.input_value())[0])
    submit(gm, "Close")
    return tv


def test_a_mystery_in_three_scenes(table, mystery, counted, screen, dice):  # noqa: F811
    session = start_session(table.gm)
    begin_scene(table.gm, mystery.pk)
    gm = counted(table.gm, table.url("table/"))
    ash, birch = screen(table.player, table.url("table/")), screen(table.other, table.url())
    tv = open_the_stage(gm, screen)
    expect(tv.get_by_role("heading", level=1)).to_have_text("The mill")
    taps(gm)

    press(gm, "Show The millpond")
    assert taps(gm) == 1
    for page in (ash, birch, tv):
        expect(page.get_by_role("img", name="The millpond")).to_have_js_property("naturalWidth", 960)
    press(ash, "Zoom in")
    assert ash.get_by_role("img", name="The millpond").bounding_box()["width"] == 540
    assert faults_of(ash) == []
    press(gm, "Clear screens")
    assert taps(gm) == 1
    for phone in (ash, birch):
        expect(phone.get_by_role("dialog")).to_be_hidden()
    expect(tv.get_by_role("region", name="Being shown")).to_be_hidden()
    expect(tv.locator("#backdrop")).to_be_visible()

    press(gm, "Met Widow Marsh")
    dice(1, 1, 0, -1)
    press(ash, re.compile("Tracking Good"))
    expect(tv.locator(".newest")).to_contain_text("Great")
    taps(gm)
    press(gm, "Found The door was barred from inside")
    assert taps(gm) == 1
    expect(birch.locator("#tray")).to_contain_text("Clue: The door was barred from inside")

    press(gm, re.compile("^Next"))
    assert taps(gm) == 1
    expect(tv.get_by_role("heading", level=1)).to_have_text("The counting house")
    birch.context.set_offline(True)
    expect(birch.locator("#connection")).to_be_visible()
    press(gm, "Choose players The letter")
    gm.get_by_role("dialog").get_by_label("Second Player (Birch)").check()
    submit(gm, "Show")
    assert taps(gm) == 3
    expect(gm.locator("#tray")).to_contain_text("Yet to look: Second Player")
    press(gm, re.compile("^Found Widow Marsh was paid"))
    expect(ash.locator("#tray")).to_contain_text("Widow Marsh was paid to keep quiet")
    assert not any("midnight" in page.content() for page in (ash, birch, tv))
    birch.context.set_offline(False)
    expect(birch.get_by_role("dialog")).to_contain_text("Meet me at the weir, at midnight.")
    assert "forged" not in birch.content()
    submit(birch, "Close")
    expect(gm.locator("#tray")).not_to_contain_text("Yet to look")

    visit(birch, table.url("known/"))
    expect(birch.locator(".handouts li", has_text="The letter")).to_contain_text("The counting house")
    press(birch, "Your note The letter")
    birch.get_by_role("dialog").get_by_label("Your note").fill("Whose hand is this?")
    submit(birch, "Save")
    expect(birch.get_by_text("Whose hand is this?")).to_be_visible()
    press(birch, "Share The letter")
    submit(birch, "Everyone")
    expect(ash.locator("#tray")).to_contain_text("The letter")

    press(gm, re.compile("^Next"))
    press(gm, re.compile("^Show A lantern"))
    expect(tv.get_by_role("region", name="Being shown")).to_contain_text("A lantern swings over the water.")
    assert faults_of(tv) == []
    assert [word for word in GMS_WORDS for page in (ash, birch, tv) if word in page.content()] == []

    visit(gm, table.url("known/"))
    expect(gm.locator(".card.secret")).to_contain_text("The ledger has a page cut out")
    end_session(table.gm, session.pk)
    visit(gm, table.url(f"sessions/{session.pk}/wrap-up/"))
    story = "The mill.*The counting house.*The weir.*Widow Marsh.*The door was barred.*The letter"
    expect(gm.get_by_role("textbox", name="Recap")).to_have_value(re.compile(story, re.DOTALL))


def test_a_pasted_picture_is_shown_at_once_but_never_over_typing_or_by_a_revoked_link(table, screen):
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("table/"))
    tv = open_the_stage(gm, screen)
    phone.get_by_text("Say something").click()
    phone.get_by_role("textbox", name="Message").fill("As I was saying")
    gm.evaluate(PASTE, b64encode(painting().read()).decode())
    expect(tv.get_by_role("img", name="A picture")).to_be_visible()
    expect(phone.locator("#tray")).to_contain_text("A picture")
    expect(phone.get_by_role("textbox", name="Message")).to_be_focused()
    phone.reload()
    wait_until_live(phone)
    expect(phone.get_by_role("dialog").get_by_role("img", name="A picture")).to_be_visible()

    gm.locator("#table-menu summary").click()
    press(gm, "The stage on a TV")
    submit(gm, "Revoke the link")
    expect(tv.locator("#stage")).to_be_hidden()
