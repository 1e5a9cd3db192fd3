"""The manual's pictures. `scripts/screenshots` runs this; the test suite doesn't."""

from io import BytesIO
from random import Random

import pytest
from django.conf import settings
from PIL import Image
from playwright.sync_api import expect

from characters.cast.actions import claim_character
from characters.models import Character
from play.harm.actions.damage import hurt
from play.messages.actions import say
from play.rolls import recording
from play.sessions.actions import start_session
from rules.chance import RandomFaces
from settings.founding.actions import start_campaign, start_sample
from settings.packs.shipped import shipped
from tests.browser.pages import press, visit, wait_until_live
from tests.factories import Table, UserFactory, seat

GAP = 24


def save(name, *pages):
    """Side by side, as they would lie on the table."""
    shots = [Image.open(BytesIO(page.screenshot(animations="disabled"))) for page in pages]
    size = (sum(shot.width + GAP for shot in shots) - GAP, max(shot.height for shot in shots))
    picture, left = Image.new("RGBA", size), 0
    for shot in shots:
        picture.paste(shot, (left, size[1] - shot.height))
        left += shot.width + GAP
    (settings.DOCS_DIR / "images").mkdir(exist_ok=True)
    picture.save(settings.DOCS_DIR / "images" / f"{name}.webp", quality=88)


def table_of(gm):
    return Table(gm.campaign, gm, seat(gm.campaign, "Player 1"), seat(gm.campaign, "Player 2"))


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    monkeypatch.setattr(recording, "server_dice", RandomFaces(Random(7)))


def test_the_mammoth_hunt(screen):
    table = table_of(start_sample(UserFactory(username="GM"), shipped()["tioga"]))
    hunter, shaman = (Character.objects.get(name=name) for name in ("Thunder Voice", "Listens to Smoke"))
    claim_character(table.player, hunter.pk)
    claim_character(table.other, shaman.pk)
    start_session(table.gm, title="The scouting party")
    hurt(table.gm, [shaman.pk], points=3)
    say(table.player, text="Downwind, and quietly.", speaker=hunter.pk)

    gm = screen(table.gm, table.url("table/"))
    phone = screen(table.player, table.url(f"characters/{hunter.pk}/"), color_scheme="dark")
    press(gm, "Begin the first scene")
    expect(gm.locator("#scene-heading")).to_contain_text("The Empty Racks")
    gm.get_by_role("article", name="Listens to Smoke").get_by_role("button", name="Meditation").click()
    phone.get_by_role("button", name="Roll Strength").click()
    expect(gm.locator("[data-log] .roll-card")).to_have_count(2)
    expect(phone.locator(".roll-dock .roll-card")).to_be_visible()
    gm.evaluate("scrollTo(0, 0)")
    save("table", gm, phone)

    tv = screen(table.gm, table.url("table/shared/"), width=1280)
    tv.set_viewport_size({"width": 1280, "height": 720})
    press(gm, "Show The Empty Racks")
    for page in (tv, phone):
        expect(page.get_by_role("img", name="The Empty Racks")).to_have_js_property("complete", True)
    save("stage", tv, phone)
    press(gm, "Clear screens")

    gm.locator("#encounters-of-scene summary").click()
    with gm.expect_navigation():
        gm.get_by_role("button", name="Wolves at dusk").click()
    wait_until_live(gm)
    gm.get_by_role("button", name="Start the fight").click()
    expect(gm.locator(".fight-now")).to_contain_text("Round 1")
    visit(phone, gm.url)
    gm.get_by_role("button", name="Roll for everyone").click()
    expect(phone.locator(".strike").first).to_be_visible()
    expect(gm.locator(".strike").first).to_be_visible()
    save("fight", gm, phone)


def test_two_worlds(screen):
    homes = []
    for world, name, scheme in (
        ("tioga", "The Mammoth Hunt", "light"),
        ("jumpstrike", "The Long Haul", "dark"),
    ):
        gm = start_campaign(UserFactory(username=f"GM of {world}"), name=name, pack=shipped()[world])
        homes.append(screen(gm, f"/c/{gm.campaign_id}/", width=1000, color_scheme=scheme))
    save("worlds", *homes)


def test_jumpstrike(screen):
    table = table_of(
        start_campaign(UserFactory(username="GM"), name="The Long Haul", pack=shipped()["jumpstrike"])
    )
    gm = screen(
        table.gm,
        table.url("world/stars/?origin=Sol&destination=Iota+Persei&ship=merchant"),
        color_scheme="dark",
    )
    expect(gm.get_by_role("button", name="Make this journey")).to_be_visible()
    save("stars", gm, screen(table.player, table.url("world/")))
