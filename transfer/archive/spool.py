"""Rows wait in a file of our own, ready for the database, so that its lock is held only to insert them."""

import os
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import IO, Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from campaigns.batches import in_batches
from campaigns.models import Picture, Row
from transfer.archive.ordering import parents_first

#: Few enough that a step ends about when it should.
BATCH = 100
#: Most columns, whose values the database takes as they are.
_PLAIN = {models.BooleanField, models.CharField, models.SmallIntegerField, models.TextField}


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._database = file, connections[DEFAULT_DB_ALIAS]
        #: Where each batch starts in the file.
        self._inserts: defaultdict[type[Row], list[int]] = defaultdict(list)
        self._links: list[int] = []

    def add(self, rows: Iterable[Row]) -> None:
        for model, alike in groupby(rows, lambda row: row.__class__):
            fields, late = model._meta.concrete_fields, parents_first()[model]
            for batch in in_batches(alike, 1 if model is Picture else BATCH):
                for field in late:
                    self._put_off(field, batch)
                self._inserts[model].append(self._keep(self._insert(model), fields, batch))

    def writes(self) -> list[Callable[[], None]]:
        """After each, no row points at one that is missing. The campaign's own row comes first."""
        places = [place for model in parents_first() for place in self._inserts[model]]
        return [partial(self._write, place) for place in (*places, *self._links)]

    def insert(self) -> None:
        for write in self.writes():
            write()

    def _put_off(self, link: models.Field, rows: list[Row]) -> None:
        if linked := [row for row in rows if getattr(row, link.attname)]:
            quote, table = self._database.ops.quote_name, link.model._meta
            statement = f"UPDATE {quote(table.db_table)} SET {quote(str(link.column))} = %s WHERE id = %s"
            self._links.append(self._keep(statement, [link, table.pk], linked))
        for row in linked:
            setattr(row, link.attname, None)

    def _insert(self, model: type[Row]) -> str:
        quote = self._database.ops.quote_name
        names = [quote(str(field.column)) for field in model._meta.concrete_fields]
        places = ", ".join(["%s"] * len(names))
        return f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(names)}) VALUES ({places})"

    def _keep(self, statement: str, fields: Iterable[models.Field], rows: list[Row]) -> int:
        place = self._file.seek(0, os.SEEK_END)
        columns = [self._column(field, rows) for field in fields]
        pickle.dump((statement, list(zip(*columns, strict=True))), self._file)
        return place

    def _column(self, field: models.Field, rows: list[Row]) -> list[Any]:
        values = list(map(attrgetter(field.attname), rows))
        if type(field) in _PLAIN:
            return values
        if field.is_relation:
            stored = {value: field.get_db_prep_save(value, self._database) for value in set(values)}
            return [stored[value] for value in values]
        prepared = (field.get_db_prep_save(value, self._database) for value in values)
        return [bytes(value) if isinstance(value, memoryview) else value for value in prepared]

    def _write(self, place: int) -> None:
        self._file.seek(place)
        with self._database.cursor() as cursor:
            cursor.executemany(*pickle.load(self._file))
