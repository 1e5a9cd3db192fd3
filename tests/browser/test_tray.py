"""What waits on someone reaches whichever page they are on, and they answer it there."""

from playwright.sync_api import expect

from campaigns.journal import journal
from play.messages.actions import say
from play.rolls.models import OwedRoll
from tests.browser.pages import button, faults_of, newest, press
from tests.browser.test_flaky_phone import SET_HIDDEN
from tests.play.fights.arena import Brawl, armed


def test_a_whisper_takes_two_taps_and_its_reply_one(table, screen):
    laptop, phone = screen(table.gm, table.url("table/")), screen(table.player, table.url("rules/"))
    laptop.get_by_text("Say something").click()
    laptop.get_by_label("First Player", exact=True).click()
    expect(laptop.get_by_label("Message")).to_be_focused()
    expect(laptop.locator("#say-readers")).to_have_text(
        "A whisper to those ticked. Every GM can read it.", use_inner_text=True
    )
    laptop.keyboard.type("The butler did it\n")
    expect(phone.get_by_role("region", name="Tray")).to_contain_text("The butler did it")
    assert phone.title().startswith("(1) ")
    press(laptop, "Waiting for others: 1")
    expect(laptop.get_by_text("Yet to look: First Player")).to_be_visible()
    assert faults_of(phone) == faults_of(laptop) == []

    phone.get_by_label("Reply to Game Master").click()
    phone.keyboard.type("I knew it\n")
    expect(newest(laptop, "I knew it")).to_contain_text("First Player whispers to Game Master")
    expect(phone.get_by_role("region", name="Tray")).to_have_count(0)
    press(newest(laptop, "I knew it"), "Reply")
    expect(laptop.get_by_role("dialog").get_by_label("Reply to First Player")).to_be_focused()
    laptop.keyboard.type("Tell nobody\n")
    expect(phone.get_by_role("region", name="Tray")).to_contain_text("Tell nobody")
    assert not any(word in "".join(table.log(table.other)) for word in ("butler", "knew", "nobody"))


def test_to_the_gm_only_stays_ticked_and_the_tray_makes_way_for_typing(table, screen):
    table.character()
    phone = screen(table.player, table.url("table/"))
    phone.get_by_text("Say something").click()
    phone.get_by_label("To the GM only").check()
    for line in ("First secret", "Second secret"):
        phone.get_by_label("Message").fill(line)
        press(phone, "Send")
        expect(newest(phone, line)).to_contain_text("First Player whispers to the GM")
        expect(phone.get_by_label("Message")).to_have_value("")
        # The form is drawn afresh in between.
        with journal(table.gm, "test.renamed") as entry:
            entry.update(table.character(), name=line.split()[0] + "born")
        expect(phone.locator("#say-speaker")).to_contain_text(line.split()[0] + "born")
    expect(phone.get_by_text("Only the GM will read this.")).to_be_visible()
    assert "secret" not in "".join(table.log(table.other))

    phone.get_by_label("Message").fill("Half a")
    phone.set_viewport_size({"width": 360, "height": 420})
    phone.get_by_label("Message").evaluate("(field) => scrollBy(0, field.getBoundingClientRect().top - 280)")
    say(table.gm, text="Psst", to=[table.player.pk])
    expect(button(phone, "Waiting on you: 1")).to_be_visible()
    expect(phone.get_by_label("Message")).to_be_focused()
    expect(phone.locator(".tray")).to_be_hidden()
    phone.get_by_label("Message").blur()
    press(phone, "Dismiss")
    expect(button(phone, "Waiting on you: 1")).to_have_count(0)


def test_a_hidden_tab_tells_of_an_owed_roll_which_takes_one_tap_and_so_does_a_turn(table, screen):
    ash = armed(table, "Ash")
    phone = screen(table.player, table.url("rules/"))
    title = phone.title()
    phone.evaluate(SET_HIDDEN, True)
    with journal(table.gm, "test.asked") as entry:
        entry.create(OwedRoll, character=ash, trait="Spear", difficulty=1)
    expect(phone).to_have_title(f"(1) {title}")
    phone.evaluate(SET_HIDDEN, False)
    press(phone, "Roll")
    expect(phone.get_by_role("complementary", name="The latest roll")).to_contain_text("Spear")
    expect(phone).to_have_title(title)

    Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    expect(button(phone, "Attack Thug")).to_be_visible()
    press(phone, "Attack Thug")
    expect(phone).to_have_title(title)


def test_the_tray_asks_for_a_roll_that_the_page_is_scrolled_past(table, screen):
    ash = armed(table, "Ash")
    phone = screen(table.player, table.url(f"characters/{ash.pk}/"))
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    with journal(table.gm, "test.asked") as entry:
        entry.create(OwedRoll, character=ash, trait="Spear", difficulty=1)
    expect(phone.get_by_role("region", name="Rolls owed")).to_be_visible()
    expect(button(phone.get_by_role("region", name="Tray"), "Roll")).to_be_visible()
    phone.evaluate("scrollTo(0, 0)")
    expect(phone.locator(".tray")).to_be_hidden()
