"""An advance that proves long keeps no other campaign waiting, and is still one entry."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.db import connection, transaction

from campaigns.actions.undo import undo
from campaigns.jobs import running
from campaigns.jobs.models import Job
from campaigns.long_work import progress, rehearsal
from campaigns.models import Campaign, Entry
from characters.models import Pool
from play.clock.actions import advance_clock
from play.clock.passing import Rolling
from play.possessions.actions.ledger import add_payment
from rules.wounds.health import DAY
from settings.models import SearchRow
from tests.factories import Table, browser_of
from tests.transfer.test_disasters import opened


@pytest.fixture
def live(migrated, tmp_path, settings, django_db_blocker, monkeypatch):
    """A SQLite file, outside any transaction, where every advance counts as long."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(rehearsal, "BRIEF_SECONDS", 0)
    monkeypatch.setattr(running, "_start_thread", lambda: None)
    monkeypatch.setattr(running, "SECONDS_BETWEEN_REPORTS", 3600)
    file = shutil.copy(migrated, tmp_path / "penuche.sqlite3")
    with django_db_blocker.unblock(), opened(tmp_path):
        yield file


@pytest.fixture
def table(live):
    table = Table.make()
    add_payment(table.gm, pool="Credits", amount=5, reason="Wages", every=1, unit="day")
    return table


def standing(table):
    return Campaign.objects.get(pk=table.campaign.pk).clock // DAY, Pool.objects.get(name="Credits").amount


def while_rehearsing(live, do):
    def watcher(fraction):
        if connection.settings_dict["NAME"] != live:
            with closing(sqlite3.connect(live, timeout=0)) as other, other:
                do(other)

    return progress.watched(watcher)


def test_others_write_meanwhile_and_see_nothing_until_it_is_whole_and_one_undo_takes_it_back(live, table):
    seen, committed = [], []

    def write(other):
        other.execute("UPDATE accounts_user SET is_admin = NOT is_admin")
        seen.extend(other.execute("SELECT clock FROM campaigns_campaign").fetchone())
        if len(seen) == 1:
            transaction.on_commit(lambda: committed.append(standing(table)))

    with while_rehearsing(live, write):
        assert advance_clock(table.gm, 10 * DAY, rolling=Rolling.ALL) == 10 * DAY
    assert len(seen) >= 10 and set(seen) == {0}
    assert committed == [standing(table)] == [(10, 50)]
    entry = Entry.objects.get(kind="clock.advanced")
    assert SearchRow.objects.filter(source=entry.pk).exists()
    undo(table.gm, entry.pk)
    assert standing(table) == (0, 0)


@pytest.mark.parametrize("times", [1, 1000])
def test_a_write_to_its_own_campaign_meanwhile_is_not_overwritten(live, table, times):
    gifts = []

    def give(other):
        if len(gifts) < times:
            gifts.append(other.execute("UPDATE characters_pool SET amount = amount + 100"))
            other.execute("UPDATE campaigns_campaign SET counter = counter + 1")

    with while_rehearsing(live, give):
        advance_clock(table.gm, 2 * DAY)
    assert standing(table) == (2, 10 + 100 * len(gifts))


def test_a_page_gets_a_job_which_acts_once_however_it_is_repeated(table):
    browser, form = browser_of(table.gm, htmx=True), {"count": 3, "unit": DAY, "background": ""}

    def post(key, **changes):
        return browser.post(table.url("clock/advance/"), form | changes, headers={"Idempotency-Key": key})

    assert all("<progress" in post(key).text for key in "ab")
    assert "Time is still passing" in post("c", count=4).text
    assert standing(table) == (0, 0)
    running.run_waiting()
    assert Job.objects.get().message == "Time passes: 3 days."
    assert post("a").status_code == 204
    # As if the server had died between the entry and the word that it was made.
    Job.objects.update(state=Job.State.UNFINISHED, leased_until=table.campaign.created)
    running.run_waiting()
    assert (standing(table), Job.objects.get().state) == ((3, 15), Job.State.DONE)


def test_a_sender_who_cannot_follow_a_job_is_answered_when_it_is_over(table):
    reply = browser_of(table.gm, htmx=True).post(table.url("clock/advance/"), {"count": 3, "unit": DAY})
    assert (reply.status_code, standing(table)) == (204, (3, 15))
    assert str(table.last_entry().pk) in reply["X-Undo"]
