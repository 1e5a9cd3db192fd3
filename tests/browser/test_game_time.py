from playwright.sync_api import expect

from campaigns.models import Audience
from settings.lore.actions import write_article
from story.scenes.actions.playing import begin_scene
from tests.browser.pages import faults_of, press, submit, visit

SCENARIO = """## The dock

**Countdown:** The tide turns, 6, every 2 hours

They can haggle: **Trading vs Harbourmaster, Good, 2 wins**, or lie: **Trading vs Clerk**.
"""


def test_a_scene_starts_a_countdown_and_a_contest(table, screen):
    table.character(skills={"Trading": 2})
    table.character("Birch", owner=table.other, skills={"Law": 9})
    scenario = write_article(table.gm, name="Port", text=SCENARIO, kind="scenario", audience=Audience.GM)
    begin_scene(table.gm, scenario.pk)
    gm, phone, friend = (screen(each, table.url("table/")) for each in (table.gm, table.player, table.other))

    press(gm, "Start the countdown")
    press(gm, "Tick: 0 of 6")
    expect(phone.get_by_role("list", name="Countdowns")).to_contain_text("1 of 6")

    gm.get_by_role("link", name="Trading vs Harbourmaster").click()
    expect(gm.get_by_role("dialog").get_by_label("First to")).to_have_value("2")
    submit(gm, "Begin")
    press(friend, "Help Ash")
    friend.get_by_label("With which skill").fill("Law")
    submit(friend, "Roll")
    expect(phone.locator("[data-log]")).to_contain_text("Birch helps")
    board = phone.get_by_role("region", name="Contest")
    expect(board).to_contain_text("to win")
    press(phone.get_by_role("region", name="Rolls owed"), "Roll")
    expect(board).to_contain_text("Exchange 2")
    assert faults_of(phone) == []

    gm.get_by_role("link", name="Trading vs Clerk").click()
    expect(gm.get_by_role("dialog").get_by_label("Opponent", exact=True)).to_be_visible()
    submit(gm, "Ask")
    expect(phone.get_by_role("region", name="Rolls owed")).to_contain_text("against Clerk")


def test_downtime_is_answered_from_the_tray_and_stops_at_a_reminder(table, screen):
    table.character()
    gm, phone = screen(table.gm, table.url("clock/")), screen(table.player, table.url("clock/"))
    press(gm, "Set a reminder")
    gm.get_by_label("Remind me that").fill("The mortgage is due")
    gm.get_by_label("In", exact=True).fill("3")
    submit(gm, "Set it")
    visit(gm, table.url("table/"))

    press(phone, "Plan downtime")
    phone.get_by_label("What they do").fill("Mends the canoe")
    submit(phone, "Tell the GM")
    press(gm.get_by_role("region", name="Tray"), "Answer")
    gm.get_by_label("What comes of it").fill("It floats.")
    gm.get_by_text("Make a change").click()
    submit(gm, "Answer")
    expect(phone.get_by_role("region", name="Tray")).to_contain_text("It floats.")
    press(gm, "Let 1 week pass")
    expect(gm.locator("#clock")).to_contain_text("The mortgage is due")
    press(gm, "Go on")
    expect(phone.get_by_text("Earlier downtime")).to_be_visible()
    assert faults_of(phone) == []
