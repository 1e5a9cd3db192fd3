from playwright.sync_api import expect

from campaigns.models import Audience
from play.rolls.actions.rolling import roll
from play.rolls.attempts import Attempt
from settings.lore.actions import write_article
from tests.browser.pages import faults_of


def test_a_passage_of_a_hidden_article_reaches_one_player_and_a_new_secret_in_it_does_not(table, screen):
    ford = write_article(table.gm, name="Ford", text="Wet.\n:::secret\nEels bite.\n:::", audience=Audience.GM)
    address = table.url(f"world/articles/{ford.pk}/")
    gm = screen(table.gm, address)
    gm.locator(".passage").get_by_role("button", name="Choose who can see it").click()
    gm.get_by_role("checkbox", name="First Player").check()
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("dialog")).to_contain_text("It is for First Player, but “Ford” is hidden.")
    assert faults_of(gm) == []
    gm.get_by_role("button", name="Reveal that too").click()
    expect(gm.locator("#toasts")).to_contain_text("Seen only by the GM and First Player.")

    player = screen(table.player, address)
    gm.get_by_role("link", name="Edit").click()
    expect(gm.locator("#revealed")).to_contain_text("Revealed to First Player")
    gm.get_by_role("textbox", name="Text").evaluate(
        "text => text.setSelectionRange(...Array(2).fill(text.value.indexOf('bite.') + 5))"
    )
    gm.get_by_role("button", name="Secret passage").click()
    gm.keyboard.type("The miller feeds them.")
    assert faults_of(gm) == []
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator(".passage", has_text="miller")).to_contain_text("Only the GM")
    player.reload()
    expect(player.locator("#article")).to_contain_text("Eels bite.")
    expect(player.locator("#article")).not_to_contain_text("miller")


def test_a_blind_roll_reaches_its_player_once_it_is_revealed(table, screen):
    roll(table.player, Attempt(table.character(skills={"Poisoning": 1}), "Poisoning", audience="gm"))
    gm, player = screen(table.gm, table.url("log/")), screen(table.player, table.url("log/"))
    expect(player.locator(".roll-card")).to_have_count(0)
    gm.get_by_role("button", name="Reveal to the table").click()
    expect(player.locator(".roll-card")).to_contain_text("Poisoning")
    expect(gm.get_by_role("button", name="Reveal to the table")).to_have_count(0)
