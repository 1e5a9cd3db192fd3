"""Migrating a copy, and copying every table from one database to another."""

from collections.abc import Iterable

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState

from campaigns.batches import in_batches
from campaigns.long_work.scratch import as_default

#: Django fills the first two itself, and rate limits are of the moment.
_LEFT_OUT = ("auth.", "contenttypes.", "accounts.tally", "accounts.receipt")


def migrate_copy(copy: BaseDatabaseWrapper, targets: Iterable[tuple[str, str]]) -> ProjectState:
    # A data migration that names no database must change the copy, not the live one.
    with as_default(copy):
        return MigrationExecutor(copy).migrate(list(targets))


def tables_in(registry: Apps) -> list[type[models.Model]]:
    return [
        model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy and not model._meta.label_lower.startswith(_LEFT_OUT)
    ]


def replace_rows(tables: list[type[models.Model]], *, source: str, target: BaseDatabaseWrapper) -> None:
    """Call it in a transaction: foreign keys are checked only at its end, so no order is needed."""
    with target.cursor() as cursor:
        names = [target.ops.quote_name(model._meta.db_table) for model in tables]
        if target.vendor == "postgresql":
            # Writers wait, so that none adds a row to a table that is already emptied. Readers carry on.
            cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
        for name in names:
            cursor.execute(f"DELETE FROM {name}")
        for model in tables:
            _copy(model, source, target.alias)
        for statement in target.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _copy(model: type[models.Model], source: str, target: str) -> None:
    has_files = any(isinstance(field, models.BinaryField) for field in model._meta.concrete_fields)
    size = 10 if has_files else 500
    rows = model._base_manager.using(source).order_by().iterator(size)
    for batch in in_batches(rows, size):
        model._base_manager.using(target).bulk_create(batch)
