import re

import pytest
from playwright.sync_api import expect

from campaigns.journal import journal
from campaigns.models import Campaign
from characters.documents.reading import create_character
from characters.models import Trait
from tests.browser.pages import faults_of, visit
from tests.factories import seat

SKILLS = [
    "Acrobatics",
    "Area Knowledge",
    "Bow",
    "Climbing",
    "Fast-Talk",
    "Herb Lore",
    "Move Quietly",
    "Riding",
]


def hero(table, name, *, skills=16, **fields):
    document = {
        "name": name,
        "concept": "Scout of the northern marches",
        "attributes": dict.fromkeys(table.gm.rules.attributes, 1),
        "skills": {f"{SKILLS[n % 8]} {n // 8 or ''}": n % 5 - 1 for n in range(skills)},
        "gifts": ["Keen ears", "Never gets lost"],
        "faults": ["Boastful", "Owes the ferryman"],
        "gear": [{"name": "Spear", "odf": 3}, {"name": "Hides", "ddf": 1}, {"name": "Rope"}],
    }
    with journal(table.gm, "test.made") as entry:
        return create_character(entry, document, **fields)


def pages_on_paper(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) for size in ("A4", "Letter")]


def test_a_player_pastes_corrects_and_imports_on_a_phone(table, screen):
    page = screen(table.player, table.url("transfer/"))
    assert faults_of(page) == []
    page.get_by_label("Paste one stat block").fill(
        "Wren\nAgility: Good to Great\nBow: Grate\n\nTam\nAxe: Fair"
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Did you mean Great?")).to_be_visible()
    assert faults_of(page) == []

    page.get_by_role("button", name="Correct").first.click()
    page.get_by_label("Lines to read again").fill("Bow: Great")
    page.get_by_label("Agility: Level").select_option("Superb")
    assert faults_of(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Not read")).to_have_count(0)
    page.get_by_role("button", name="Leave out").last.click()
    expect(page.get_by_text("1 of 2 to import")).to_be_visible()
    page.get_by_role("button", name="Import").click()
    page.wait_for_url("**/characters/**")
    assert dict(Trait.objects.values_list("name", "level")) == {"Agility": 3, "Bow": 2}


def test_a_campaign_goes_out_comes_in_and_is_handed_back(table, screen, tmp_path):
    table.character()
    page = screen(table.gm, table.url("transfer/"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Campaign (ZIP)").click()
    download.value.save_as(tmp_path / "game.zip")

    visit(page, "/campaigns/import/")
    page.get_by_label("The exported ZIP file").set_input_files(tmp_path / "game.zip")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Seats from the import")).to_be_visible()
    wren = seat(Campaign.objects.exclude(pk=table.campaign.pk).get(), "Wren")
    visit(page, page.url)
    page.get_by_role("button", name="Hand back First Player").click()
    page.get_by_label("Wren").check()
    page.get_by_role("dialog").get_by_role("button", name="Hand back").click()
    expect(page.get_by_role("button", name="Hand back First Player")).to_have_count(0)
    assert wren.user.memberships.get().pk != wren.pk


def test_a_sheet_is_copied_without_the_clipboard_api(table, screen):
    page = screen(table.player, table.url(f"transfer/copy/sheet/{table.character().pk}/"))
    page.evaluate("() => Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert faults_of(page) == []


@pytest.mark.parametrize("wounds", ["track", "non-linear", "hit-points", "body-parts", "margin"])
def test_a_sheet_a_blank_and_a_party_of_six_each_fit_one_page(table, screen, wounds):
    table.use_rules(wounds=wounds)
    party = [hero(table, name) for name in ("Ash", "Bryn", "Cato", "Dara", "Eld", "Fenn")]
    page = screen(table.gm)
    for path in (f"sheet/{party[0].pk}", "blank", "party"):
        visit(page, table.url(f"transfer/print/{path}/"))
        assert pages_on_paper(page) == [1, 1], path


def test_a_long_sheet_runs_on_to_further_pages_and_reads_on_a_phone(table, screen):
    page = screen(table.player, table.url(f"transfer/print/sheet/{hero(table, 'Ash', skills=110).pk}/"))
    assert pages_on_paper(page) == [2, 2]
    assert faults_of(page) == []


def test_a_player_mends_a_reading_with_taps(table, screen):
    page = screen(table.player, table.url("transfer/"))
    page.get_by_label("Paste one stat block").fill(
        "Wren\nStrength: Mighty\nGifts: Lucky, Vain\n\nShe grew up on the docks.\n\n"
        "Tam\nStrength: Poor\nAxe: Mighty"
    )
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Mighty").select_option("Superb")
    expect(page.get_by_role("button", name="Axe: Mighty Skill")).to_be_visible()
    assert faults_of(page) == []

    page.get_by_role("button", name="Vain Gift").click()
    page.get_by_role("dialog").get_by_role("button", name="Fault").click()
    expect(page.get_by_role("button", name="Vain Fault")).to_be_visible()
    page.get_by_role("button", name="Join to the one above").click()
    expect(page.get_by_text("1 of 1 to import")).to_be_visible()
    page.get_by_role("button", name="Tam Note").click()
    page.get_by_role("button", name="Start another character here").click()
    expect(page.get_by_text("2 of 2 to import")).to_be_visible()
    page.get_by_role("button", name="Import").click()
    page.wait_for_url("**/characters/**")
    assert set(Trait.objects.filter(character__name="Wren").values_list("kind", "name", "level")) == {
        ("attribute", "Strength", 3),
        ("gift", "Lucky", None),
        ("fault", "Vain", None),
    }


def test_a_paste_keeps_its_tables(table, screen):
    page = screen(table.gm, table.url("transfer/"))
    html = (
        "<h1>Wren</h1><table><tr><th>Skills</th><th>Gifts</th></tr>"
        "<tr><td><p>Bow: Good</p><p>Axe: Fair</p></td><td><p>Lucky</p></td></tr></table>"
    )
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(
        "html => navigator.clipboard.write([new ClipboardItem({'text/html': html, 'text/plain': 'Wren'})])",
        html,
    )
    page.get_by_label("Paste one stat block").press("ControlOrMeta+v")
    page.get_by_role("button", name="Preview", exact=True).click()
    expect(page.get_by_role("button", name="Axe: Fair Skill")).to_be_visible()
    expect(page.get_by_role("button", name="Lucky Gift")).to_be_visible()
