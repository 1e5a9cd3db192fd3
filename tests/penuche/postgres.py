"""A throwaway PostgreSQL. `python -m tests.penuche.postgres COMMAND…` runs a command with one."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

#: Below those that the system hands out, and a stretch for each process, so that none is taken meanwhile.
_ports = count(10_000 + os.getpid() % 200 * 100)


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_ports))):
            return port


def find_programs():
    """The folder of `initdb`, which Debian keeps off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder, *, durable=False):
        self.folder, self.durable = folder, durable
        self.port = free_port()
        self.url = f"postgres://penuche@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.owner = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.owner:
            shutil.chown(folder, self.owner)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=penuche", "-E", "UTF8", "--no-locale")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self.durable} -c max_connections=200"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def stop(self):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def is_quiet(self):
        """Whether no other client has asked anything in the last half second."""
        recent = """
            SELECT FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()
            AND (state = 'active' OR state_change > now() - interval '0.5 s')
        """
        with psycopg.connect(self.url) as connection:
            return not connection.execute(recent).rowcount

    def _run(self, program, *arguments):
        command = [find_programs() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.owner, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_cluster(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="penuche-postgres-") as folder:
        cluster = Cluster(Path(folder), durable=durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    with running_cluster() as database:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": database.url})
    sys.exit(status)
