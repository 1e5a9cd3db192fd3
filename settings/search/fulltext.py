"""The one place where the two databases differ. The migration `0002_full_text` makes their indexes."""

from collections.abc import Iterator
from uuid import UUID

from django.db import connection

from settings.models import SearchRow
from settings.search.words import Shelf, shelved

FIRST_BATCH = 20
LARGEST_BATCH = 500

_SQLITE = """
    SELECT rowid FROM settings_search WHERE settings_search MATCH %s AND rowid < %s
    ORDER BY rowid DESC LIMIT %s
"""
# Materialized, or the planner may walk the whole table by id in search of a rare word.
_POSTGRESQL = """
    WITH found AS MATERIALIZED (
        SELECT id FROM settings_searchrow WHERE array_to_tsvector(string_to_array(words, ' ')) @@ %s::tsquery
    )
    SELECT id FROM found WHERE id < %s ORDER BY id DESC LIMIT %s
"""


def candidates(campaign_id: UUID, shelf: Shelf, words: list[str]) -> Iterator[list[UUID]]:
    """Batches of the rows that have a word starting with each of these, newest first, hidden ones too."""
    terms = shelved(words, shelf, campaign_id)
    if connection.vendor == "sqlite":
        sql, query = _SQLITE, " ".join(f'"{term}"*' for term in terms)
    else:
        sql, query = _POSTGRESQL, " & ".join(f"'{term}':*" for term in terms)
    before, size = 2**63 - 1, FIRST_BATCH
    while True:
        with connection.cursor() as cursor:
            cursor.execute(sql, [query, before, size])
            ids = [row[0] for row in cursor.fetchall()]
        if ids:
            # Two campaigns' ids can begin alike, and so share a shelf.
            rows = SearchRow.objects.filter(pk__in=ids).values_list("source", "campaign_id")
            yield [source for source, campaign in rows if campaign == campaign_id]
        if len(ids) < size:
            return
        before, size = ids[-1], min(3 * size, LARGEST_BATCH)
