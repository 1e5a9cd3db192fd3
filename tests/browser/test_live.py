import pytest
from playwright.sync_api import expect

from campaigns.journal import journal
from campaigns.models import Audience
from tests.browser.pages import faults_of


def note(member, text, **line):
    with journal(member, "test.note") as entry:
        entry.describe(text, **line)


@pytest.mark.smoke
def test_an_entry_reaches_those_who_may_see_it_and_so_does_its_undo(table, screen):
    gm, player = screen(table.gm, table.url("log/")), screen(table.player, table.url("log/"))
    note(table.gm, "A twig snaps.", audience=Audience.GM)
    note(table.gm, "The ice <b>groans</b>.")

    expect(player.locator(".entry").first).to_contain_text("The ice <b>groans</b>.")
    expect(gm.locator(".log")).to_contain_text("A twig snaps.")
    expect(player.locator(".log")).not_to_contain_text("twig")

    gm.locator(".entry", has_text="groans").get_by_role("button", name="Undo").click()
    expect(player.locator(".entry.undone")).to_contain_text("groans")
    assert faults_of(gm) == faults_of(player) == []


def test_a_lost_connection_is_shown_and_then_caught_up(table, screen):
    player = screen(table.player, table.url("log/"))
    player.context.set_offline(True)
    expect(player.locator("#connection")).to_be_visible()
    note(table.gm, "Night falls.")
    player.context.set_offline(False)

    expect(player.locator(".entry").first).to_contain_text("Night falls.")
    expect(player.locator("#connection")).to_be_hidden()


def test_a_removed_player_is_cut_off_at_once(table, screen):
    player = screen(table.player, table.url("log/"))
    with journal(table.gm, "test.removed") as entry:
        entry.archive(table.player)
    expect(player.locator(".log")).to_have_count(0)
