"""Working copies of the database, in folders that don't outlive a crash."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper

from campaigns.file_locks import locked

_PREFIXES = (".backup-", ".restore-")
#: A folder that holds anything else is not ours to remove.
_FILES = ("lock", "partial", "backup")


@contextmanager
def scratch_file(parent: Path) -> Iterator[Path]:
    """An empty, private file, which goes at the end of the block unless it has been moved."""
    clear_abandoned(parent)
    with (
        connection.wrap_database_errors,
        tempfile.TemporaryDirectory(prefix=_PREFIXES[0], dir=parent) as folder,
        locked(Path(folder, "lock")),
    ):
        file = Path(folder, "partial")
        file.touch(mode=0o600)
        yield file


def clear_abandoned(parent: Path) -> None:
    for folder in (each for prefix in _PREFIXES for each in parent.glob(prefix + "?" * 8)):
        with suppress(OSError, sqlite3.Error):
            if {each.name.partition("-")[0] for each in folder.iterdir()} <= set(_FILES):
                with locked(folder / "lock"):
                    pass
                shutil.rmtree(folder)


def copy_pages(path: Path) -> None:
    """Copy the live SQLite database, in one step."""
    connection.ensure_connection()
    with connection.wrap_database_errors, closing(sqlite3.connect(path)) as copy:
        # Writers wait meanwhile, so whoever keeps the copy flushes it afterwards.
        copy.execute("PRAGMA synchronous=OFF")
        connection.connection.backup(copy)
        # A write-ahead log would put parts of the copy in files beside it.
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def attached(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A connection to a scratch file, which lasts as long as the block."""
    alias = f"backup-{uuid4()}"
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    wanted = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path), "OPTIONS": options}}
    connections[alias] = database = DatabaseWrapper(connections.configure_settings(wanted)["default"], alias)
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


@contextmanager
def as_default(database: BaseDatabaseWrapper) -> Iterator[None]:
    """In this block, and on this thread alone, queries that name no database go to this one."""
    live, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], database
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = live
