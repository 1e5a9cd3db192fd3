import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import wake
from rules.errors import Refused
from transfer.backups.automatic import back_up_before_restoring
from transfer.backups.databases import attached, migrate_copy, replace_rows, tables_in
from transfer.backups.saving import SIGNATURE


def restore(path: Path, *, may_overwrite: Callable[[], bool]) -> Path | None:
    """Replace all data in one transaction, and return where the old data was saved, if there was any.

    The database must be migrated already. `may_overwrite` is asked only when it holds an account.
    """
    with path.open("rb") as file:
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise Refused(
                _("%s is not a Penuche backup. A campaign's ZIP is imported in the browser.") % path
            )
    with tempfile.TemporaryDirectory(prefix=".restore-", dir=settings.DATA_DIR) as folder:
        # An older backup has to be migrated, and the user's file must stay as it is.
        scratch = shutil.copyfile(path, Path(folder, "backup"))
        with attached(scratch) as backup:
            _bring_up_to_date(backup, path)
            has_data = User.objects.exists()
            if has_data and not may_overwrite():
                raise Refused(_("Nothing was restored: this installation already holds data."))
            saved = back_up_before_restoring() if has_data else None
            with transaction.atomic():
                for user_id in User.objects.values_list("pk", flat=True):
                    wake.user_signed_out(user_id)
                replace_rows(tables_in(apps), source=backup.alias, target=connection)
    return saved


def _bring_up_to_date(backup: BaseDatabaseWrapper, path: Path) -> None:
    try:
        with backup.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check(1)")
            if cursor.fetchone() != ("ok",):
                raise DatabaseError
        executor = MigrationExecutor(backup)
    except DatabaseError:
        raise Refused(_("%s is damaged or cut off. Nothing was changed.") % path) from None
    applied, graph = set(executor.loader.applied_migrations), executor.loader.graph
    if ("campaigns", "0001_initial") not in applied:
        raise Refused(_("%s is a database, but not a Penuche backup.") % path)
    if not applied <= {*graph.nodes, *executor.loader.disk_migrations}:
        raise Refused(_("%s was made by a newer Penuche. Upgrade this one first.") % path)
    migrate_copy(backup, graph.leaf_nodes())
