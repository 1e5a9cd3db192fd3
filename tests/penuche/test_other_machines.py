"""Windows, small machines and containers, as far as they can be acted out here."""

import asyncio
import os
import runpy
import socket
import sys
import tomllib
from site import addsitedir
from types import SimpleNamespace

import pytest
import uvicorn
import yaml
from django.core.exceptions import ImproperlyConfigured
from packaging.requirements import Requirement

from penuche import environment
from penuche.server.running import loop_options
from tests.penuche.installation import ROOT


def test_the_loop_for_windows_listens_on_after_a_failed_accept():
    failures = [ConnectionResetError()]

    class Flaky(socket.socket):
        def accept(self):
            if failures:
                raise failures.pop()
            return super().accept()

    async def visit():
        with Flaky() as listener:
            listener.bind(("127.0.0.1", 0))
            async with await asyncio.start_server(lambda _, writer: writer.close(), sock=listener):
                reader, writer = await asyncio.open_connection(*listener.getsockname())
                answer = await asyncio.wait_for(reader.read(), 20)
                writer.close()
                return answer

    factory = uvicorn.Config("", log_config=None, **loop_options("win32")).get_loop_factory()
    assert factory is asyncio.SelectorEventLoop
    with asyncio.Runner(loop_factory=factory) as runner:
        assert (runner.run(visit()), failures) == (b"", [])


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("PENUCHE_DATA_DIR")
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(environment.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(environment, "_usual_data_dir", lambda: tmp_path / "Local/penuche")
    return tmp_path


def used(home, store_version=None, *, at=1):
    package = f"Packages/PythonSoftwareFoundation.Python.{store_version}_qbz5n2kfra8p0/LocalCache/Local"
    folder = home / "Local" / (package if store_version else "") / "penuche"
    folder.mkdir(parents=True)
    (folder / "penuche.sqlite3").write_text(str(store_version))
    os.utime(folder / "penuche.sqlite3", (at, at))
    return folder


def test_on_windows_new_data_stays_out_of_appdata(home):
    assert environment.data_dir() == home / ".penuche"


def test_on_windows_data_that_was_never_redirected_stays_put(home):
    folder, hidden = used(home), used(home, "3.11")
    assert (environment.data_dir(), environment.other_data_dirs()) == (folder, [hidden])


def test_data_that_a_store_python_hid_is_found_by_another_and_moved_to_safety(home):
    older = used(home, "3.13", at=1)
    used(home, "3.12", at=2)
    assert environment.data_dir() == environment.data_dir() == home / ".penuche"
    assert (home / ".penuche/penuche.sqlite3").read_text() == "3.12"
    assert environment.other_data_dirs() == [older]


def test_a_store_python_keeps_the_data_that_it_was_using(home):
    used(home, "3.13", at=2)
    (home / "Local/penuche").symlink_to(used(home, "3.12", at=1))
    assert (environment.data_dir() / "penuche.sqlite3").read_text() == "3.12"


@pytest.mark.parametrize(
    ("system", "machine"), [("win32", "ARM64"), ("win32", "AMD64"), ("linux", "armv7l"), ("linux", "aarch64")]
)
def test_postgresqls_built_driver_is_not_demanded_where_it_may_not_exist(system, machine):
    """A 32-bit Python on a 64-bit system gives the system's machine."""
    wanted = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    (built,) = (each for each in wanted if "binary" in str(each))
    assert not built.marker.evaluate({"sys_platform": system, "platform_machine": machine})
    assert built.marker.evaluate({"sys_platform": "linux", "platform_machine": "x86_64"})


def test_sqlite_needs_no_driver_for_postgresql(site):
    (site.folder / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    assert site.first_user(site.serve()).start_playing().roll("no driver").is_success
    assert "libpq" in site.run("token", "First", DATABASE_URL="postgres:///none").stderr


def test_a_complaint_is_written_in_utf8_in_any_code_page(site):
    assert "Zoë 槍" in site.run("Zoë 槍", PYTHONIOENCODING="cp1252").stderr


def test_a_checkout_under_an_accented_name_is_found_in_any_code_page(tmp_path, monkeypatch):
    root = tmp_path / "Jörg"
    file = root / ".venv/Lib/site-packages/_penuche.pth"
    file.parent.mkdir(parents=True)
    file.write_text(str(root), encoding="utf-8")
    runpy.run_path(str(ROOT / "scripts/local_env.py"))["spell_paths_in_ascii"](root / ".venv", root)
    monkeypatch.setattr(sys, "path", [*sys.path])
    addsitedir(file.parent)
    assert file.read_bytes().isascii()
    assert str(root) in sys.path


def test_composes_password_stays_out_of_the_address(tmp_path, monkeypatch):
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    app = services["app"]["environment"]
    assert app["PGPASSWORD"] == services["database"]["environment"]["POSTGRES_PASSWORD"]
    monkeypatch.setenv("DATABASE_URL", app["DATABASE_URL"])
    config = environment.database(tmp_path)
    assert [config[key] for key in ("USER", "PASSWORD", "HOST", "NAME")] == [
        "penuche",
        "",
        "database",
        "penuche",
    ]


@pytest.mark.parametrize("password", ["ab/cd", "12/cd"])
def test_a_password_with_a_slash_is_told_where_to_go(tmp_path, monkeypatch, password):
    monkeypatch.setenv("DATABASE_URL", f"postgres://penuche:{password}@database/penuche")
    with pytest.raises(ImproperlyConfigured, match="PGPASSWORD"):
        environment.database(tmp_path)
