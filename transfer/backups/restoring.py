import shutil
from collections.abc import Callable
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import wake
from campaigns.jobs.models import Job
from campaigns.long_work.scratch import as_default, attached, scratch_file
from rules.errors import Refused
from transfer.backups import health
from transfer.backups.automatic import back_up_before_restoring, set_aside
from transfer.backups.databases import migrate_copy, replace_rows, tables_in
from transfer.backups.saving import SIGNATURE, is_set_up, put_in_place


def restore(path: Path, *, may_overwrite: Callable[[], bool]) -> Path | None:
    """Replace all data, and return where the old data was saved, if there was any.

    A SQLite database may be in any state; PostgreSQL must be migrated already. `may_overwrite` is asked only
    when there may be an account to lose.
    """
    with path.open("rb") as file:
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise Refused(
                _("%s is not a Penuche backup. A campaign's ZIP is imported in the browser.") % path
            )
    with scratch_file(settings.DATA_DIR) as copy:
        # An older backup has to be migrated, and the user's file must stay as it is.
        shutil.copyfile(path, copy)
        _bring_up_to_date(copy, path)
        is_sqlite = connection.vendor == "sqlite"
        is_damaged = is_sqlite and bool(health.live_damage(every_page=True))
        has_data = is_damaged or (is_set_up() and User.objects.exists())
        if has_data and not may_overwrite():
            raise Refused(_("Nothing was restored: this installation already holds data."))
        if is_damaged or (is_sqlite and not _is_up_to_date()):
            return _replace_file(copy)
        saved = back_up_before_restoring() if has_data else None
        _replace_rows(copy)
    return saved


def _replace_rows(copy: Path) -> None:
    """One transaction, which a running server can live through."""
    with attached(copy) as backup, transaction.atomic():
        for user_id in User.objects.values_list("pk", flat=True):
            wake.user_signed_out(user_id)
        replace_rows(tables_in(apps), source=backup.alias, target=connection)


def _replace_file(copy: Path) -> Path | None:
    with health.sole_use(_("Stop the server first. It would go on using the file that is being replaced.")):
        saved = set_aside()
        put_in_place(copy, health.live_file())
    return saved


def _is_up_to_date() -> bool:
    loader = MigrationLoader(connection)
    return set(loader.graph.nodes) <= set(loader.applied_migrations) <= _known_to(loader)


def _known_to(loader: MigrationLoader) -> set[tuple[str, str]]:
    return {*loader.graph.nodes, *loader.disk_migrations}


def _bring_up_to_date(copy: Path, path: Path) -> None:
    if health.damage_in(copy):
        raise Refused(_("%s is damaged or cut off. Nothing was changed.") % path)
    with attached(copy) as backup:
        loader = MigrationLoader(backup)
        if ("campaigns", "0001_initial") not in loader.applied_migrations:
            raise Refused(_("%s is a database, but not a Penuche backup.") % path)
        if not set(loader.applied_migrations) <= _known_to(loader):
            raise Refused(_("%s was made by a newer Penuche. Upgrade this one first.") % path)
        migrate_copy(backup, loader.graph.leaf_nodes())
        # Work that was under way as the backup was made must not start again by itself.
        with as_default(backup):
            Job.objects.all().delete()
