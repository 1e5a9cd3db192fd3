from playwright.sync_api import expect

from characters.cast.actions import make_character
from characters.models import Trait
from tests.browser.pages import faults_of, press, submit


def roll(page, name, dice):
    press(page.get_by_role("group", name=name), "Roll")
    expect(page.get_by_role("dialog").locator("[hx-get] > *").first).to_be_visible()
    page.get_by_role("dialog").get_by_label("Real dice").fill(dice)
    assert faults_of(page) == []
    submit(page, "Roll")


def test_a_power_token_turns_fatigue_into_a_wound(table, screen):
    table.use_rules("margin")
    ash = make_character(table.player, name="Ash")
    Trait.objects.filter(character=ash, name="Force").update(level=2)
    table.add(Trait, character=ash, kind="skill", name="Duellist", level=3)
    table.npc("Guard", attributes={"Force": 2}, skills={"Soldier": 2})
    gm, phone = (
        screen(table.gm, table.url("table/")),
        screen(table.player, table.url(f"characters/{ash.pk}/")),
    )

    press(phone, "New conflict")
    phone.get_by_label("Goal").fill("Force the gate")
    phone.get_by_label("Against").select_option(label="Guard")
    press(phone, "State the goal")
    gm.get_by_label("Goal").fill("Throw her back")
    press(gm, "State it")
    roll(phone, "Ash", "+ 0 0 0")
    roll(gm, "Guard", "0")

    board = phone.get_by_role("article", name="Ash's conflict")
    expect(board).to_contain_text("Margin 2. Guard: Fatigued.")
    press(board, "Power token +1")
    expect(board).to_contain_text("Margin 3. Guard: Wounded.")
    assert faults_of(phone) == []
    press(board, "Spend no more")
    expect(gm.get_by_role("article", name="Guard")).to_contain_text("Wounded")
    expect(board).to_contain_text("Outcome")

    press(phone, "Establish a fact")
    phone.get_by_label("What is now true of magic").fill("Iron burns the fae.")
    press(phone, "Establish it")
    expect(gm.locator("[data-log]")).to_contain_text("Iron burns the fae.")
