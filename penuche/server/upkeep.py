"""Keeping the database in order: upgrades before serving, and chores while it runs."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts import rates, receipts
from campaigns.jobs import actions as jobs
from campaigns.jobs.running import keep_watch
from campaigns.long_work import scratch
from rules.errors import Refused
from transfer.advisory_locks import advisory_lock
from transfer.archive import arrivals
from transfer.backups import automatic, health
from transfer.deletion import erasing

logger = logging.getLogger(__name__)

MIGRATION_LOCK = 0x70656E75
SECONDS_BETWEEN_CHORES = 3600


def require_database() -> None:
    if connection.vendor == "sqlite":
        health.require_whole(every_page=False)
        return
    # Fail now, with PostgreSQL's own reason. The pool would keep trying, and then report only a timeout.
    with connection.wrap_database_errors:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]


def require_writable() -> None:
    """SQLite writes its journal beside the database, so the folder counts too."""
    for path in (settings.DATA_DIR, health.live_file()) if connection.vendor == "sqlite" else ():
        if path.exists() and not os.access(path, os.W_OK):
            raise Refused(
                f"{path} is read-only for this user, so nothing could be saved. "
                "Change its permissions or its owner, or set PENUCHE_DATA_DIR to another folder."
            )


@contextmanager
def serving() -> Iterator[None]:
    """Check and upgrade the database. Two servers on one SQLite file wouldn't hear of each other's rolls."""
    require_writable()
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            refusal = f"Another Penuche is serving {settings.DATA_DIR}. Use that one, or stop it first."
            held.enter_context(health.sole_use(refusal))
            health.require_whole(every_page=True)
        migrate()
        yield


def migrate() -> None:
    require_writable()
    require_database()
    # Several servers that start together on one PostgreSQL would all try to make the same tables.
    with advisory_lock(MIGRATION_LOCK, wait=True):
        executor = MigrationExecutor(connection)
        loader = executor.loader
        if not set(loader.applied_migrations) <= {*loader.graph.nodes, *loader.disk_migrations}:
            raise Refused("A newer Penuche has used this database. Upgrade this one to go on.")
        if executor.migration_plan(loader.graph.leaf_nodes()):
            automatic.back_up_before_migrating()
            call_command("migrate", interactive=False, verbosity=0)


def start_chores() -> None:
    keep_watch()
    threading.Thread(target=_repeat_chores, name="chores", daemon=True).start()


def do_chores() -> None:
    for folder in (settings.DATA_DIR, health.backups_folder()):
        scratch.clear_abandoned(folder)
    try:
        automatic.back_up_daily()
    except Refused as refusal:
        logger.error("%s", refusal)
    call_command("clearsessions")
    rates.forget_expired()
    receipts.forget_expired()
    arrivals.discard_abandoned()
    jobs.forget_expired()
    erasing.erase_what_is_due()


def _repeat_chores() -> None:
    while True:
        try:
            do_chores()
        except Exception:
            logger.exception("The hourly chores failed, and will be tried again.")
        finally:
            connection.close()
        time.sleep(SECONDS_BETWEEN_CHORES)
