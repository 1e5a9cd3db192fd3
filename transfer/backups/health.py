"""Whether a SQLite file is whole, and what to tell its owner when the live one isn't."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from campaigns.file_locks import locked
from rules.errors import Refused

_EVERY_PAGE = "PRAGMA integrity_check(1)"
_THE_SCHEMA = "SELECT 'ok', count(*) FROM sqlite_master"
#: Any other error, such as a lock or a full disk, says nothing against the file.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_IOERR_READ")


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def backups_folder() -> Path:
    return settings.DATA_DIR / "backups"


def damage_in(path: Path) -> str:
    """What is wrong with a file that nobody is writing; empty if nothing is."""
    with closing(sqlite3.connect(f"file:{quote(str(path), safe='')}?immutable=1", uri=True)) as file:
        return _damage(lambda: file, path, _EVERY_PAGE)


def live_damage(*, every_page: bool) -> str:
    """Reading every page keeps a running server's writers waiting."""

    def connect() -> sqlite3.Connection:
        connection.ensure_connection()
        return connection.connection

    check = _EVERY_PAGE if every_page else _THE_SCHEMA
    with connection.wrap_database_errors:
        return _damage(connect, live_file(), check) if live_file().exists() else ""


def _damage(connect: Callable[[], sqlite3.Connection], path: Path, check: str) -> str:
    try:
        verdict = connect().execute(check).fetchall()[0][0]
    except UnicodeDecodeError:
        return "its list of tables is garbled"
    except (sqlite3.DatabaseError, DatabaseError) as error:
        if not getattr(error.__cause__ or error, "sqlite_errorname", "").startswith(_DAMAGE):
            raise
        return str(error)
    if verdict != "ok":
        return verdict.splitlines()[-1]
    # SQLite reads what is cut from the last page as zeros. No page is smaller than this.
    return "it is cut off" if path.stat().st_size % 512 else ""


def is_blank() -> bool:
    return not (live_file().exists() and connection.introspection.table_names())


def require_whole(*, every_page: bool) -> None:
    if damage := live_damage(every_page=every_page):
        raise damaged(damage)
    if is_blank() and any(each.suffix in (".backup", ".sqlite3") for each in backups_folder().glob("*")):
        loss = _("The database %(file)s is missing or empty, though this installation has been used.")
        afresh = _("To begin with nothing instead, move %(folder)s elsewhere.")
        names = {"file": live_file(), "folder": backups_folder()}
        raise Refused(" ".join([loss % names, _way_back(), afresh % names]))


def damaged(cause: str) -> Refused:
    loss = _("The database %(file)s is damaged: %(cause)s.") % {"file": live_file(), "cause": cause}
    return Refused(f"{loss} {_way_back()}")


def _way_back() -> str:
    backups = sorted(backups_folder().glob("*.backup"), key=_age, reverse=True)
    if good := next((each for each in backups if each.stat().st_size and not damage_in(each)), None):
        restore = _("To go back to the newest good backup, run: %s") % f'penuche restore "{good}"'
        return f"{restore} {_('(In a checkout, type scripts/run or Penuche.bat in place of penuche.)')}"
    advice = _("There is no good backup in %s. If you have one elsewhere, run: penuche restore FILE.")
    return advice % backups_folder()


def _age(path: Path) -> tuple[str, float]:
    """The day in its name comes first, since copying a folder can give its files new times."""
    changed = path.stat().st_mtime
    day = re.search(r"\d{4}-\d\d-\d\d", path.name)
    return day[0] if day else f"{datetime.fromtimestamp(changed, UTC):%Y-%m-%d}", changed


@contextmanager
def sole_use(refusal: str) -> Iterator[None]:
    """A server on SQLite holds this for as long as it runs."""
    with ExitStack() as held:
        try:
            with connection.wrap_database_errors:
                held.enter_context(locked(settings.DATA_DIR / "server.lock"))
        except BlockingIOError:
            raise Refused(refusal) from None
        yield
