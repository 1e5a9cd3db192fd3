"""The product's settings, with a throwaway data folder and database for each test process."""

import atexit
import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

_folder = Path(tempfile.mkdtemp(prefix="penuche-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# In the environment, so that no process that a test starts can reach the developer's own campaigns.
os.environ["PENUCHE_DATA_DIR"] = str(_folder)

# Containers often switch bytecode off, and then each run and each server that it starts compiles everything.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# As in the server. At Python's own 700, the collector walks the loaded code over and over.
gc.set_threshold(10_000)

from penuche.conf import *  # noqa: E402, F403
from penuche.conf import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would list the static files.
WHITENOISE_AUTOREFRESH = True

_database = DATABASES["default"]
if "sqlite" in _database["ENGINE"]:
    # A file, because the browser tests' server and the concurrency tests use it from other threads.
    _database["NAME"] = str(_folder / "test.sqlite3")
    _database["TEST"] = {"NAME": _database["NAME"]}
    _database["CONN_MAX_AGE"] = 0
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    _database["TEST"] = {"NAME": f"test_penuche_{os.getpid()}"}
