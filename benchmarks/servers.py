"""Real servers on loopback, each with a throwaway installation of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import psutil

from benchmarks import receiver
from benchmarks.table import Table
from benchmarks.wire import HOST, Connection
from tests.penuche.postgres import running_cluster

ROOT = Path(__file__).resolve().parent.parent
#: Release 0.1.0, which a fight is measured against.
RELEASE = "94f2031"
_OURS = ("PENUCHE_", "DATABASE_")
_SITE = [sys.executable, "-u", "-m", "benchmarks.site"]


@dataclass
class Server:
    process: psutil.Process
    port: int
    tables: list[Table]
    connections: list[Connection] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.tables[0]

    async def connect(self, session: str) -> Connection:
        self.connections.append(await Connection.open(self.port, session))
        return self.connections[-1]

    def processor_seconds(self) -> float:
        spent = self.process.cpu_times()
        return spent.user + spent.system


class Installations(ExitStack):
    """Each plan is filled once, and every server gets a fresh copy, so no row disturbs another."""

    def __init__(self) -> None:
        super().__init__()
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="penuche-bench-")))
        self._filled: dict[str, list[Table]] = {}
        self.receiver = self.enter_context(receiver.receiving())

    @contextmanager
    def on_sqlite(self, plan: str) -> Iterator[Server]:
        if plan not in self._filled:
            self._filled[plan] = _fill(plan, self._variables(self._folder / plan))
        with tempfile.TemporaryDirectory(dir=self._folder) as folder:
            shutil.copytree(self._folder / plan, folder, dirs_exist_ok=True)
            with _serving(self._filled[plan], self._variables(Path(folder)), workers=1) as server:
                yield server

    @contextmanager
    def of_the_release(self, plan: str) -> Iterator[Server]:
        """On SQLite, filled and served by the release's own code, which is taken from git."""
        with tempfile.TemporaryDirectory(dir=self._folder) as folder:
            code = _check_out(RELEASE, Path(folder) / "code")
            variables = self._variables(Path(folder) / "data") | {"PYTHONPATH": str(code)}
            with _serving(_fill(plan, variables, code=code), variables, workers=1, code=code) as server:
                yield server

    @contextmanager
    def on_postgresql(self, plan: str, *, workers: int) -> Iterator[Server]:
        with running_cluster(durable=True) as cluster:
            variables = self._variables(self._folder / "postgresql") | {"DATABASE_URL": cluster.url}
            with _serving(_fill(plan, variables), variables, workers=workers) as server:
                yield server

    def _variables(self, folder: Path) -> dict[str, str]:
        """Whatever the shell says, the benchmark never touches a real installation."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
        return kept | {
            "PENUCHE_DATA_DIR": str(folder),
            "PENUCHE_WEBHOOK_ALLOW": HOST,
            "DJANGO_SETTINGS_MODULE": "benchmarks.site.conf",
            receiver.VARIABLE: self.receiver.url,
        }


def _check_out(commit: str, folder: Path) -> Path:
    packed = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if packed.returncode:
        sys.exit(f"This row needs a clone that holds commit {commit}. Try: git fetch --unshallow")
    with tarfile.open(fileobj=BytesIO(packed.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def _fill(plan: str, variables: dict[str, str], *, code: Path = ROOT) -> list[Table]:
    printed = subprocess.check_output([*_SITE, "fill", plan], cwd=code, env=variables)
    return [Table(**table) for table in json.loads(printed)]


@contextmanager
def _serving(
    tables: list[Table], variables: dict[str, str], *, workers: int, code: Path = ROOT
) -> Iterator[Server]:
    command = [*_SITE, "serve", str(workers)]
    with subprocess.Popen(command, cwd=code, env=variables, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        if not (address := re.search(r":(\d+)/", process.stdout.readline())):
            sys.exit("The server did not start, for the reason above.")
        server = Server(psutil.Process(process.pid), int(address[1]), tables)
        try:
            yield server
        finally:
            for connection in server.connections:
                connection.close()
            process.terminate()
