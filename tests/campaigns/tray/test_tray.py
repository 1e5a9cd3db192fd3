import pytest

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.live import events
from campaigns.log.cursors import cursor_of
from campaigns.models import Audience, Role
from campaigns.tray import hooks, queries
from campaigns.tray.actions import deliver, dismiss
from campaigns.tray.kinds import KINDS, Item, Kind
from characters.models import Note
from play.rolls.models import OwedRoll
from tests.factories import api_of, browser_of, seat


@pytest.fixture(autouse=True)
def notes(monkeypatch):
    kind = Kind(Note, "note", lambda member, rows: (Item(row.pk, row.text, url="/there/") for row in rows))
    for module in (hooks, queries):
        monkeypatch.setattr(module, "KINDS", {**KINDS, "note": kind})


def send(table, *to, **fields):
    with journal(table.gm, "test.sent") as entry:
        note = entry.create(Note, character=table.character(), text="Look!", **{"audience": "table"} | fields)
        deliver(entry, "note", note, to=to)
        entry.describe("Sent.")
    return note


def owe(table, character):
    with journal(table.gm, "test.asked") as entry:
        return entry.create(OwedRoll, character=character, trait="Spear", difficulty=1)


def own(member):
    return [(each.kind, each.item.text) for each in queries.tray_of(member).own]


def awaited(member):
    return [each.awaiting for each in queries.tray_of(member).awaited]


def refetching(table, act):
    """Whose trays an action has fetched again."""
    members = (table.gm, table.player, table.other)
    watched = [queries.tray_of(each).topics for each in members]
    viewers = [events.viewer_at(each, cursor_of(each)) for each in members]
    act()
    updates = events.updates_for(table.campaign.pk, viewers)
    return {
        member
        for member, topics, update in zip(members, watched, updates, strict=True)
        if any(f'"{topic}"'.encode() in update.events for topic in [*topics, "*"])
    }


def test_an_empty_tray_costs_one_query(table, django_assert_num_queries):
    for member in (table.gm, table.player):
        with django_assert_num_queries(1):
            assert own(member) == []


def test_more_items_of_a_kind_cost_no_more_queries(table, django_assert_num_queries):
    for _ in range(5):
        send(table, table.player)
        owe(table, table.character())
    with django_assert_num_queries(4):
        assert len(own(table.player)) == 10


def test_an_owed_roll_waits_on_its_player_and_the_gm_sees_who(table):
    owe(table, table.character())
    owe(table, table.npc())
    assert own(table.player) == [("roll", "Ash: Spear against Good")]
    assert own(table.other) == []
    assert own(table.gm) == [("roll", "Thug: Spear against Good")]
    assert awaited(table.gm) == [["First Player"]]


def test_an_answered_roll_leaves_the_tray(table):
    owed = owe(table, table.character())
    [item] = api_of(table.player).get(f"/api/v1/campaigns/{table.campaign.pk}/waiting").json()["items"]
    assert (item["id"], item["kind"], item["text"]) == (str(owed.pk), "roll", "Ash: Spear against Good")
    browser_of(table.player).post(table.url(f"rolls/owed/{owed.pk}/"))
    assert own(table.player) == awaited(table.gm) == []


def test_the_sender_sees_who_has_yet_to_look(table):
    note = send(table, table.player, table.other, table.gm)
    assert (own(table.gm), awaited(table.gm)) == ([], [["First Player", "Second Player"]])
    dismiss(table.player, note.pk)
    assert (own(table.player), own(table.other)) == ([], [("note", "Look!")])
    assert awaited(table.gm) == [["Second Player"]]
    assert awaited(seat(table.campaign, "Second GM", Role.GM)) == []


def test_the_sender_can_stop_waiting_and_the_item_stays_with_its_reader(table):
    dismiss(table.gm, send(table, table.player).pk)
    assert (awaited(table.gm), own(table.player)) == ([], [("note", "Look!")])


def test_a_dismissal_is_not_in_the_log_and_bars_no_undo(table):
    note, sent = send(table, table.player, table.other), table.last_entry()
    dismiss(table.player, note.pk)
    dismiss(table.gm, note.pk)
    assert table.log()[0] == "Sent."
    undo(table.gm, sent.pk)
    assert own(table.other) == []


def test_opening_an_item_counts_as_looking(table):
    note = send(table, table.player)
    assert browser_of(table.player).post(table.url(f"tray/{note.pk}/open/")).url == "/there/"
    assert own(table.player) == []


def test_a_row_that_is_hidden_again_leaves_every_tray(table):
    note = send(table, table.other)
    with journal(table.gm, "test.hidden") as entry:
        entry.update(note, audience=Audience.GM)
    assert own(table.other) == awaited(table.gm) == []


def test_only_the_trays_concerned_are_fetched_again(table):
    hero = table.character()
    assert refetching(table, lambda: owe(table, hero)) == {table.gm, table.player}
    assert refetching(table, lambda: send(table, table.other)) == {table.gm, table.other}
    note = Note.objects.get()
    assert refetching(table, lambda: dismiss(table.other, note.pk)) == {table.gm, table.other}
    assert refetching(table, lambda: send(table)) == set()
