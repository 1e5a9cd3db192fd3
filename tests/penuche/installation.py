"""Penuche as its users run it: real processes on loopback, with a data folder of their own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from tests.factories import PASSWORD

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90


def eventually(attempt):
    """The first true result."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise TimeoutError("it never happened")


def client_for(url, **options):
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, **options)


@dataclass
class Server:
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def url(self):
        return re.search(r"running at (\S+)/", self.output)[1]

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        if self.process.poll() is None:
            for worker in psutil.Process(self.process.pid).children(recursive=True):
                worker.kill()
            self.process.kill()
            self.process.wait()


class Installation(ExitStack):
    def __init__(self, folder, *, program=(sys.executable, "-m", "penuche"), **variables):
        super().__init__()
        self.folder, self.program = folder, program
        ours = ("PENUCHE_", "DATABASE_URL", "DJANGO_")
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.variables |= {"PENUCHE_DATA_DIR": str(folder / "data"), "PYTHONPATH": str(ROOT), **variables}
        folder.mkdir(exist_ok=True)

    def run(self, *words, stdin="", **variables):
        return subprocess.run(
            [*self.program, *map(str, words)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.variables | variables,
            timeout=PATIENCE,
        )

    def start(self, *words, port=0):
        return self.launch([*self.program, "serve", "--no-browser", "--port", str(port), *words])

    def launch(self, command):
        log = self.folder / f"server-{time.monotonic_ns()}.log"
        with log.open("w") as file:
            process = subprocess.Popen(command, stdout=file, stderr=file, cwd=self.folder, env=self.variables)
        server = Server(process, log)
        self.callback(server.kill)
        return server

    def serve(self, *words, port=0):
        return ready(self.start(*words, port=port))

    def first_user(self, server, url=None, **options):
        """Someone who has followed the printed link."""
        user = self.enter_context(Person(url or server.url, **options))
        user.submit(re.search(r"/welcome/\S+", server.output)[0], username="First", password=PASSWORD)
        user.make_token()
        return user


def ready(server):
    eventually(lambda: "Ctrl+C" in server.output or server.process.poll() is not None)
    assert server.process.poll() is None, server.output
    return server


class Person(httpx.Client):
    """A browser's cookies and a script's token, in one client."""

    def __init__(self, url, **options):
        super().__init__(base_url=url, timeout=PATIENCE, trust_env=False, **options)

    def at(self, url):
        """The same person, at another server."""
        twin = Person(url, cookies=dict(self.cookies), headers=self.headers)
        twin.campaign, twin.hero = self.campaign, self.hero
        return twin

    def submit(self, path, *, files=None, **fields):
        if "csrftoken" not in self.cookies:
            self.get("/docs/")
        headers = {"X-CSRFToken": self.cookies["csrftoken"], "Origin": str(self.base_url).rstrip("/")}
        reply = self.post(path, data=fields, files=files, headers=headers)
        assert reply.status_code < 400, reply.text
        return reply

    def make_token(self):
        secret = re.search(r"penuche_[\w-]+", self.submit("/account/tokens/", name="Tests").text)[0]
        self.headers["Authorization"] = f"Bearer {secret}"

    def api(self, path, **body):
        return self.post(f"/api/v1{path}", json=body).raise_for_status().json()

    def start_playing(self):
        self.campaign = self.api("/campaigns", name="The Long Thaw")["id"]
        self.hero = self.api(f"/campaigns/{self.campaign}/characters", name="Ash", skills={"Spear": 1})["id"]
        return self

    def roll(self, label):
        return self.post(f"/api/v1/characters/{self.hero}/rolls", json={"trait": "Spear", "label": label})

    def log(self):
        texts, page = [], 1
        while page:
            listing = self.get(f"/api/v1/campaigns/{self.campaign}/log?page={page}").raise_for_status().json()
            texts += [entry["text"] for entry in listing["items"]]
            page = listing["next_page"]
        return texts

    def cursor(self):
        return re.search(r'data-cursor="([^"]+)', self.get(f"/c/{self.campaign}/log/").text)[1]

    @contextmanager
    def listening(self, cursor=None):
        """The entries that an open page is sent, as they come."""
        with self.stream("GET", f"/c/{self.campaign}/stream/?cursor={cursor or self.cursor()}") as reply:
            assert reply.headers["Content-Type"] == "text/event-stream"
            assert "Content-Encoding" not in reply.headers
            yield _entries_in(reply)


def _entries_in(reply):
    deadline = time.monotonic() + PATIENCE
    for line in reply.iter_lines():
        # Pings would keep a read from ever timing out.
        assert time.monotonic() < deadline, "nothing came"
        if line.startswith("data: {"):
            yield from json.loads(line.removeprefix("data: "))["entries"]
