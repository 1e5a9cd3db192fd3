"""An evening of a large group, of whom few come."""

from playwright.sync_api import expect

from campaigns.models import Role
from play.sessions.actions import start_session
from tests.browser.pages import button, faults_of, go, newest, press, sign_up, submit, visit
from tests.browser.test_taps import COUNT, taps
from tests.factories import seat

CREW = ["Ash", "Bryn", "Cato", "Dara", "Edda", "Finn", "Gale", "Hugh", "Iris"]
#: Keeps all that a page is sent by its stream, shown or not.
EAVESDROP = """window.heard = [];
const Source = EventSource;
window.EventSource = class extends Source {
  constructor(...given) { super(...given); this.addEventListener("message", ({ data }) => heard.push(data)); }
};"""


def say(page, words):
    page.locator("#say-panel summary").click()
    page.get_by_label("Message", exact=True).fill(words)
    press(page, "Send")


def test_nine_characters_four_present_one_lent_and_two_gms_in_two_scenes(table, screen):
    players = {name: seat(table.campaign, f"{name}’s player") for name in CREW}
    for name, player in players.items():
        table.character(name, owner=player, skills={f"{name}craft": 1})
    gm, second = screen(table.gm), screen(seat(table.campaign, "Second GM", Role.GM), table.url("table/"))
    ash, bryn, cato, dara = phones = [screen(players[name]) for name in CREW[:4]]
    for page, script in [(gm, COUNT), *((phone, EAVESDROP) for phone in phones)]:
        page.add_init_script(script)
        visit(page, table.url("table/"))

    press(gm, "Start a session")
    expect(gm.get_by_role("dialog").get_by_role("checkbox", checked=True)).to_have_count(4)
    assert faults_of(gm) == []
    submit(gm, "Start the session")
    assert taps(gm) == 2
    expect(ash.locator(".cast article")).to_have_count(4)

    press(gm, "Lend Edda")
    expect(gm.get_by_role("dialog")).to_contain_text("Connected")
    submit(gm, "Dara’s player Connected")
    assert taps(gm) == 2
    expect(button(dara, "Eddacraft Good")).to_be_visible()

    gm.locator("#table-menu summary").click()
    press(gm, "Split the party")
    dialog = gm.get_by_role("dialog")
    for name in ("Cato", "Dara", "Edda"):
        dialog.get_by_label(name).check()
    dialog.get_by_label("Name of a new scene").fill("The vault")
    dialog.get_by_label("Run by").select_option(label="Second GM")
    submit(gm, "Split")
    gm.locator("#table-menu summary").click()
    press(gm, "New scene")
    dialog.get_by_role("textbox").fill("The quay")
    submit(gm, "Begin")
    expect(ash.locator("#scene-heading")).to_have_text("The quay")
    expect(dara.locator("#scene-heading")).to_have_text("The vault")

    say(gm, "A gull screams.")
    say(second, "The hinges groan.")
    say(cato, "Mind the tripwire.")
    press(dara, "Eddacraft Good")
    expect(newest(cato, "Eddacraft")).to_be_visible()
    say(bryn, "Hail the ferry.")
    press(ash, "Ashcraft Good")
    scenes = {
        (ash, bryn): ["The quay", "gull screams", "Hail the ferry", "Ashcraft"],
        (cato, dara): ["The vault", "hinges groan", "tripwire", "Eddacraft"],
    }
    for pages, words in scenes.items():
        for page in pages:
            for word in words:
                expect(newest(page, word)).to_be_visible()

    go(gm, "Wrap up")
    go(gm, "End the session and roll feats", "button")
    for pages, others in zip(scenes, reversed(scenes.values()), strict=True):
        for page in pages:
            # The stream keeps its order, so all that came before this has arrived.
            expect(newest(page, "gives Edda back")).to_be_visible()
            heard = page.evaluate("heard.join()")
            assert scenes[pages][1] in heard
            heard += page.content() + page.request.get(table.url("log/")).text()
            assert [word for word in others if word in heard] == []
    expect(button(dara, "Eddacraft Good")).to_have_count(0)
    assert "hinges groan" in dara.request.get(table.url("log/")).text()


def test_a_latecomer_joins_in_a_tap_and_a_guest_plays_another(table, screen):
    table.character("Ash")
    table.character("Bryn", owner=table.other, skills={"Lore": 1})
    start_session(table.gm, present=[])
    gm, late = screen(table.gm, table.url("table/")), screen(table.player, table.url())
    assert faults_of(late) == []
    press(late, "I’m here Ash")
    expect(gm.get_by_role("article", name="Ash")).to_be_visible()

    press(gm, "Lend Bryn")
    press(gm, "Invite a guest")
    link = gm.get_by_role("dialog").get_by_label("Link", exact=True).input_value()
    guest = screen(None, link[link.index("/join/") :])
    sign_up(guest, "Visitor", "Join")
    go(guest, "My sheet Bryn")
    expect(guest.get_by_text("Lent to Visitor")).to_be_visible()
