import sqlite3
import threading
from contextlib import closing

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from campaigns import pictures
from campaigns.journal import journal
from campaigns.long_work.scratch import attached
from campaigns.models import Campaign, Entry, Member
from characters.models import Pool
from rules.errors import Refused
from tests.access.areas.log import png
from tests.factories import Table, UserFactory
from transfer.backups import automatic
from transfer.backups.databases import tables_in
from transfer.backups.restoring import restore
from transfer.backups.saving import back_up


@pytest.fixture
def table(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return Table.make()


@pytest.fixture
def backup(table, tmp_path):
    with journal(table.gm, "test.picture") as entry:
        entry.update(table.character("Zoé"), portrait=pictures.store(entry, pictures.encode(png())))
    back_up(tmp_path / "game.backup")
    return tmp_path / "game.backup"


def everything():
    return {model: list(model._base_manager.order_by("pk").values()) for model in tables_in(apps)}


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaced(table, backup):
    before = everything()
    UserFactory(username="Latecomer")
    saved = restore(backup, may_overwrite=lambda: True)
    assert everything() == before
    with attached(saved) as replaced:
        assert User.objects.using(replaced.alias).filter(username="Latecomer").exists()


def test_a_restore_asks_only_when_there_is_something_to_overwrite(table, backup):
    table.character("Tam")
    before = everything()
    with pytest.raises(Refused, match="already holds data"):
        restore(backup, may_overwrite=lambda: False)
    assert everything() == before

    Campaign.objects.all().delete()
    User.objects.all().delete()
    assert restore(backup, may_overwrite=lambda: False) is None
    assert Member.objects.count() == 3


def test_a_backup_taken_during_writes_restores_whole(table, tmp_path):
    purses = [table.add(Pool, name=name, amount=1000) for name in "ab"]
    stop, moved = threading.Event(), threading.Semaphore(0)

    def move_coins():
        with closing(connection):
            while not stop.wait(0.002):
                with journal(table.gm, "test.move") as entry:
                    entry.update(purses[0], amount=max(purses[0].amount - 1, 0))
                    entry.update(purses[1], amount=2000 - purses[0].amount)
                moved.release()

    writer = threading.Thread(target=move_coins)
    writer.start()
    try:
        assert all(moved.acquire(timeout=20) for _move in range(3))
        back_up(tmp_path / "busy.backup")
    finally:
        stop.set()
        writer.join()
    restore(tmp_path / "busy.backup", may_overwrite=lambda: True)
    moves = Entry.objects.filter(kind="test.move").count()
    assert sorted(Pool.objects.values_list("amount", flat=True)) == [1000 - moves, 1000 + moves]
    assert Campaign.objects.get().counter == Entry.objects.count() > 3


def test_an_older_backup_is_migrated_on_the_way_in(table, backup):
    with attached(backup) as older:
        MigrationExecutor(older).migrate([("sessions", None)])
    unchanged = backup.read_bytes()
    restore(backup, may_overwrite=lambda: True)
    assert Member.objects.count() == 3
    assert backup.read_bytes() == unchanged


def test_a_bad_backup_is_refused_and_changes_nothing(table, backup):
    def after(statement):
        with closing(sqlite3.connect(backup)) as database, database:
            database.execute(statement)
        return backup.read_bytes()

    before, whole = everything(), backup.read_bytes()
    for data, cause in [
        (b"PK\x03\x04", "not a Penuche backup"),
        (whole[: len(whole) // 2], "cut off"),
        (
            after("INSERT INTO django_migrations VALUES (999, 'campaigns', '0099_later', '2040-01-01')"),
            "newer",
        ),
        (after("DELETE FROM django_migrations"), "not a Penuche backup"),
    ]:
        backup.write_bytes(data)
        with pytest.raises(Refused, match=cause):
            restore(backup, may_overwrite=lambda: True)
    assert everything() == before


def test_a_backup_never_overwrites_another_kind_of_file(table, tmp_path):
    (tmp_path / "novel.txt").write_text("It was a dark night.")
    for path, cause in [("novel.txt", "not a backup"), ("", "not a file"), ("no/where", "doesn't exist")]:
        with pytest.raises(Refused, match=cause):
            back_up(tmp_path / path)


def test_sqlite_is_backed_up_once_a_day_and_the_last_few_are_kept(table, tmp_path):
    (tmp_path / "backups").mkdir()
    for day in range(10, 20):
        (tmp_path / f"backups/daily-2001-01-{day}.backup").touch()
    made = [automatic.back_up_daily(), automatic.back_up_daily(), automatic.back_up_before_migrating()]
    kept = sorted(path.name for path in tmp_path.glob("backups/daily-*"))
    if connection.vendor == "sqlite":
        assert [bool(path) for path in made] == [True, False, True]
        assert (len(kept), kept[0]) == (automatic.MAX_KEPT, "daily-2001-01-14.backup")
    else:
        assert (made, len(kept)) == ([None] * 3, 10)
