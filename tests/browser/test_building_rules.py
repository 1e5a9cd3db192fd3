from playwright.sync_api import expect

from characters.building.actions import approval
from tests.browser.pages import faults_of, visit


def test_a_gm_sees_each_effect_first_and_the_players_reference_follows(table, screen):
    table.character(skills={"Spear": 1})
    gm, player = screen(table.gm, table.url("rules/")), screen(table.player, table.url("rules/reference/"))
    gm.get_by_role("button", name="Corebook Its own ladder").click()
    expect(gm.get_by_text("Good Spear will read High")).to_be_visible()
    gm.get_by_role("button", name="Use this preset").click()
    expect(player.locator(".rungs")).to_contain_text("Supreme")

    gm.get_by_role("searchbox").fill("creature")
    expect(gm.locator("#option-ladder")).to_be_hidden()
    gm.locator("#option-size_kinds").click()
    gm.get_by_role("button", name="Add a row").click()
    gm.get_by_role("textbox", name="Kind").last.fill("Human")
    gm.get_by_role("spinbutton", name="Scale").last.fill("7")
    expect(gm.locator("#effect")).to_contain_text("only once")
    gm.get_by_role("textbox", name="Kind").last.fill("wyvern")
    expect(gm.locator("#effect")).to_contain_text("wyvern (Scale 7)")
    assert faults_of(gm) == []
    gm.get_by_role("button", name="Save").click()
    expect(player.get_by_role("cell", name="wyvern")).to_be_visible()
    expect(gm.locator("#option-size_kinds")).to_contain_text("12 rows")
    expect(gm.locator("#option-ladder")).to_be_hidden()
    assert faults_of(gm) + faults_of(player) == []


def test_before_play_a_preset_or_a_switch_takes_one_click(table, screen):
    gm = screen(table.gm, table.url("rules/"))
    gm.locator("#preset-five-point").click()
    expect(gm.locator("#preset-five-point")).to_contain_text("In use")
    gm.get_by_text("Ladder and traits").click()
    gm.locator("#option-distinctions").click()
    expect(gm.locator("#preset-five-point")).to_contain_text("With 1 change")
    gm.locator("#option-ladder").click()
    gm.get_by_role("button", name="Corebook words").click()
    expect(gm.locator("#effect")).to_contain_text("Supreme")
    visit(gm, table.url("rules/reference/"))
    visit(gm, table.url("building/scale/"))
    gm.get_by_label("Amount").fill("6000")
    expect(gm.locator("#answer-creature")).to_contain_text("Scale +11")
    assert faults_of(gm) == []


def test_experience_is_awarded_spent_and_approved(table, screen):
    table.use_rules(advancement="experience", ep_per_session=4)
    ash = table.character(attributes={"Strength": 1}, skills={"Spear": 1})
    gm, player = (
        screen(table.gm, table.url(f"characters/{ash.pk}/")),
        screen(table.player, table.url(f"experience/{ash.pk}/")),
    )
    gm.get_by_role("button", name="Award EP").click()
    gm.get_by_role("button", name="Award", exact=True).click()
    expect(player.locator("#purse")).to_contain_text("4 EP")
    player.get_by_role("button", name="Spear").click()
    player.get_by_role("button", name="Ask the GM").click()
    expect(gm.get_by_role("main").get_by_role("button", name="Grant")).to_be_visible()
    gm.get_by_role("main").get_by_role("button", name="Grant").click()
    expect(player.locator("#ledger")).to_contain_text("Spear to Great")
    player.get_by_role("button", name="Something new").click()
    player.get_by_label("Name").fill("Swimming")
    player.get_by_role("button", name="Next").click()
    expect(player.get_by_role("heading", name="Swimming to Fair")).to_be_visible()
    player.get_by_role("button", name="Ask the GM").click()
    expect(player.get_by_role("dialog")).to_contain_text("has 0 to spend")
    player.keyboard.press("Escape")
    assert faults_of(player) == []


def test_a_locked_sheet_changes_by_asking(table, screen):
    table.use_rules(approved_sheets="approval", uncommitted_traits=2)
    ash = table.character(skills={"Spear": 1})
    approval.approve(table.gm, ash.pk)
    gm, player = screen(table.gm, table.url()), screen(table.player, table.url(f"characters/{ash.pk}/"))
    player.get_by_role("button", name="2 free slots").click()
    player.get_by_label("Name").fill("Riding")
    player.get_by_label("Level").select_option(label="Good")
    player.get_by_role("button", name="Ask the GM").click()
    expect(player.get_by_role("button", name="Withdraw")).to_be_visible()
    gm.get_by_role("main").get_by_role("button", name="Grant").click()
    expect(player.get_by_role("button", name="Riding").first).to_contain_text("Good")
    expect(player.get_by_role("button", name="Ask for a change")).to_be_visible()
