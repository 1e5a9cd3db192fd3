"""Long reads that see one moment of the database, and keep no writer waiting."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from django.conf import settings
from django.db import connection, transaction

from campaigns.long_work import scratch

#: Each copy takes as much of the disk as the database does.
_copies = threading.BoundedSemaphore(3)


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read inside sees the database as it stood at the first. Write nothing inside."""
    with _best_way():
        yield


def _best_way() -> AbstractContextManager[None]:
    if connection.in_atomic_block:
        return nullcontext()
    if connection.vendor == "postgresql":
        return _repeatable_read()
    with connection.cursor() as cursor:
        has_log = cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    return _deferred_transaction() if has_log else _private_copy()


@contextmanager
def _repeatable_read() -> Iterator[None]:
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


@contextmanager
def _deferred_transaction() -> Iterator[None]:
    """Our usual transaction takes the write lock as it begins."""
    database: Any = connection
    usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SELECT count(*) FROM sqlite_master")  # The first read fixes the moment.
            yield
    finally:
        database.transaction_mode = usual


@contextmanager
def _private_copy() -> Iterator[None]:
    """Without a write-ahead log even a reader keeps writers waiting, so they wait only for the copy."""
    with _copies, scratch.scratch_file(settings.DATA_DIR) as file:
        scratch.copy_pages(file)
        with scratch.attached(file) as copy, scratch.as_default(copy):
            yield
