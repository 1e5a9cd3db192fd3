"""Telling streams that there is something to read: in this process on commit, in others by NOTIFY."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from uuid import UUID, uuid4

from django.db import connection, transaction

logger = logging.getLogger(__name__)

CAMPAIGN, USER, ALL = "campaign", "user", "all"
_CHANNEL = "penuche"
_THIS_PROCESS = uuid4().hex

Listener = Callable[[str, str], None]
_listeners: list[Listener] = []


def campaign_changed(campaign_id: UUID) -> None:
    _send(CAMPAIGN, str(campaign_id))


def user_signed_out(user_id: object) -> None:
    _send(USER, str(user_id))


def _send(kind: str, key: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, f"{_THIS_PROCESS} {kind} {key}"])
    transaction.on_commit(partial(_deliver, kind, key))


def _deliver(kind: str, key: str) -> None:
    for listener in tuple(_listeners):
        listener(kind, key)


def listen(listener: Listener) -> Callable[[], None]:
    """Start calling `listener`, from any thread. Returns the way to stop."""
    stopped = threading.Event()
    _listeners.append(listener)
    if connection.vendor == "postgresql":
        threading.Thread(target=_relay, args=[stopped], name="live-listener", daemon=True).start()

    def stop() -> None:
        stopped.set()
        _listeners.remove(listener)

    return stop


def _relay(stopped: threading.Event) -> None:
    import psycopg  # noqa: PLC0415 (it fails without PostgreSQL's client library, which SQLite doesn't need)

    while not stopped.is_set():
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as database:
                database.execute(f"LISTEN {_CHANNEL}")
                # Anything may have happened while nobody was listening.
                _deliver(ALL, "")
                while not stopped.is_set():
                    for notice in database.notifies(timeout=0.5):
                        sender, kind, key = notice.payload.split()
                        if sender != _THIS_PROCESS:
                            _deliver(kind, key)
        except psycopg.OperationalError as error:
            logger.warning("Waiting for PostgreSQL: %s", error)
            stopped.wait(1)
