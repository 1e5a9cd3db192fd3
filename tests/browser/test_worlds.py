import re

from playwright.sync_api import expect

from campaigns.models import Campaign
from play.fights.actions.rounds import start_fight
from settings.bestiary.actions.creatures import add_creature
from settings.bestiary.actions.spawning import spawn_into_fight
from settings.founding.actions import start_campaign
from settings.lore.actions import write_article
from settings.lore.links import url_of
from settings.models import Article, Pin
from settings.packs.shipped import shipped
from tests.access.areas.log import png
from tests.browser.pages import faults_of, submit, visit, wait_until_live
from tests.factories import UserFactory, seat


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def arrive(page, pattern):
    page.wait_for_url(re.compile(pattern))
    wait_until_live(page)


def test_the_sample_starts_a_secret_reaches_one_player_and_a_dire_wolf_is_fought(screen):
    gm = screen(UserFactory(), "/campaigns/new/", width=1280)
    press(gm, "Play The Mammoth Hunt")
    arrive(gm, "/table/")
    press(gm, re.compile(r"Spear"))
    expect(gm.locator("[data-log] .entry").first).to_contain_text("Spear")

    campaign = Campaign.objects.get()
    shamans = url_of(Article.objects.get(name="Spirits and shamans"))
    told, untold = (screen(seat(campaign, name), shamans) for name in ("First Player", "Second Player"))
    gm.keyboard.press("/")
    gm.get_by_role("searchbox").fill("SHÄMANS spir")
    press(gm, "Spirits and shamans", "link")
    gm.locator("#beside .passage").get_by_role("button", name="Choose who").click()
    gm.get_by_label("First Player").check()
    press(gm, "Save")
    expect(told.get_by_text("Whether any of it works")).to_be_visible()
    untold.reload()
    assert "Whether any of it works" not in untold.content()
    assert faults_of(told) == []

    visit(gm, f"/c/{campaign.pk}/world/bestiary/")
    press(gm, re.compile("Fight ?: Dire wolf"))
    arrive(gm, "/fights/")
    press(gm, "Start")
    gm.locator("button[hx-post*='/roll/'].primary.large").click()
    expect(gm.locator("[data-log]")).to_contain_text("Dire wolf")
    expect(gm.get_by_role("button", name=re.compile("Next round|Accept")).first).to_be_visible()


def test_a_journey_is_planned_on_a_phone_and_made(screen):
    member = start_campaign(UserFactory(), name="Far Out", pack=shipped()["jumpstrike"])
    page = screen(member, f"/c/{member.campaign_id}/world/stars/", width=360)
    press(page, "Zoom in")
    page.locator("[data-star='BD+45 2505']").click(force=True)
    expect(page.locator("#route")).to_contain_text("41.8 days")
    page.get_by_text("Military").click()
    expect(page.locator("#route")).to_contain_text("20.9 days")
    assert page.locator(".sky").bounding_box()["width"] > 450
    press(page, "Make this journey")
    expect(page.locator("#route")).to_contain_text("The party is at Rhodos (BD+45 2505)")
    assert Campaign.objects.get().clock // 1440 == 20
    assert faults_of(page) == []


def test_a_gm_writes_with_suggested_links_and_pins_the_article_to_a_map(screen, table):
    write_article(table.gm, name="Élan's Ford")
    page = screen(table.gm, table.url("world/articles/new/"))
    page.get_by_label("Name", exact=True).fill("Mill")
    page.get_by_label("Text").press_sequentially("By [[ela")
    expect(page.get_by_role("button", name="Élan's Ford")).to_be_visible()
    page.keyboard.press("Enter")
    press(page, "Secret passage")
    page.keyboard.type("Haunted")
    assert faults_of(page) == []
    press(page, "Save")
    expect(page.locator(".prose").get_by_role("link", name="Élan's Ford")).to_be_visible()
    expect(page.locator(".passage.secret")).to_contain_text("Haunted")

    visit(page, table.url("world/maps/"))
    press(page, "Upload a map")
    page.get_by_label("Name").fill("Vale")
    page.get_by_label("Picture").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": png((80, 40)).read()}
    )
    page.locator("#dialog").get_by_role("button", name="Upload").click()
    arrive(page, r"/maps/.+/")
    page.locator(".canvas").click()
    page.get_by_label("Article").select_option(label="Mill")
    press(page, "Save")
    expect(page.locator(".pin")).to_contain_text("Mill")
    assert (round(Pin.objects.get().x), round(Pin.objects.get().y)) == (50, 50)
    assert faults_of(page) == []


def test_the_star_map_is_pinched_and_dragged_without_choosing_a_star(screen):
    member = start_campaign(UserFactory(), name="Far Out", pack=shipped()["jumpstrike"])
    page = screen(member, f"/c/{member.campaign_id}/world/stars/", width=360, has_touch=True)
    viewport, fingers = page.locator("#viewport"), page.context.new_cdp_session(page)
    box = viewport.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, reach in (
        ("touchStart", 20),
        ("touchMove", 40),
        ("touchMove", 60),
        ("touchMove", 80),
        ("touchEnd", 0),
    ):
        points = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1) if reach]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(viewport).not_to_have_js_property("scrollLeft", 0)
    before = viewport.evaluate("box => box.scrollLeft")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y, steps=4)
    page.mouse.up()
    assert viewport.evaluate("box => box.scrollLeft") > before + 40
    expect(page.locator("#destination")).to_have_value("")


def test_a_scenarios_call_is_asked_for_and_its_result_read_beside_the_text(screen, table):
    ash = table.character(skills={"Tracking": 1})
    hunt = write_article(table.gm, name="Hunt", kind="scenario", text="A trail (**Tracking, Great**).")
    gm, phone = screen(table.gm, url_of(hunt)), screen(table.player, table.url(f"characters/{ash.pk}/"))
    press(gm, "Tracking", "link")
    submit(gm, "Ask")
    owed = phone.get_by_role("region", name="Rolls owed")
    expect(owed).to_contain_text("Tracking against Great")
    press(owed, "Roll")
    expect(gm.locator(".recent .roll-card")).to_contain_text("against Great")


def test_a_picture_is_uploaded_and_placed_without_leaving_the_editor(screen, table):
    ford = write_article(table.gm, name="Ford")
    page = screen(table.gm, f"{url_of(ford)}edit/")
    page.get_by_label("Text").fill("Before.")
    press(page, "Add a picture")
    page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": png((80, 40)).read()}
    )
    submit(page, "Add the picture")
    press(page, "Put picture 1 in the text")
    page.keyboard.type("After.")
    assert faults_of(page, thorough=True) == []
    press(page, "Save")
    expect(page.locator(".prose:has(+ figure)")).to_have_text("Before.")
    expect(page.locator("figure + .prose")).to_have_text("After.")


def test_a_gm_starts_a_star_map_and_adds_and_removes_a_star(screen, table):
    page = screen(table.gm, table.url("world/"))
    page.locator("#world-menu summary").click()
    press(page, "Start a star map")
    press(page, "Save")
    arrive(page, "/stars/")
    page.locator("#stars-menu summary").click()
    press(page, "Add a star")
    page.get_by_label("Name").fill("BD+1")
    page.get_by_label("Across").fill("3")
    press(page, "Save")
    arrive(page, "destination")
    expect(page.locator("#route")).to_contain_text("3.00 parsecs")
    page.locator("#stars-menu summary").click()
    press(page, "Change BD+1")
    press(page, "Remove")
    expect(page.locator("[data-star]")).to_have_count(1)


def test_an_encounter_puts_an_older_roll_away(screen, table):
    ash = table.character(skills={"Tracking": 1})
    phone = screen(table.player, table.url(f"characters/{ash.pk}/"))
    press(phone, "Roll Tracking")
    expect(phone.get_by_label("The latest roll")).to_be_visible()
    fight = spawn_into_fight(table.gm, add_creature(table.gm, name="Wolf", scale=0, level=0).pk)
    start_fight(table.gm, fight.pk)
    expect(phone.get_by_label("The latest roll")).to_be_hidden()
