"""The order in which people expect names, on either database."""

from typing import Any

from django.db.backends.signals import connection_created
from django.db.models import Func
from django.db.models.functions import Length
from django.dispatch import receiver

from campaigns.folding import fold


class Stem(Func):
    template = "LOWER(RTRIM(%(expressions)s, '0123456789'))"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> tuple[str, Any]:
        """SQLite has no locale, and would put Éowyn after Zed."""
        return self.as_sql(compiler, connection, template=self.template.replace("LOWER", "fold"), **context)


@receiver(connection_created)
def _teach_sqlite_to_fold(connection: Any, **_details: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function("fold", 1, lambda text: text and fold(text), deterministic=True)


#: Whatever the case, and with Wolf 2 before Wolf 10.
BY_NAME = (Stem("name"), Length("name"), "name", "created")
