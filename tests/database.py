"""A pytest plugin that gives each run its empty SQLite database as a copy, since migrating takes seconds."""

import hashlib
import shutil
import sqlite3
import tempfile
from pathlib import Path

import django
import pytest
from django.apps import apps
from django.contrib.contenttypes.management import create_contenttypes
from django.db import connection
from django.db.models.signals import post_migrate

from tests.penuche.installation import ROOT, Installation

KEPT = ROOT / ".pytest_cache" / "databases"
#: Models too, because a migration may import an expression from them.
SCHEMA_SOURCES = ("migrations/*.py", "models.py", "models/*.py")


def schema_fingerprint():
    digest = hashlib.sha256(f"{django.__version__} {sqlite3.sqlite_version}".encode())
    for app in apps.get_app_configs():
        for file in sorted(file for pattern in SCHEMA_SOURCES for file in Path(app.path).glob(pattern)):
            digest.update(f"{app.label} {file.name}".encode() + file.read_bytes())
    return digest.hexdigest()[:16]


@pytest.fixture(scope="session")
def migrated():
    """A database file to copy. It is made again when a migration or a model changes."""
    file = KEPT / f"{schema_fingerprint()}.sqlite3"
    if not file.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        for stale in set(KEPT.glob("*.sqlite3")) - {file}:
            stale.unlink(missing_ok=True)
        # Moved into place whole, since another test process may be doing the same.
        with tempfile.TemporaryDirectory(dir=KEPT) as folder:
            result = Installation(Path(folder)).run("manage", "migrate")
            assert result.returncode == 0, result.stderr
            Path(folder, "data/penuche.sqlite3").replace(file)
    return file


@pytest.fixture(scope="session")
def django_db_setup(request, django_test_environment):
    if connection.vendor == "sqlite":
        shutil.copy(request.getfixturevalue("migrated"), connection.settings_dict["NAME"])
    else:
        request.getfixturevalue("django_db_setup")
    # Or Django would make every permission and content type after each test that commits. None is used.
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)
