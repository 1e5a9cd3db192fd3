"""A GM and two players play a session of classic Fudge, from the invitation to the experience feats."""

from playwright.sync_api import expect

from accounts import first_run
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.pages import faults_of, go, newest, press, sign_up


def join_and_write_a_character(page, *, player, character, skill):
    sign_up(page, player, "Join")
    press(page, "Start from a blank sheet")
    page.get_by_label("Name").fill(character)
    go(page, "Make the character", "button")
    page.get_by_label("Add a skill", exact=True).fill(skill)
    page.get_by_label("Add a skill: level").select_option(label="Fair")
    press(page, "Add to Skills")
    expect(page.get_by_label(f"Level of {skill}")).to_have_value("0")
    go(page, "Done")


def test_a_whole_session_from_invitation_to_experience_feats(screen, dice):
    gm = screen(None, first_run.landing_path(), width=LAPTOP)
    sign_up(gm, "The GM", "Make my account")
    gm.get_by_label("Name").fill("The Long Thaw")
    go(gm, "Create the campaign", "button")
    go(gm, "Invite players", "button")
    invitation = gm.get_by_label("Link", exact=True).input_value()
    go(gm, "Table")

    phone, laptop = screen(None, invitation, width=PHONE), screen(None, invitation, width=LAPTOP)
    join_and_write_a_character(phone, player="On a phone", character="Ash", skill="Swimming")
    join_and_write_a_character(laptop, player="On a laptop", character="Birch", skill="Tracking")
    go(laptop, "Table")
    expect(gm.get_by_role("article", name="Birch")).to_contain_text("Tracking")

    # Ash rolls before the GM has thought to start the session.
    dice(1, 1, 0, 0)
    press(phone, "Roll Swimming Fair")
    expect(newest(laptop, "Swimming").locator(".roll-result")).to_have_text("Great")
    press(gm, "Start a session")
    press(phone.locator(".roll-dock"), "Nominate")
    press(gm, "Keep this nomination")
    expect(phone.locator(".roll-dock")).to_contain_text("Significant")

    # The GM asks for a roll while Birch's player is typing. Birch misses by one, and spends a point.
    laptop.get_by_text("Say something").click()
    laptop.get_by_label("Speaker").select_option(label="As Birch")
    laptop.get_by_label("Message").fill("These tracks")
    press(gm, "Ask for a roll")
    gm.get_by_label("Skill or attribute").fill("Tracking")
    gm.get_by_role("dialog").get_by_label("Ash").uncheck()
    gm.locator("#dialog [type=submit].primary").click()
    dice(-1, 0, 0, 0)
    press(laptop.get_by_role("region", name="Rolls owed"), "Roll")
    expect(newest(gm, "Birch Tracking")).to_contain_text("Failure")
    press(newest(laptop, "Birch Tracking"), "Spend a point")
    press(laptop, "Up to Fair")
    expect(gm.get_by_role("article", name="Birch")).to_contain_text("2 Fudge points")
    laptop.get_by_label("Message").press("End")
    laptop.keyboard.type(" are fresh.\n")
    expect(newest(gm, "fresh")).to_contain_text("Birch: “These tracks are fresh.”")

    # A wound lands on the wrong character, is undone, and lands on the right one.
    for victim in ("Birch", "Ash"):
        press(gm, f"Damage to {victim}")
        gm.get_by_role("spinbutton").first.fill("3")
        gm.locator("#dialog [type=submit].primary").first.click()
        expect(gm.get_by_role("article", name=victim)).to_contain_text("Hurt")
    press(gm.locator('.entry[data-kind^="wound"]', has_text="Birch"), "Undo")
    expect(laptop.get_by_role("article", name="Birch")).to_contain_text("Unhurt")
    dice(0, 0, 0, 0)
    press(phone, "Roll Swimming Mediocre normally Fair")
    expect(newest(gm, "Ash Swimming").locator(".roll-result")).to_have_text("Mediocre")
    go(phone, "Table")
    assert faults_of(gm) == faults_of(phone) == []

    # The wrap-up: Ash's success is kept already, and the GM keeps Birch's, which nobody nominated.
    go(gm, "Wrap up")
    expect(gm.get_by_role("region", name="Birch")).to_contain_text("18.5% to rise")
    press(gm, "Keep Tracking")
    expect(gm.get_by_role("region", name="Birch")).to_contain_text("1 of 3 kept")
    assert faults_of(gm) == []
    press(gm, "End the session and roll feats")
    dice(1, 1, 1, -1, 1, 0, 0, 0)
    press(phone.get_by_role("region", name="Rolls owed"), "Roll")
    expect(gm.get_by_role("region", name="Ash")).to_contain_text("Rises to Good")
    go(laptop, "Session 1 has ended")
    press(laptop, "Roll Tracking")
    expect(gm.get_by_role("region", name="Birch")).to_contain_text("Stays Fair")

    recap = gm.get_by_role("textbox", name="Recap")
    assert "Ash's Swimming rose to Good." in recap.input_value()
    recap.fill(f"We crossed the river.\n\n{recap.input_value()}")
    go(gm, "Publish the recap", "button")
    go(phone, "Home")
    expect(phone.locator(".prose", has_text="We crossed the river.")).to_contain_text(
        "These tracks are fresh."
    )
    go(phone, "Session 1")
    assert faults_of(phone) == []
    go(phone, "Sheet")
    expect(phone.get_by_role("button", name="Roll Swimming Fair normally Good")).to_be_visible()
