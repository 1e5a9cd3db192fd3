"""A lock that all the processes on this machine share."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def locked(file: Path, *, wait: float = 0) -> Iterator[None]:
    """Raises `BlockingIOError` if it is held. SQLite's locks work on every system, and die with a process."""
    with closing(sqlite3.connect(file, timeout=wait)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise BlockingIOError from None
        yield
