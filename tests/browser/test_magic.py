import re

from playwright.sync_api import expect

from characters.cast.actions import make_character
from tests.browser.pages import faults_of, press, submit, visit
from tests.play.fights.arena import Brawl, armed
from tests.play.magic.test_curses import curse


def sheet_of(table, character):
    return table.url(f"characters/{character.pk}/")


def test_a_shaman_enters_a_trance_gets_stuck_and_wakes_on_the_second_try(table, screen, dice):
    dice(1, 1, 0, 0, -1, -1, -1, -1, *[0] * 8)
    table.use_rules(shamanism=True)
    otter = table.character(
        "Otter", skills={"Meditation": 1, "Banish": 1, "Spirit": 0}, gifts=["Respected by the Spirits"]
    )
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, sheet_of(table, otter))
    words, owed = (
        phone.get_by_role("region", name="Spirit words"),
        phone.get_by_role("region", name="Rolls owed"),
    )

    press(words, "Enter a trance")
    press(gm, "Set the terms")
    gm.get_by_role("dialog").get_by_text("Some", exact=True).click()
    submit(gm, "Ask for a roll")
    expect(owed).to_contain_text("against Great")
    press(words, "Make the roll")
    expect(phone.get_by_label("The latest roll")).to_contain_text("Otter sinks into a trance.")
    press(words, "Banish Spirit: Fair")
    phone.get_by_label("What should happen").fill("Drive the fever out")
    submit(phone, "Ask the GM")
    press(gm, "Set the terms")
    expect(gm.get_by_role("dialog").get_by_label("Spirit")).to_be_checked()
    submit(gm, "Ask for a roll")
    press(owed, "Roll")
    expect(words).to_contain_text("Stuck in trance")

    # Two spans, since one button pressed again this quickly can count as a double tap.
    for span, difficulty, then in (("+1 hour", "Great", "does not stir"), ("+1 day", "Good", "Otter wakes")):
        press(gm, span)
        expect(owed).to_contain_text(f"against {difficulty}")
        press(owed, "Roll")
        expect(gm.locator("[data-log]")).to_contain_text(then)
    expect(words.get_by_role("status")).to_have_text("Awake")


def test_a_player_casts_dancing_and_its_victim_dances_until_incapacitated(table, screen):
    table.use_rules("science-fantasy", magic_word="mana")
    make_character(table.player, name="Vex")
    table.npc("Baron")
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("magic/"))

    press(phone.get_by_role("article", name="Dancing"), "Cast")
    phone.get_by_label("Target").select_option(label="Baron")
    phone.get_by_label("The victim's shoe").check()
    expect(phone.locator(".running-cost")).to_contain_text("14 mana")
    submit(phone, "Ask the GM")
    press(gm, "Set the terms")
    expect(gm.locator(".running-cost")).to_contain_text("14 mana")
    submit(gm, "Cast it")
    expect(gm.get_by_role("article", name="Vex")).to_contain_text("16 Mana Points")
    expect(phone.get_by_role("region", name="Holding now")).to_contain_text("Dancing")
    assert faults_of(phone) == []

    press(gm, "+1 day")
    expect(gm.get_by_role("article", name="Baron")).to_contain_text("Incapacitated")
    expect(phone.get_by_role("region", name="Holding now")).to_have_count(0)


def test_a_shapeshift_is_broken_and_the_sheet_comes_back_whole(table, screen):
    table.use_rules(curses=True)
    ash = table.character(attributes={"Strength": 2}, skills={"Spear": 1}, gear=[{"name": "Axe", "odf": 3}])
    table.npc("Toad", is_template=True, mass_scale=-12, attributes={"Strength": -2}, gifts=["Night eyes"])
    gm, phone = screen(table.gm, table.url("magic/")), screen(table.player, sheet_of(table, ash))
    whole = phone.locator("#sheet").inner_text()

    press(gm.get_by_role("article", name="Shapeshifting"), "Cast")
    gm.get_by_label("Target").select_option(label="Ash")
    gm.get_by_role("combobox", name="Shape").select_option(label="Toad")
    submit(gm, "Cast it")
    expect(phone.get_by_role("button", name="Roll Strength Poor")).to_be_visible()
    expect(phone.locator("#sheet")).to_contain_text("Night eyes")

    visit(gm, sheet_of(table, ash))
    gm.locator("#magic summary").click()
    press(gm, "By Break Magic")
    gm.get_by_label("Who tries").select_option(label="Ash")
    gm.get_by_label("Difficulty").select_option(label="It just works")
    submit(gm, "Try it")
    expect(phone.locator("#sheet")).to_have_text(whole, use_inner_text=True)


def test_the_gm_builds_a_spell_with_a_running_cost(table, screen):
    table.use_rules(curses=True)
    gm = screen(table.gm, table.url("magic/"))
    press(gm.get_by_role("article", name="Sleeping"), "Make a variant")
    gm.get_by_label("Name").fill("Catnap")
    gm.get_by_label("Cost of the duration").fill("5")
    expect(gm.locator(".running-cost")).to_contain_text("19 magic (7 with every prop)")
    submit(gm, "Save")
    expect(gm.get_by_role("article", name="Catnap")).to_contain_text("19")


def test_a_hidden_bad_luck_turns_a_blow_in_an_important_fight(table, screen, dice):
    dice(1, 0, 0, 0, *[0] * 4)
    table.use_rules(curses=True)
    ash = armed(table, "Ash")
    curse(table, ash, "Bad Luck", hidden=True, modifier=-2, willpower=9)
    fight = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    gm, phone = screen(table.gm, fight.url), screen(table.player, fight.url)

    gm.get_by_text("More for this fight").locator("..").click()
    press(gm, "How it runs")
    gm.get_by_label("Its rolls are important").check()
    submit(gm, "Save")
    expect(phone.locator(".fight-now")).to_contain_text("These rolls are important")
    press(phone, re.compile("Attack Thug"))
    expect(gm.locator(".on-board")).to_contain_text("Bad Luck −2")
    expect(phone.locator(".on-board")).to_contain_text("Thug hits Ash")
    assert "Bad Luck" not in phone.content()
    assert faults_of(phone) == []
