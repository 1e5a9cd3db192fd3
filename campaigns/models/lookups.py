from typing import Any

from django.db.models.lookups import Exact


class Unselective(Exact):
    """An equality that many rows meet.

    SQLite takes any indexed equality to leave ten rows. Asked for twenty ids in a campaign, it would read
    the whole campaign rather than look those up.
    """

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        sql, parameters = self.as_sql(compiler, connection)
        return f"likelihood({sql}, 0.05)", parameters
