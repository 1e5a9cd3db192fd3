"""What the settings take from this machine: its folders, its secret key, its database and its address."""

import hashlib
import os
import re
import secrets
import sqlite3
import sys
from importlib import import_module
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

PACKAGE_DIR = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """A folder that lies inside the package in a wheel, and beside it in a checkout."""
    inside = PACKAGE_DIR / folder
    return inside if inside.is_dir() else PACKAGE_DIR.parent / folder


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def data_dir() -> Path:
    chosen = os.environ.get("PENUCHE_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else _default_data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't use {folder} as the data folder ({error.strerror}). Set PENUCHE_DATA_DIR to another."
        ) from error
    return folder.resolve()


def _default_data_dir() -> Path:
    """Python from the Microsoft Store hides what it writes to AppData, and takes it along when it goes."""
    usual = _usual_data_dir()
    if sys.platform != "win32":
        return usual
    safe, redirected = Path.home() / ".penuche", _redirected(usual)
    if _is_used(safe):
        return safe
    # Resolving shows where this Python's own writes have really gone.
    found = usual.resolve() if _is_used(usual) else next(iter(redirected), None)
    if found is None:
        return safe
    if found not in redirected:
        return found
    try:
        return found.rename(safe)
    except OSError:  # A server still has it open. The next start tries again.
        return found


def other_data_dirs() -> list[Path]:
    """What other Pythons on this Windows machine have left, when there was more than one to choose from."""
    if sys.platform != "win32" or os.environ.get("PENUCHE_DATA_DIR"):
        return []
    usual = _usual_data_dir()
    return sorted({*_redirected(usual), *filter(_is_used, [usual.resolve()])} - {data_dir()})


def _usual_data_dir() -> Path:
    return platformdirs.user_data_path("penuche", appauthor=False)


def _redirected(usual: Path) -> list[Path]:
    """The latest used comes first."""
    folders = usual.parent.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{usual.name}")
    used = [each.resolve() for each in folders if _is_used(each)]
    return sorted(used, key=lambda each: max(file.stat().st_mtime for file in each.iterdir()), reverse=True)


def _is_used(folder: Path) -> bool:
    return any(folder.glob("*"))


def secret_key(folder: Path) -> str:
    if key := os.environ.get("PENUCHE_SECRET_KEY"):
        return key
    file = folder / "secret-key"
    # An empty file is what a crash or a full disk leaves of a first start.
    if not (file.exists() and file.read_text().strip()):
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text().strip()


def wal_is_safe(version: tuple[int, ...]) -> bool:
    """Other releases of SQLite have a rare race that can corrupt a write-ahead log."""
    return version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder / "penuche.sqlite3")


def _sqlite(file: Path) -> dict[str, Any]:
    journal = "WAL" if wal_is_safe(sqlite3.sqlite_version_info) else "DELETE"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        # A new connection has to parse the whole schema.
        "CONN_MAX_AGE": None,
        # A deferred transaction that reads and then writes fails at once when another is writing.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # An evening runs more different statements than the 128 that are kept by default.
            "cached_statements": 512,
            "init_command": f"PRAGMA journal_mode={journal}",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    hint = (
        "DATABASE_URL should look like postgres://user:password@host/database. Unset it to use SQLite. "
        "A password with / ? # or % goes in PGPASSWORD instead."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(hint)
    try:
        # The health check lets the pool outlive a restart of PostgreSQL.
        config = dict[str, Any](dj_database_url.parse(url, conn_health_checks=True))
    except ValueError as error:
        raise ImproperlyConfigured(hint) from error
    # A password of digits and then a slash reads as a port, and the rest of it as the database's name.
    if "@" in config["NAME"] and not config["USER"]:
        raise ImproperlyConfigured(hint)
    _require_driver()
    # Retries back off without limit, so giving up early is what makes the next request try afresh.
    pool = {"min_size": 1, "max_size": 20, "timeout": 10, "reconnect_timeout": 5}
    # Parsing and planning a roll's statements afresh would be half of PostgreSQL's work.
    usual = {"connect_timeout": 5, "server_side_binding": True, "prepare_threshold": 2}
    config["OPTIONS"] = {**usual, **config.get("OPTIONS", {}), "pool": pool}
    return config


def _require_driver() -> None:
    try:
        import_module("psycopg")
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL is set, but PostgreSQL's client library is missing. Install Penuche with its "
            "“postgres” extra, or install libpq (on Debian, libpq5)."
        ) from error


def networks(variable: str) -> list[IPv4Network | IPv6Network]:
    listed = (each.strip() for each in os.environ.get(variable, "").split(","))
    try:
        return [ip_network(each, strict=False) for each in listed if each]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{variable} should list addresses or networks, such as 127.0.0.1,192.168.1.0/24: {error}."
        ) from error


def public_url() -> str:
    """The address that players use, when a proxy or a tunnel stands in front of the server."""
    url = os.environ.get("PENUCHE_URL", "").strip().lower().rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?", url):
        raise ImproperlyConfigured("PENUCHE_URL should look like https://fudge.example.org, with no path.")
    return url
