from playwright.sync_api import expect

from campaigns.models import Audience
from characters.models import Gear, Pool
from play.possessions.actions import ledger
from settings.lore.actions import write_article
from settings.lore.links import url_of
from tests.browser.pages import button, go, press, submit, visit


def test_an_item_is_given_in_three_taps(table, screen):
    ash = table.character(gear=[{"name": "Spear", "odf": 2}, {"name": "Rope"}])
    birch = table.character("Birch", owner=table.other)
    giver = screen(table.player, table.url(f"characters/{ash.pk}/"))
    taker = screen(table.other, table.url(f"characters/{birch.pk}/"))

    press(giver, "Edit Rope")
    press(giver, "Give")
    giver.get_by_label("How many").press("Enter")
    submit(giver, "Birch")

    expect(taker.locator("#gear")).to_contain_text("Rope")
    expect(taker.get_by_role("region", name="Tray")).to_contain_text("Ash gives Rope to Birch.")
    expect(giver.locator("#gear")).not_to_contain_text("Rope")
    assert Gear.objects.get(name="Rope").character == birch


def test_a_sale_is_recorded_in_two_taps_and_then_split(table, screen):
    table.character(), table.character("Birch", owner=table.other)
    ledger.record(table.gm, pool="Credits", amount=-240_000, reason="Mortgage")
    page = screen(table.player, table.url())

    press(page, "Record")
    page.get_by_label("Amount").fill("241,001")
    page.get_by_label("Reason").fill("Sold the ore")
    submit(page, "Money in")

    visit(page, table.url("stash/"))
    expect(page.locator("#ledger li").first).to_contain_text("1,001")
    page.get_by_label("Reason").fill("Half typed")
    press(page, "Split Credits")
    submit(page, "Split")
    expect(page.locator("#ledger li").first).to_contain_text("Shared out")
    expect(page.get_by_label("Reason")).to_have_value("Half typed")
    assert sorted(Pool.objects.values_list("amount", flat=True)) == [1, 500, 500]


def test_the_gm_hands_out_a_scenes_loot(table, screen):
    table.character()
    text = "## The wreck\n**Loot:** 3 Flint knife, 40 Credits"
    write_article(table.gm, name="Salvage", kind="scenario", text=text, audience=Audience.GM)
    gm, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("stash/"))
    gm.locator("#table-menu summary").click()
    press(gm, "New scene")
    submit(gm, "Salvage")

    press(gm, "Hand out")
    gm.get_by_role("group", name="40 Credits").get_by_text("Money").click()
    submit(gm, "The stash")

    expect(phone.locator("#stash-gear")).to_contain_text("Flint knife")
    expect(phone.locator("#ledger")).to_contain_text("+40")
    expect(button(gm, "Hand out")).to_be_hidden()


def test_a_player_edits_the_manifest(table, screen):
    manifest = write_article(table.gm, name="Manifest", text="Ore\n:::secret\nGuns\n:::")
    gm, phone = (screen(each, url_of(manifest)) for each in (table.gm, table.player))
    gm.locator("#article-menu summary").click()
    press(gm, "Let players edit")

    go(phone, "Edit")
    expect(phone.get_by_label("Text")).to_have_value("Ore")
    phone.get_by_label("Text").fill("Ore and silk")
    go(phone, "Save", "button")

    expect(gm.locator(".article-text .prose")).to_have_text(["Ore and silk", "Guns"])
