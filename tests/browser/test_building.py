"""A player on a phone builds a character under each method, and the GM approves it."""

from playwright.sync_api import expect

from characters.models import Character
from characters.snapshots import sheet_of
from tests.browser.pages import faults_of, wait_until_live


def begin(table, screen):
    page = screen(table.player, table.url("building/new/"))
    page.get_by_label("Name").fill("Ash")
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#budget")).to_be_visible()
    wait_until_live(page)
    return page


def go_on(page):
    with page.expect_navigation():
        page.get_by_role("link", name="Next:").click()
    wait_until_live(page)


def choose(page, name, value):
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.get_by_role("combobox", name=name, exact=True).select_option(str(value))


def pick(page, section, *names):
    page.get_by_role("button", name=f"Add to {section}").click()
    for name in names:
        page.get_by_role("searchbox").fill(name)
        expect(page.locator("#invent")).to_contain_text(name)
        button = page.get_by_role("dialog").get_by_role("button", name=name, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    finish_picking(page)


def finish_picking(page):
    page.get_by_role("button", name="Done").click()
    # The dialog empties a frame after it closes, and until then repeats words that are on the page.
    expect(page.locator("#dialog > *")).to_have_count(0)


def budget(page):
    return page.locator("#budget > summary")


def finish(table, screen, page, verdict="Approve"):
    go_on(page)
    assert faults_of(page) == []
    page.get_by_role("button", name="Send to the GM").click()
    gm = screen(table.gm, table.url())
    gm.get_by_role("link", name="Review").click()
    gm.get_by_role("button", name=verdict).click()
    expect(page.get_by_text("The GM has approved this sheet.")).to_be_visible()
    return sheet_of(Character.objects.get())


def test_a_subjective_character_is_built_within_the_caps(table, screen):
    table.use_rules(creation="subjective", gear=[{"name": "Sling", "odf": 0}])
    page = begin(table, screen)
    choose(page, "Agility", 3)
    expect(budget(page)).to_contain_text("Attributes: 1 Great, 2 Good left")
    go_on(page)
    page.get_by_role("button", name="Add to Skills").click()
    page.get_by_role("searchbox").fill("Eel tickling")
    page.get_by_role("button", name="Make up “Eel tickling”").click()
    page.get_by_label("Level").select_option(label="Great")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(budget(page)).to_contain_text("Skills: 1 Superb, 1 Great, 6 Good left")
    go_on(page)
    go_on(page)
    page.get_by_role("button", name="Sling").click()
    expect(page.get_by_text("Carried")).to_be_visible()
    sheet = finish(table, screen, page)
    assert (sheet.level("Agility"), sheet.level("Eel tickling"), sheet.gear[0].name) == (3, 2, "Sling")


def test_an_objective_character_goes_over_budget_and_the_gm_accepts(table, screen):
    table.use_rules(creation="objective", free_attribute_levels=2, free_skill_levels=4, free_gifts=0)
    page = begin(table, screen)
    choose(page, "Strength", 2)
    expect(budget(page)).to_contain_text("Budget: 4 left")
    go_on(page)
    pick(page, "Skills", "Surgery", "Bow")
    choose(page, "Bow", 1)
    expect(budget(page)).to_contain_text("3 over")
    budget(page).click()
    page.locator("#line-2 summary").click()
    expect(page.get_by_text("Surgery: Fair")).to_be_visible()
    assert faults_of(page) == []
    budget(page).click()
    go_on(page)
    pick(page, "Gifts", "Keen Eyes")
    pick(page, "Faults", "Near-sighted")
    expect(page.get_by_text("−1 on sight rolls")).to_be_visible()
    assert finish(table, screen, page, "Accept as it is").find("Keen Eyes").modifier == 1


def test_a_five_point_character_fills_its_groups(table, screen):
    table.use_rules("five-point")
    page = begin(table, screen)
    go_on(page)
    for group, points in (("Combat", "2n"), ("Scouting", "2"), ("General", "1")):
        choose(page, group, points)
    expect(budget(page)).to_contain_text("Points: 0 left")
    go_on(page)
    page.get_by_role("button", name="Add to Scouting").click()
    expect(page.get_by_text("Read yesterday's news in the mud.")).to_be_visible()
    assert faults_of(page) == []
    finish_picking(page)
    pick(page, "Combat", "Sword")
    choose(page, "Sword", 2)
    expect(page.locator("#section-1 .card-head")).to_contain_text("1 Good, 1 Fair left")
    go_on(page)
    pick(page, "Faults", "Vain", "Nosy")
    assert finish(table, screen, page).find("Sword").group == "Combat"


def test_a_corebook_professional_adds_up_its_worth(table, screen):
    table.use_rules("corebook")
    page = begin(table, screen)
    choose(page, "Mage", 2)
    page.get_by_role("button", name="Human").click()
    page.get_by_label("Size", exact=True).select_option("small human")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Small human")).to_be_visible()
    go_on(page)
    pick(page, "Skills", "Craft/Masonry")
    choose(page, "Craft/Masonry", 2)
    expect(budget(page)).to_contain_text("Worth 8")
    go_on(page)
    pick(page, "Boons", "Lucky", "Loyal")
    expect(budget(page)).to_contain_text("Worth 11")
    assert finish(table, screen, page).mass_scale == -2
