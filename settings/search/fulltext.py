"""The one place where the two databases differ. The migration `0002_full_text` makes their indexes."""

from collections.abc import Iterator
from uuid import UUID

from django.db import connection
from django.db.models import Func

from settings.search.words import Shelf, shelved

FIRST_BATCH = 10
LARGEST_BATCH = 500
PAGES_MERGED = 500

_MATCHES = {
    "sqlite": """
        SELECT settings_search.rowid AS id, source, campaign_id
        FROM settings_search CROSS JOIN settings_searchrow ON settings_searchrow.id = settings_search.rowid
        WHERE settings_search MATCH %s
    """,
    # Materialized, or the planner may walk the whole table by id in search of a rare word.
    "postgresql": """
        WITH found AS MATERIALIZED (
            SELECT id, source, campaign_id FROM settings_searchrow
            WHERE array_to_tsvector(string_to_array(words, ' ')) @@ %s::tsquery
        )
        SELECT * FROM found
    """,
}


def candidates(campaign_id: UUID, shelf: Shelf, words: list[str]) -> Iterator[list[UUID]]:
    """Batches of the rows that have a word starting with each of these, newest first, hidden ones too."""
    sql = f"SELECT * FROM ({_MATCHES[connection.vendor]}) AS matches WHERE id < %s ORDER BY id DESC LIMIT %s"
    query, before, size = terms(campaign_id, shelf, words), 2**63 - 1, FIRST_BATCH
    while True:
        with connection.cursor() as cursor:
            cursor.execute(sql, [query, before, size])
            rows = cursor.fetchall()
        # Two campaigns' ids can begin alike, and so share a shelf.
        if own := [UUID(str(source)) for _id, source, campaign in rows if UUID(str(campaign)) == campaign_id]:
            yield own
        if len(rows) < size:
            return
        before, size = rows[-1][0], min(3 * size, LARGEST_BATCH)


def drop_removed_words() -> None:
    """SQLite's index keeps a removed row's words until its parts are merged. It does so in short steps."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        # Below zero, it begins to merge all the parts into one. Fewer than two changes mean that it has done.
        pages, changes = -PAGES_MERGED, 2
        while changes >= 2:
            before = connection.connection.total_changes
            cursor.execute("INSERT INTO settings_search(settings_search, rank) VALUES ('merge', %s)", [pages])
            pages, changes = PAGES_MERGED, connection.connection.total_changes - before


def matching(wanted: str) -> Func:
    """For a prepared query: the ids of all the rows with these `terms`, and perhaps another campaign's."""
    matches = _MATCHES[connection.vendor].replace("%s", "%(expressions)s")
    return Func(wanted, template=f"(SELECT source FROM ({matches}) AS matches)")


def terms(campaign_id: UUID, shelf: Shelf, words: list[str]) -> str:
    """The words, in the database's own language for searches."""
    prefixes = shelved(words, shelf, campaign_id)
    if connection.vendor == "sqlite":
        return " ".join(f'"{term}"*' for term in prefixes)
    return " & ".join(f"'{term}':*" for term in prefixes)
