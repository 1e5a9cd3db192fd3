from ipaddress import ip_network

import standardwebhooks
from playwright.sync_api import expect

from play.messages.actions import say
from tests.transfer.webhooks.playing import send
from tests.transfer.webhooks.stand_ins import Discord, Receiver


def test_a_gm_adds_tests_and_mends_webhooks(table, screen, settings):
    settings.WEBHOOK_ALLOW = [ip_network("127.0.0.1")]
    gm = screen(table.gm, table.url("webhooks/"))
    dialog = gm.get_by_role("dialog")

    def add(button, url):
        gm.get_by_role("button", name=button).click()
        dialog.get_by_label("Webhook address").fill(url)
        dialog.get_by_label("Rolls").uncheck()
        dialog.get_by_role("button", name="Add", exact=True).click()

    with Discord() as discord, Receiver() as program:
        add("Add a Discord channel", discord.url)
        gm.get_by_role("button", name="Send a test").click()
        expect(gm.get_by_text("The test arrived.")).to_be_visible()
        assert "News of The Long Thaw" in discord.texts[0]

        add("Add a JSON webhook", program.url)
        secret = dialog.get_by_label("Secret", exact=True).input_value()
        dialog.get_by_role("button", name="Done").click()

        discord.is_deleted = True
        say(table.player, text="Hello")
        send()
        (call,) = program.calls
        assert standardwebhooks.Webhook(secret).verify(call.body, call.headers)["data"]["text"] == "Hello"
        expect(gm.get_by_text("Stopped", exact=True)).to_be_visible()

    with Discord() as new:
        gm.locator("#webhooks").get_by_role("button", name="Change").first.click()
        dialog.get_by_label("New address").fill(new.url)
        dialog.get_by_role("button", name="Save").click()
        expect(gm.get_by_text("Sending", exact=True)).to_have_count(2)
        send()
        assert new.texts == ["Hello"]
