"""The way back stays open, whatever has happened to the SQLite file."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.sqlite3.base import DatabaseWrapper

from accounts.models import User
from campaigns.long_work import scratch
from campaigns.models import Member
from characters.models import Character
from penuche import environment
from penuche.server import upkeep
from rules.errors import Refused
from tests.factories import Table, UserFactory, browser_of
from tests.transfer.archives import files_of, rows_in
from transfer.archive import exporting
from transfer.backups import automatic, health
from transfer.backups.restoring import restore
from transfer.backups.saving import back_up

pytestmark = pytest.mark.skipif(connections[DEFAULT_DB_ALIAS].vendor != "sqlite", reason="is about SQLite")


@contextmanager
def opened(folder, journal="DELETE"):
    """A SQLite database of the test's own stands in for the live one."""
    config = environment.database(folder)
    config["OPTIONS"] |= {
        "init_command": f"PRAGMA journal_mode={journal}; PRAGMA synchronous=OFF",
        "timeout": 1,
    }
    database = DatabaseWrapper(connections.configure_settings({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS])
    with closing(database), scratch.as_default(database):
        yield database


@pytest.fixture
def live(request, migrated, tmp_path, settings, django_db_blocker):
    settings.DATA_DIR = tmp_path
    file = shutil.copy(migrated, tmp_path / "penuche.sqlite3")
    with django_db_blocker.unblock(), opened(tmp_path, getattr(request, "param", "DELETE")):
        yield file


@pytest.fixture
def table(live):
    return Table.make()


@pytest.fixture
def good(table):
    path = automatic.back_up_daily()
    connections[DEFAULT_DB_ALIAS].close()
    return path.rename(path.with_name("daily-2001-01-02.backup"))


def zero_a_table(file):
    """The file still opens, and most of it reads."""
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'campaigns_entry'"
        ).fetchone()
    with file.open("rb+") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(bytes(4096))


DISASTERS = {
    "truncated": lambda file: os.truncate(file, file.stat().st_size // 2),
    "clipped": lambda file: os.truncate(file, file.stat().st_size - 9),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "one page zeroed": zero_a_table,
    "empty": lambda file: file.write_bytes(b""),
    "missing": lambda file: file.unlink(),
}


@pytest.mark.parametrize("disaster", DISASTERS)
def test_a_lost_database_stops_the_start_and_the_backup_that_it_names_restores(live, good, disaster):
    shutil.copy(good, good.with_name("daily-2001-01-01.backup"))
    zero_a_table(shutil.copy(good, good.with_name("daily-2001-01-03.backup")))
    DISASTERS[disaster](live)
    wreck = live.read_bytes() if live.exists() else b""
    with (
        pytest.raises(Refused, match="damaged" if wreck else "missing or empty") as refusal,
        upkeep.serving(),
    ):
        pass
    assert f'penuche restore "{good}"' in str(refusal.value)

    saved = restore(good, may_overwrite=lambda: bool(wreck))
    assert (saved.read_bytes() if saved else b"") == wreck
    with upkeep.serving():
        assert Member.objects.count() == 3
        UserFactory()


def test_a_damaged_file_is_replaced_only_with_consent_by_a_good_backup_and_with_no_server(live, good):
    DISASTERS["truncated"](live)
    wreck, bad = live.read_bytes(), shutil.copy(live, live.with_name("bad.backup"))
    with pytest.raises(Refused, match="already holds data"):
        restore(good, may_overwrite=lambda: False)
    with pytest.raises(Refused, match="Nothing was changed"):
        restore(bad, may_overwrite=lambda: True)
    with health.sole_use(""), pytest.raises(Refused, match="Stop the server"):
        restore(good, may_overwrite=lambda: True)
    assert live.read_bytes() == wreck


def test_a_damaged_file_is_not_open_when_it_is_set_aside_which_windows_would_refuse(live):
    DISASTERS["zeroed"](live)
    assert health.live_damage(every_page=False)
    aside = automatic.set_aside()
    assert str(aside) not in [each.path for each in psutil.Process().open_files()]


def test_a_log_left_by_a_lost_database_is_not_played_over_the_restored_one(live, good):
    with closing(sqlite3.connect(live)) as database:
        database.executescript("PRAGMA journal_mode=WAL; DELETE FROM campaigns_member")
        log = live.with_name(f"{live.name}-wal")
        left = log.read_bytes()
    live.unlink()
    log.write_bytes(left)
    restore(good, may_overwrite=lambda: True)
    assert Member.objects.count() == 3


def test_a_backup_takes_back_an_upgrade(live, good):
    with closing(sqlite3.connect(live)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'accounts', '9999_later', '2100-01-01')"
        )
    assert "set-aside" in restore(good, may_overwrite=lambda: True).name
    with upkeep.serving():
        assert Member.objects.count() == 3


def test_a_damaged_database_makes_no_backup_and_pushes_none_out(live, good, caplog):
    for day in range(10, 10 + automatic.MAX_KEPT):
        shutil.copy(good, good.with_name(f"daily-2001-01-{day}.backup"))
    kept, whole = set(good.parent.iterdir()), good.read_bytes()
    zero_a_table(live)
    with pytest.raises(Refused, match=r"No backup was made.*is damaged"):
        back_up(good)
    upkeep.do_chores()
    assert "No backup was made" in caplog.text
    assert (set(good.parent.iterdir()), good.read_bytes()) == (kept, whole)


def test_damage_that_a_page_meets_is_named(live, table):
    browser = browser_of(table.gm)
    browser.raise_request_exception = False
    connections[DEFAULT_DB_ALIAS].close()
    zero_a_table(live)
    reply = browser.get(table.url("log/"))
    assert (reply.status_code, "Its file is damaged" in reply.text) == (503, True)


def test_a_first_start_is_no_disaster(live):
    live.unlink()
    upkeep.require_database()
    assert not live.exists()


def test_one_server_at_a_time_uses_a_folder(live):
    with upkeep.serving(), pytest.raises(Refused, match="Another Penuche is serving"), upkeep.serving():
        pass
    with upkeep.serving():
        assert not User.objects.exists()


@pytest.mark.parametrize("part", ["folder", "file"])
def test_a_read_only_folder_or_file_stops_the_start(live, monkeypatch, part):
    # Permissions don't bind root, who may be running the tests.
    closed = live if part == "file" else live.parent
    monkeypatch.setattr(os, "access", lambda path, mode: path != closed)
    with pytest.raises(Refused, match=f"{closed.name} is read-only"), upkeep.serving():
        pass


def test_what_a_crash_left_is_cleared_and_nothing_else(live, good):
    left = [live.parent / ".restore-abcd1234/backup", good.parent / ".backup-abcd1234/partial-journal"]
    theirs = live.parent / ".backup-20010101/novel.txt"
    for file in (*left, theirs):
        file.parent.mkdir()
        file.write_text("Half a copy")
    with scratch.scratch_file(live.parent) as in_use:
        upkeep.do_chores()
        assert [each.exists() for each in (theirs, in_use)] == [True, True]
    assert not any(file.parent.exists() for file in (*left, in_use))


@pytest.mark.parametrize("live", ["DELETE", "WAL"], indirect=True)
@pytest.mark.parametrize("role", ["gm", "player"])
def test_an_export_sees_one_moment_and_keeps_no_writer_waiting(live, table, monkeypatch, role):
    table.character("Ash")
    write = exporting._write

    def write_while_another_does(*arguments):
        count = write(*arguments)
        with closing(sqlite3.connect(live, timeout=0)) as other, other:
            other.execute("UPDATE characters_character SET name = 'Birch'")
        return count

    monkeypatch.setattr(exporting, "_write", write_while_another_does)
    files = files_of(getattr(table, role))
    assert Character.objects.get().name == "Birch"
    assert [row["name"] for row in rows_in(files, "characters.character")] == ["Ash"]
    assert connections[DEFAULT_DB_ALIAS].transaction_mode == "IMMEDIATE"
    assert not list(live.parent.glob(".backup-*"))
