"""Rows wait in a file of our own, ready for the database, so that its lock is held only to insert them."""

import pickle
from collections.abc import Iterable
from itertools import groupby
from typing import IO, Any

from django.db import DEFAULT_DB_ALIAS, connections

from campaigns.batches import BATCH, in_batches
from campaigns.models import Picture, Row


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._batches = file, 0
        self._database = connections[DEFAULT_DB_ALIAS]

    def add(self, rows: Iterable[Row]) -> None:
        for model, alike in groupby(rows, type):
            for batch in in_batches(alike, 5 if model is Picture else BATCH):
                pickle.dump((self._statement(model), [self._parameters(row) for row in batch]), self._file)
                self._batches += 1

    def insert(self) -> None:
        """Call it in a transaction: foreign keys are checked at its end, so any order will do."""
        self._file.seek(0)
        with self._database.cursor() as cursor:
            for _batch in range(self._batches):
                cursor.executemany(*pickle.load(self._file))

    def _statement(self, model: type[Row]) -> str:
        quote = self._database.ops.quote_name
        names = [quote(str(field.column)) for field in model._meta.concrete_fields]
        places = ", ".join(["%s"] * len(names))
        return f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(names)}) VALUES ({places})"

    def _parameters(self, row: Row) -> list[Any]:
        fields = row._meta.concrete_fields
        values = (field.get_db_prep_save(getattr(row, field.attname), self._database) for field in fields)
        return [bytes(value) if isinstance(value, memoryview) else value for value in values]
