import pytest
from playwright.sync_api import expect

from campaigns.themes import THEMES, USUAL
from tests.browser.pages import faults_of, press, submit, visit

LOADED = "performance.getEntriesByType('resource').map((each) => each.name)"


@pytest.mark.parametrize("key", [key for key in THEMES if key != USUAL])
def test_a_gm_picks_a_theme_and_a_sheet_in_it_has_no_faults(screen, table, key):
    hero = table.character(owner=table.player)
    gm, waiting = screen(table.gm, table.url("people/")), screen(table.player, table.url("table/"))
    press(gm, "Theme and cover")
    gm.get_by_role("radio", name=str(THEMES[key].name)).check()
    submit(gm, "Save")
    expect(gm.locator("html")).to_have_attribute("data-look", key)
    expect(waiting.locator("html")).to_have_attribute("data-look", key)
    expect(waiting.locator("link#look")).to_have_attribute("href", THEMES[key].stylesheet)
    visit(gm, table.url("table/"))
    assert faults_of(gm, thorough=True) == []

    phone = screen(table.player, table.url(f"characters/{hero.pk}/"))
    assert faults_of(phone, thorough=True) == []
    fonts = [name for name in phone.evaluate(LOADED) if name.endswith(".woff2")]
    assert len(fonts) == (0 if key == "plain" else 1)
    assert not any("fraunces" in font for font in fonts)
