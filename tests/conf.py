"""The product's settings, with a throwaway data folder and database for each test process."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_folder = Path(tempfile.mkdtemp(prefix="penuche-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# In the environment, so that no process that a test starts can reach the developer's own campaigns.
os.environ["PENUCHE_DATA_DIR"] = str(_folder)

from penuche.conf import *  # noqa: E402, F403
from penuche.conf import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

_database = DATABASES["default"]
if "sqlite" in _database["ENGINE"]:
    # A file, because the browser tests' server and the concurrency tests use it from other threads.
    _database["TEST"] = {"NAME": str(_folder / "test.sqlite3")}
    _database["CONN_MAX_AGE"] = 0
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    _database["TEST"] = {"NAME": f"test_penuche_{os.getpid()}"}
