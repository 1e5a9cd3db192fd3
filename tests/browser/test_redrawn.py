from playwright.sync_api import expect

from campaigns.journal import journal
from characters.models import Trait
from play.rolls.actions.rolling import roll_trait


def test_a_changed_card_is_not_fetched_and_the_stage_fetches_only_its_side(table, screen):
    table.character(skills={"Spear": 0})
    page = screen(table.other, table.url("table/"))
    stage, fetched = screen(table.gm, table.url("table/shared/?spectate")), []
    for each in (page, stage):
        each.on("request", lambda request: fetched.append(request.url))
    roll = roll_trait(table.player, Trait.objects.get().pk)
    card = page.locator(f"#entry-{roll.entry_id}")
    expect(card).to_be_visible()
    expect(stage.locator("#stage-latest")).to_contain_text("Spear")
    with journal(table.gm, "test.relabelled") as entry:
        entry.update(roll, label="At the ford")
    expect(card).to_contain_text("At the ford")
    assert all("part=side" in url for url in fetched if "/c/" in url and "/stream/" not in url)
