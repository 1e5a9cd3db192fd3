import re

from playwright.sync_api import expect

from tests.browser.pages import faults_of, press, submit


def test_a_time_is_found_across_two_zones(table, screen):
    gm = screen(table.gm, table.url("sessions/"), timezone_id="Europe/Berlin", locale="en-GB")
    player = screen(table.player, table.url(), timezone_id="America/New_York", locale="en-GB")

    press(gm, "Plan a session")
    gm.get_by_label("When").fill("2099-03-28T19:00")
    gm.get_by_text("Offer a choice of times").click()
    gm.get_by_label("Time 2").fill("2099-03-29T19:00")
    submit(gm, "Ask the table")

    # Berlin's clocks go forward between the two evenings, and New York's did weeks before.
    tray = player.get_by_role("region", name="Tray")
    saturday, sunday = (tray.get_by_role("group", name=re.compile(hour)) for hour in ("14:00", "13:00"))
    saturday.get_by_role("button", name="No").click()
    expect(saturday.get_by_role("button", name="No")).to_have_attribute("aria-pressed", "true")
    assert faults_of(player) == []
    sunday.get_by_role("button", name="Yes").click()
    expect(tray).to_have_count(0)

    second = gm.locator(".well", has_text="29 Mar")
    expect(second).to_contain_text(re.compile(r"19:00.*Yes\s*First Player", re.DOTALL))
    second.get_by_role("button", name="Pick this time").click()

    expect(tray).to_contain_text("The time is settled")
    expect(player.locator("#next-session")).to_contain_text(
        re.compile(r"13:00.*Coming: First Player", re.DOTALL)
    )
