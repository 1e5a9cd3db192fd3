from playwright.sync_api import expect

from characters.building.actions import steps
from characters.models import Character, Trait
from tests.browser.pages import press, submit, visit


def test_a_gm_makes_a_race_and_a_player_takes_it(table, screen):
    ash = steps.start(table.player, name="Ash")
    gm = screen(table.gm, table.url("rules/lists/gifts/"))
    press(gm, "Paste many")
    gm.get_by_label("One to a line").fill("Eagle Eyes: +2 on seeing far\nLong Life")
    submit(gm, "Add them")
    expect(gm.locator("#own")).to_contain_text("+2 on seeing far")
    visit(gm, table.url("rules/lists/kits/"))
    press(gm, "New kit")
    typed = {"name": "Elf", "price": "1", "attributes": "Agility +1", "gifts": "Eagle Eyes, Long Life"}
    for name, text in typed.items():
        gm.get_by_role("dialog").locator(f"[name={name}]").fill(text)
    submit(gm, "Save")
    expect(gm.locator("#list")).to_contain_text("Costs 1 gift")

    player = screen(table.player, table.url(f"building/{ash.pk}/steps/kits/"))
    press(player, "Take Elf")
    expect(player.get_by_role("button", name="Give up Elf")).to_be_visible()
    assert Trait.objects.get(name="Eagle Eyes").modifier == 2


def test_the_party_gets_a_ship_and_another_player_loads_it(table, screen):
    maker = screen(table.player, table.url("characters/cast/"))
    press(maker, "New thing")
    maker.get_by_role("dialog").locator("[name=name]").fill("Kestrel")
    maker.get_by_label("Cargo capacity").fill("40")
    submit(maker, "Make it")
    expect(maker.locator("#cargo")).to_contain_text("Cargo: 0 of 40")

    loader = screen(table.other, table.url(f"characters/{Character.objects.get().pk}/"))
    press(loader, "Add gear")
    for name, text in {"name": "Ore", "quantity": "45", "price": "100"}.items():
        loader.get_by_role("dialog").locator(f"[name={name}]").fill(text)
    submit(loader, "Add")
    expect(maker.locator("#cargo")).to_contain_text("Overloaded by 5")
