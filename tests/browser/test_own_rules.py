import re

from playwright.sync_api import expect

from play.moves.models import Move
from play.tracks.models import Track
from tests.browser.pages import button, go, press
from tests.browser.test_taps import counted, taps  # noqa: F401


def type_in(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.click()
    field.fill(text)


def choose(page, label, option):
    """Opening a list and choosing from it are two taps, which the browser's own list hides from the count."""
    page.get_by_label(label, exact=True).select_option(label=option)
    page.evaluate("sessionStorage.taps = +sessionStorage.taps + 2")


def test_a_gm_makes_sanity_and_a_spell_and_a_player_casts_it_in_two(table, counted):  # noqa: F811
    ash = table.character(attributes={"Willpower": 1}, skills={"Warding": 1})
    gm = counted(table.gm, table.url("rules/"))
    go(gm, "Your own rules")
    go(gm, re.compile("^Sanity"))
    expect(gm.locator("#preview")).to_contain_text("8/8")
    go(gm, "Save", "button")
    go(gm, "New move")
    type_in(gm, "Name", "Circle of Ash")
    type_in(gm, "Trait", "Warding")
    choose(gm, "Difficulty", "Good")
    press(gm, "Add a cost")
    expect(gm.get_by_label("Cost 1: Amount")).to_be_focused()
    press(gm, "Add a consequence")
    choose(gm, "Outcome 1, consequence 1: What happens", "Begin an effect")
    type_in(gm, "Outcome 1, consequence 1: Effect", "Warded")
    type_in(gm, "Outcome 1, consequence 1: Modifier", "1")
    button(gm, "Add a consequence").last.click()
    choose(gm, "Outcome 2, consequence 1: By what", "the margin")
    expect(gm.locator("#preview")).to_contain_text(
        re.compile(r"61\.7%.*Warded.*38\.3%.*Sanity by the margin", re.DOTALL)
    )
    go(gm, "Save", "button")
    assert taps(gm) == 18
    assert (Track.objects.get().name, Move.objects.get().data["cost"]) == ("Sanity", {"Sanity": 1})

    phone = counted(table.player, table.url(f"characters/{ash.pk}/"))
    expect(phone.locator("#moves")).to_contain_text("61.7%")
    press(phone, "Circle of Ash")
    expect(phone.locator("#tracks")).to_contain_text("7/8")
    press(phone.locator("[data-roll-dock]"), "Apply")
    expect(phone.locator("[data-roll-dock]").get_by_text("Applied:")).to_be_attached()
    assert taps(phone) == 2
