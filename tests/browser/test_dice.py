import pytest
from playwright.sync_api import expect

from characters.models import Pool, Trait
from play.rolls.models import Roll
from tests.browser.pages import button, faults_of, visit


@pytest.fixture
def ash(table):
    ash = table.character(attributes={"Perception": 0, "Strength": 2}, skills={"Sword": 1})
    table.add(Trait, character=ash, kind="fault", name="One eye", modifier=-1, applies_to="sight rolls")
    table.add(Pool, character=ash, kind="fudge", name="Fudge points", amount=3)
    ash.sheet = table.url(f"characters/{ash.pk}/")
    return ash


def tap(page, trait):
    page.locator("button[hx-post*='/rolls/trait/']", has_text=trait).click()


def open_panel(page, trait):
    page.locator(f"button[hx-get*='/rolls/panel/'][aria-label$='{trait}']").click()
    return page.get_by_role("dialog")


@pytest.mark.smoke
def test_a_tap_shows_its_result_on_the_phone_and_a_point_shifts_it_for_everyone(table, ash, screen, dice):
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, ash.sheet)
    dice(1, 1, 0, -1)
    tap(phone, "Sword")
    dock = phone.locator(".roll-dock")
    expect(dock.locator(".roll-result")).to_have_text("Great")
    expect(dock).to_be_in_viewport(ratio=1)
    button(dock, "Spend a point").click()
    button(phone, "Up to Superb").click()
    expect(dock.locator(".roll-result")).to_have_text("Superb")
    card = gm.locator(".log .roll-card")
    expect(card.locator(".roll-result")).to_have_text("Superb")
    card.locator("summary").first.click()
    assert faults_of(phone) == faults_of(gm) == []
    button(card, "Correct").click()
    gm.get_by_label("Result", exact=True).select_option(label="Poor")
    button(gm.get_by_role("dialog"), "Correct").click()
    expect(dock.locator(".roll-result")).to_have_text("Poor")


def test_the_panels_odds_follow_each_change(table, ash, screen):
    phone = screen(table.player, ash.sheet)
    panel = open_panel(phone, "Sword")
    expect(panel).to_contain_text("81.5%")
    panel.get_by_label("Difficulty", exact=True).select_option(label="Great")
    expect(panel).to_contain_text("38.3%")
    panel.get_by_label("One eye").check()
    expect(panel).to_contain_text("18.5%")
    panel.get_by_label("An opponent").check()
    expect(panel).to_contain_text("41.6% to win")
    assert faults_of(phone) == []


PANEL_METHODS = [
    ("Virtual signs", "v+", (-1, -1, 0, 0), "Fair"),
    ("Padding", "padded", (1, 1, 0, 0), "Great"),
    ("Padding", "altpadded", (1, 1, 0, 0), "Good"),
    ("Set dice", "set+0", (1, 1), "Legendary"),
    ("Halving and doubling", "halveneg", (-1, -1, -1, -1), "Mediocre"),
    ("Halving and doubling", "doublepos", (1, 0, 0, 0), "Superb"),
    ("Green dice", "green", (-1, 0, 0, 0), "Good"),
    ("Purple dice", "purple2", (1, 1, 0, 0), "Superb"),
    ("Helping dice", "help", (-1, 1, 0, 0, 0), "Great"),
    ("Dice", "*dF", (1, 1, 1, -1), "Legendary"),
    ("Dice", "3d6", (3, 3, 6), "Great"),
    ("Dice", "4d6", (1, 1, 2, 4), "Great"),
    ("Dice", "d%", (7,), "Mediocre"),
    ("Dice", "npcd6", (6, 6), "Legendary"),
]


def test_every_method_rolls_from_the_panel(table, ash, screen, dice):
    gm = screen(table.gm, ash.sheet)
    for menu, word, faces, result in PANEL_METHODS:
        dice(*faces)
        panel = open_panel(gm, "Sword")
        panel.get_by_text("Dice method").click()
        panel.get_by_label(menu, exact=True).select_option(word)
        button(panel, "Roll").click()
        expect(panel).to_be_hidden()
        expect(gm.locator(".roll-dock .roll-total").first).to_have_text(
            f"{result} {Roll.objects.last().dice}"
        )
        assert word in Roll.objects.last().dice


def test_one_at_a_time_and_a_reroll(table, ash, screen, dice):
    gm = screen(table.gm, ash.sheet)
    dice(-1, 1, 1)
    panel = open_panel(gm, "Sword")
    panel.get_by_text("Dice method").click()
    panel.get_by_label("Throw", exact=True).select_option("open")
    button(panel, "Roll").click()
    dock = gm.locator(".roll-dock")
    button(dock, "Another die").click()
    expect(dock.locator(".die")).to_have_count(2)
    button(dock, "Stop").click()
    expect(dock).to_contain_text("Success against Fair")
    dock.locator("summary").first.click()
    button(dock, "Re-roll a die").click()
    button(gm, "Re-roll").click()
    expect(dock.locator(".roll-result")).to_have_text("Superb")


def test_real_dice_mode_takes_one_tap_on_the_strip(table, ash, screen):
    phone = screen(table.player, ash.sheet)
    button(phone, "Real dice").click()
    expect(button(phone, "Real dice")).to_have_attribute("aria-pressed", "true")
    tap(phone, "Sword")
    button(phone, "−3").click()
    expect(phone.locator(".roll-dock .roll-result")).to_have_text("Poor")


def test_the_gm_asks_and_a_player_answers_with_real_dice(table, ash, screen):
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("table/"))
    button(phone, "Real dice").click()
    expect(button(phone, "Real dice")).to_have_attribute("aria-pressed", "true")
    button(gm, "Ask for a roll").click()
    gm.get_by_label("Skill or attribute").fill("Perception")
    gm.get_by_label("Important").check()
    button(gm.get_by_role("dialog"), "Ask").click()
    button(phone.locator(".owed-rolls"), "Roll").click()
    expect(phone.locator(".dice-strip")).to_be_visible()
    assert faults_of(phone) == []
    button(phone, "+2").click()
    button(gm.locator(".log"), "Announce success").click()
    expect(phone.locator(".log .roll-card")).to_contain_text("Great Success")
    expect(phone.locator(".owed-rolls")).to_have_count(0)


def test_the_dice_box_keeps_a_refused_line_and_clears_a_rolled_one(table, ash, screen, dice):
    phone = screen(table.player, table.url("table/"))
    line = phone.get_by_role("textbox", name="Dice box")
    line.fill("Sword paded")
    line.press("Enter")
    expect(phone.locator(".dice-box")).to_contain_text("did you mean “padded”")
    expect(line).to_have_value("Sword paded")
    dice(1, 1, 0, 0)
    line.fill("Sword padded vs Great # a feint")
    line.press("Enter")
    expect(phone.locator(".log .roll-card")).to_contain_text("Great Success")
    expect(line).to_have_value("")
    visit(phone, table.url("rolls/odds/"))
    phone.locator("[name=first-dice]").select_option("*dF")
    expect(phone.locator("#odds-charts")).to_contain_text("(1/3)")
    assert faults_of(phone) == []
