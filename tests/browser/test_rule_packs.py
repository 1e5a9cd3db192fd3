from playwright.sync_api import expect

from characters.models import Trait
from tests.browser.pages import press
from tests.factories import Table
from tests.play.own_rules.seance import SANITY
from tests.settings.rule_packs.playing import Game


def test_a_gm_adds_aspects_and_a_player_invokes_one_from_the_roll_panel(table, screen):
    ash = table.character(skills={"Spear": 0})
    table.add(Trait, character=ash, kind="aspect", name="Stubborn", level=1)
    gm = screen(table.gm, table.url("rules/own/"))
    press(gm, "Preview Aspects")
    expect(gm.locator("#pack-preview")).to_contain_text("Invoke, Compel")
    press(gm, "Add it")
    expect(gm.locator("#pack-aspects")).to_contain_text("Added")

    phone = screen(table.player, table.url(f"characters/{ash.pk}/"))
    phone.locator("[hx-get*='panel'][hx-get*='trait']").first.click()
    phone.get_by_label("Invoke: Stubborn").check()
    expect(phone.locator("#roll-odds")).to_contain_text("Invoke: Stubborn")
    phone.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert Trait.objects.get(name="Stubborn").ticked == 1


def test_rules_travel_in_a_file_whose_clashes_show_first(table, screen):
    elsewhere = Table.make()
    Game(elsewhere, "horror")
    Game(table).track(**SANITY)
    source = screen(elsewhere.gm, elsewhere.url("rules/own/"))
    with source.expect_download() as download:
        source.get_by_role("link", name="Export yours").click()
    gm = screen(table.gm, table.url("rules/own/"))
    press(gm, "Add from a file")
    gm.locator("#id_pack").set_input_files(download.value.path())
    expect(gm.locator("#pack-preview .callout")).to_contain_text("Tracks: Sanity")
    press(gm, "Add it")
    expect(gm.locator("#own-rules")).to_contain_text("Fear check")
