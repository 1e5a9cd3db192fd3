"""The ASGI end of live updates, driven without a network."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from django.conf import settings

from campaigns.journal import journal
from campaigns.live import hub, stream
from campaigns.log.cursors import cursor_of
from tests.factories import Table, browser_of


class Line:
    """One open stream."""

    def __init__(self, scope, *, reading=True):
        self.received, self.reading = asyncio.Queue(), reading
        self.task = asyncio.create_task(stream.with_streams(self.refuse)(scope, self.receive, self.send))

    async def refuse(self, scope, receive, send):
        await self.received.put(b"refused")

    async def receive(self):
        await asyncio.Event().wait()

    async def send(self, message):
        await self.received.put(message.get("body", b""))
        if "body" in message and not self.reading:
            await asyncio.Event().wait()

    async def hears(self, words):
        async with asyncio.timeout(30):
            while words not in await self.received.get():
                pass
        return True

    async def ends(self):
        await asyncio.wait_for(self.task, 30)
        return True


@pytest.fixture
def table(transactional_db):
    return Table.make()


def scope_for(table, member, client=None):
    cookie = (client or browser_of(member)).cookies[settings.SESSION_COOKIE_NAME]
    return {
        "type": "http",
        "method": "GET",
        "path": table.url("stream/"),
        "query_string": f"cursor={cursor_of(member)}".encode(),
        "headers": [(b"host", b"localhost"), (b"cookie", f"{cookie.key}={cookie.value}".encode())],
    }


def play(scenario):
    async def run():
        try:
            await scenario()
        finally:
            stream.close_all()
            await asyncio.sleep(0)

    # In a thread of its own, since Playwright may be holding this one's loop. The readers are the test's
    # own too, so that none is still at work when the database is emptied.
    with (
        ThreadPoolExecutor(2) as readers,
        patch.object(hub, "_threads", readers),
        ThreadPoolExecutor(1) as thread,
    ):
        thread.submit(asyncio.run, run()).result()


def say(member, text):
    def write():
        with journal(member, "test.said") as entry:
            entry.describe(text)

    return hub.in_database_thread(write)


def test_idle_streams_hold_no_threads_and_all_hear_the_news(table, settings):
    settings.STREAMS_PER_USER = 100
    scope, threads = scope_for(table, table.player), threading.active_count()

    async def scenario():
        lines = [Line(scope) for _ in range(100)]
        assert all([await line.hears(b"ping") for line in lines])
        assert threading.active_count() <= threads + 4
        await say(table.gm, "Dawn.")
        assert all([await line.hears(b"Dawn.") for line in lines])

    play(scenario)


@pytest.mark.usefixtures("capped")
def test_one_stream_past_the_limit_ends_the_oldest(table, settings):
    scope = scope_for(table, table.player)

    async def scenario():
        lines = []
        for _ in range(settings.STREAMS_PER_USER + 1):
            assert not any(line.task.done() for line in lines)
            lines.append(Line(scope))
            await lines[-1].hears(b"ping")
        assert await lines[0].ends()
        assert not any(line.task.done() for line in lines[1:])

    play(scenario)


def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_up(table, monkeypatch):
    monkeypatch.setattr(hub, "MAX_BACKLOG", 1000)
    scope = scope_for(table, table.player)

    async def scenario():
        stalled, healthy = Line(scope, reading=False), Line(scope)
        await stalled.hears(b"ping")
        for number in range(5):
            await say(table.gm, f"Line {number}.")
            assert await healthy.hears(f"Line {number}.".encode())
        assert await stalled.ends()

    play(scenario)


def test_signing_out_ends_the_stream_for_good(table):
    client = browser_of(table.player)
    scope = scope_for(table, table.player, client)

    async def scenario():
        line = Line(scope)
        await line.hears(b"ping")
        await hub.in_database_thread(client.post, "/sign-out/")
        assert await line.ends()
        assert await Line(scope).hears(b"refused")

    play(scenario)


def test_shutting_down_ends_every_stream(table):
    scope = scope_for(table, table.player)

    async def scenario():
        line = Line(scope)
        await line.hears(b"ping")
        stream.close_all()
        assert await line.ends()

    play(scenario)
