from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.http import Http404

from campaigns.access import editable, member_of
from campaigns.journal import AlreadyDone, journal
from campaigns.models import Entry, Invite
from characters.models import Character, Pool
from rules.errors import Refused
from tests.factories import Table, browser_of


def add_one(member, pool_id):
    with journal(member, "test.added") as entry:
        pool = editable(Pool, member, pool_id)
        entry.update(pool, amount=pool.amount + 1)


@pytest.fixture
def pool(table):
    return table.add(Pool, character=table.character(), name="Luck", amount=2)


def test_an_entry_keeps_before_and_after(table, pool):
    add_one(table.player, pool.pk)
    [change] = table.last_entry().changes
    assert (change["before"], change["after"]) == ({"amount": 2}, {"amount": 3})


def test_an_action_that_changes_nothing_logs_nothing(table, pool):
    before = table.last_entry()
    with journal(table.gm, "test.idle") as entry:
        entry.update(pool, amount=2)
    assert table.last_entry() == before


def test_a_failure_halfway_through_leaves_no_trace(table, pool):
    before = table.last_entry()
    with pytest.raises(ZeroDivisionError), journal(table.gm, "test.broken") as entry:
        entry.update(pool, amount=9)
        entry.create(Character, name="Half made")
        entry.update(pool, amount=1 // 0)

    pool.refresh_from_db()
    assert (pool.amount, Character.objects.count(), table.last_entry()) == (2, 1, before)


def test_a_request_key_works_once(table, pool):
    table.player.request_key = "tap"
    add_one(table.player, pool.pk)
    table.player.request_key = "tap"
    with pytest.raises(AlreadyDone):
        add_one(table.player, pool.pk)
    pool.refresh_from_db()
    assert pool.amount == 3


def test_someone_removed_while_waiting_for_the_lock_cannot_write(table, pool):
    with journal(table.gm, "test.removed") as entry:
        entry.archive(member_of(table.player.user, table.campaign.pk))
    with pytest.raises(Http404):
        add_one(table.player, pool.pk)


def test_credentials_stay_out_of_the_journal(table):
    with journal(table.gm, "test.invited") as entry:
        invite = entry.create(Invite, expires=table.campaign.created)
    assert invite.code not in str(table.last_entry().changes)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"name": "x" * 101}, "Name: Ensure this value has at most 100"),
        ({"name": "a\0b"}, "can't be stored"),
        ({"name": "\ud800"}, "can't be stored"),
        ({"name": "Giant", "mass_scale": 10**9}, "Mass Scale"),
    ],
)
def test_values_that_a_database_might_reject_are_refused(table, values, cause):
    with pytest.raises(Refused, match=cause), journal(table.gm, "test.bad") as entry:
        entry.create(Character, **values)


def simultaneously(table, work, times=20):
    def run(number):
        try:
            return work(member_of(table.player.user, table.campaign.pk), number)
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(run, range(times)))


def test_twenty_simultaneous_writes_all_count(transactional_db):
    table = Table.make()
    pool = table.add(Pool, character=table.character(), name="Luck")
    simultaneously(table, lambda member, _number: add_one(member, pool.pk))

    pool.refresh_from_db()
    assert pool.amount == 20
    assert sorted(Entry.objects.values_list("number", flat=True)) == list(range(1, 22))


def test_a_tap_sent_many_times_at_once_acts_once(transactional_db):
    table = Table.make()
    pool = table.add(Pool, character=table.character(), name="Luck")

    def tap(member, _number):
        member.request_key = "one tap"
        try:
            add_one(member, pool.pk)
        except AlreadyDone:
            return "repeat"
        return "acted"

    assert sorted(simultaneously(table, tap, times=5)) == ["acted"] + ["repeat"] * 4
    pool.refresh_from_db()
    assert pool.amount == 1


def test_a_line_can_be_folded_under_a_heading(table):
    with journal(table.gm, "test") as entry:
        entry.describe("2 + 2", folded="The sum")
    page = browser_of(table.player).get(table.url("log/")).text
    assert "<summary>The sum</summary>" in page
    assert table.log()[0] == "2 + 2"
