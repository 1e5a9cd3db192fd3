from typing import Any

from django.db.models import JSONField, Lookup
from django.db.models.lookups import Exact


class Unselective(Exact):
    """An equality that many rows meet.

    SQLite takes any indexed equality to leave ten rows. Asked for twenty ids in a campaign, it would read
    the whole campaign rather than look those up.
    """

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, parameters = self.as_sql(compiler, connection)
        return f"likelihood({sql}, 0.05)", parameters


@JSONField.register_lookup
class Names(Lookup):
    """Whether a mapping has an id among its keys. Unlike `has_key`, it can be asked in a prepared query."""

    lookup_name = "names"
    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return self._asking("""json_type({}, '$."' || {} || '"') IS NOT NULL""", compiler, connection)

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return self._asking("{} ? {}", compiler, connection)

    def _asking(self, sql: str, compiler: Any, connection: Any) -> tuple[str, Any]:
        mapping, first = self.process_lhs(compiler, connection)
        key, second = self.process_rhs(compiler, connection)
        return sql.format(mapping, key), (*first, *second)
