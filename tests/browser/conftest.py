"""Real browsers against the real ASGI server, which runs in a thread of the test process."""

import os
import shutil
import socket
import threading
import time

import pytest
import uvicorn
from django.conf import settings
from playwright.sync_api import Error, expect, sync_playwright

from campaigns.live.stream import close_all
from penuche.asgi import application
from play.rolls import recording
from rules.chance import GivenFaces
from tests.browser.pages import visit
from tests.factories import Table, browser_of

PHONE, LAPTOP = 360, 1280
PATIENCE_MS = 20_000
#: What the browser itself logs when a request is cut off, or a stream is sent to the sign-in page.
LOST_LINK = ("Failed to fetch", "EventSource's response")
#: A name for the test server that, unlike 127.0.0.1, the browser doesn't take for a secure context.
PLAIN_HOST = "penuche.local"

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if os.environ.get("CI") and item.get_closest_marker("browser"):
            # Playwright doesn't wait out every passing state of a live page. The summary lists reruns.
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="package")
def chromium():
    installed = map(shutil.which, ["chromium-headless-shell", "chromium", "google-chrome"])
    program = os.environ.get("PENUCHE_CHROMIUM") or next(filter(None, installed), None)
    flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    flags.append(f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1")
    # Playwright's loop makes Django take the test thread for an async one.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        try:
            browser = playwright.chromium.launch(executable_path=program, args=flags)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium was not found, so the browser tests were skipped.")
        yield browser
        browser.close()


class Server:
    """It can be stopped, and started again at the same address."""

    port = 0

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        config = uvicorn.Config(application, lifespan="off", log_level="warning", timeout_graceful_shutdown=5)
        self.running = uvicorn.Server(config)
        self.thread = threading.Thread(target=self.running.run, args=[[listener]], daemon=True)
        self.thread.start()
        while not self.running.started:
            assert self.thread.is_alive(), "the server did not start"
            time.sleep(0.01)

    def stop(self):
        if self.thread.is_alive():
            self.running.should_exit = True
            close_all()
            self.thread.join(10)


@pytest.fixture
def host(chromium, transactional_db):
    host = Server()
    host.start()
    yield host
    host.stop()


@pytest.fixture
def server(host):
    """The server's address."""
    return f"http://127.0.0.1:{host.port}"


@pytest.fixture
def dice(monkeypatch):
    """Call it with the faces that the server will throw next."""
    source = GivenFaces([])
    monkeypatch.setattr(recording, "server_dice", source)
    return lambda *faces: source.left.extend(faces)


@pytest.fixture
def table(server):
    return Table.make()


@pytest.fixture
def screen(chromium, server):
    """Open a page as someone: a GM at 1280 px, anyone else at 360 px. Any console error fails the test."""
    contexts, errors = [], []

    def note(message):
        # A refusal, or a dropped link, is logged by the browser itself as a failed load.
        failed_load = "Failed to load resource" in message.text and "/static/" not in message.location["url"]
        expected = failed_load or any(words in message.text for words in LOST_LINK)
        if message.type == "error" and (not expected or "status of 500" in message.text):
            errors.append(f"{message.text} at {message.location['url']}")

    def open_screen(person, path=None, *, width=None, **options):
        width = width or (LAPTOP if getattr(person, "is_gm", False) else PHONE)
        size = {"width": width, "height": 800 if width > PHONE else 740}
        context = chromium.new_context(base_url=server, viewport=size, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if person:
            session = browser_of(person).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": session.key, "value": session.value, "url": server}])
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        if path:
            visit(page, path)
        return page

    yield open_screen
    for context in contexts:
        context.close()
    assert errors == []
