import os
from pathlib import Path

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from campaigns.long_work import pacing, progress
from campaigns.long_work.scratch import attached, copy_pages, scratch_file
from rules.errors import Refused
from transfer.backups import health
from transfer.backups.databases import migrate_copy, replace_rows, tables_in
from transfer.snapshots import one_moment

SIGNATURE = b"SQLite format 3\0"


def is_set_up() -> bool:
    return "accounts_user" in connection.introspection.table_names()


def back_up(path: Path) -> None:
    """Safe while the server runs. The file appears whole and checked, or not at all."""
    if not is_set_up():
        raise Refused(_("There is nothing to back up: this database has never been used."))
    _refuse_to_overwrite(path)
    with scratch_file(path.parent) as partial:
        if connection.vendor == "sqlite":
            copy_pages(partial)
        else:
            _copy_rows(partial)
        progress.report(0.4)
        if damage := health.damage_in(partial):
            if connection.vendor == "sqlite" and (cause := health.live_damage(every_page=True)):
                raise Refused(f"{_('No backup was made.')} {health.damaged(cause)}")
            raise Refused(_("No backup was made: the copy came out damaged (%s). Check that disk.") % damage)
        progress.report(0.9)
        put_in_place(partial, path)


def put_in_place(partial: Path, path: Path) -> None:
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    partial.replace(path)


def _refuse_to_overwrite(path: Path) -> None:
    if not path.parent.is_dir():
        raise Refused(_("The folder %s doesn't exist.") % path.parent)
    if not path.exists():
        return
    if not path.is_file():
        raise Refused(_("%s is not a file. Name the backup, such as game.backup.") % path)
    if connection.vendor == "sqlite" and path.samefile(connection.settings_dict["NAME"]):
        raise Refused(_("%s is the live database. Choose another file.") % path)
    with path.open("rb") as file:
        if file.read(len(SIGNATURE)) not in (SIGNATURE, b""):
            raise Refused(_("%s exists and is not a backup. Choose another name.") % path)


@pacing.giving_way()
def _copy_rows(path: Path) -> None:
    """Use the schema that the database has, which before an upgrade is older than the code's."""
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    if not applied <= set(loader.graph.nodes):
        raise Refused(_("A newer Penuche has used this database. Make the backup with that one."))
    latest = [
        key
        for key in sorted(applied)
        if not any(
            child.key in applied and child.key[0] == key[0] for child in loader.graph.node_map[key].children
        )
    ]
    with attached(path) as copy:
        state = migrate_copy(copy, latest)
        with one_moment(), transaction.atomic(using=copy.alias):
            replace_rows(tables_in(state.apps), source=connection.alias, target=copy)
