"""The backups that are kept in the data folder. Most are made without anyone having to remember."""

import gc
import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from accounts.models import User
from transfer.backups import health
from transfer.backups.saving import back_up, is_set_up

#: Of each kind.
MAX_KEPT = 7

_SECOND = "%Y-%m-%d-%H%M%S"


class Kept(NamedTuple):
    made: datetime
    path: Path
    size: int


def newest() -> Kept | None:
    """It was good when it was made, since a backup gets its name only once it has been checked."""
    files = ((path, path.stat()) for path in health.backups_folder().glob("*.backup"))
    kept = (Kept(datetime.fromtimestamp(stat.st_mtime, UTC), path, stat.st_size) for path, stat in files)
    return max((each for each in kept if each.size), default=None)


def back_up_on_request() -> Path:
    return _keep("manual", _SECOND)


def back_up_daily() -> Path | None:
    """Call it as often as you like. PostgreSQL's owner is left to schedule their own."""
    if connection.vendor != "sqlite" or _path("daily", "%Y-%m-%d").exists() or not User.objects.exists():
        return None
    return _keep("daily", "%Y-%m-%d")


def back_up_before_migrating() -> Path | None:
    return _keep("before-upgrade", _SECOND) if connection.vendor == "sqlite" and is_set_up() else None


def back_up_before_restoring() -> Path:
    return _keep("before-restore", _SECOND)


def set_aside() -> Path | None:
    """Move the live SQLite file out of the way, with any journal, which would spoil its successor."""
    live, aside = health.live_file(), _path("set-aside", f"{_SECOND}-%f").with_suffix(".sqlite3")
    connection.close()
    # Django doesn't close a connection that failed as it opened, and Windows can't move an open file.
    gc.collect()
    for suffix in ("-journal", "-wal", "-shm", ""):
        if (file := Path(f"{live}{suffix}")).exists() and file.stat().st_size:
            aside.parent.mkdir(mode=0o700, exist_ok=True)
            shutil.move(file, f"{aside}{suffix}")
    return aside if aside.exists() else None


def _path(kind: str, stamp: str) -> Path:
    return health.backups_folder() / f"{kind}-{timezone.now():{stamp}}.backup"


def _keep(kind: str, stamp: str) -> Path:
    path = _path(kind, stamp)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    back_up(path)
    others = sorted(set(path.parent.glob(f"{kind}-*.backup")) - {path}, reverse=True)
    for old in others[MAX_KEPT - 1 :]:
        old.unlink()
    return path
