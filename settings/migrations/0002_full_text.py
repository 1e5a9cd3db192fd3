"""Each database's own full-text index over `SearchRow.words`.

SQLite drops a table's triggers when a migration rebuilds it: one that alters `SearchRow` must make them again.
"""

from collections.abc import Callable
from typing import Any

from django.db import migrations

MAKE = {
    "sqlite": [
        """CREATE VIRTUAL TABLE settings_search USING fts5(
            words, content='settings_searchrow', content_rowid='id', tokenize='ascii', detail=none, columnsize=0
        )""",
        """CREATE TRIGGER settings_search_add AFTER INSERT ON settings_searchrow BEGIN
            INSERT INTO settings_search(rowid, words) VALUES (new.id, new.words);
        END""",
        """CREATE TRIGGER settings_search_remove AFTER DELETE ON settings_searchrow BEGIN
            INSERT INTO settings_search(settings_search, rowid, words) VALUES ('delete', old.id, old.words);
        END""",
    ],
    "postgresql": [
        """CREATE INDEX settings_search ON settings_searchrow
            USING gin (array_to_tsvector(string_to_array(words, ' '))) WITH (gin_pending_list_limit = 256)""",
    ],
}

DROP = {
    "sqlite": [
        "DROP TRIGGER settings_search_add",
        "DROP TRIGGER settings_search_remove",
        "DROP TABLE settings_search",
    ],
    "postgresql": ["DROP INDEX settings_search"],
}


def running(statements: dict[str, list[str]]) -> Callable[..., None]:
    def run(apps: Any, schema_editor: Any) -> None:
        for statement in statements[schema_editor.connection.vendor]:
            schema_editor.execute(statement)

    return run


class Migration(migrations.Migration):
    dependencies = [("settings", "0001_initial")]
    operations = [migrations.RunPython(running(MAKE), running(DROP))]
