"""The ASGI end of live updates, driven without a network."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from django.conf import settings

from accounts import tokens
from campaigns.journal import journal
from campaigns.live import hub, polls, presence, stream
from campaigns.log.cursors import cursor_of
from campaigns.models import Audience, Member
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


def say(member, text, **line):
    def write():
        with journal(member, "test.said") as entry:
            entry.describe(text, **line)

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


def test_a_poll_is_kept_until_there_is_news_for_its_viewer(table):
    scope = scope_for(table, table.player)
    scope["query_string"] += b"&poll=wait"

    async def scenario():
        line, gms = Line(scope), Line(await hub.in_database_thread(scope_for, table, table.gm))
        await line.received.get()
        await gms.hears(b"ping")
        await say(table.gm, "A plot.", audience=Audience.GM)
        await gms.hears(b"A plot.")
        assert line.received.empty()
        await say(table.gm, "Dawn.")
        assert await line.ends()
        assert await line.hears(b"Dawn.")

    play(scenario)


def test_a_poll_with_no_news_ends_in_time_and_the_next_misses_nothing(table, monkeypatch):
    scope = scope_for(table, table.player)
    scope["query_string"] += b"&poll=wait"

    async def scenario():
        with monkeypatch.context() as patched:
            patched.setattr(polls, "WAIT_SECONDS", 0.01)
            assert await Line(scope).ends()
        await say(table.gm, "Between polls.")
        assert await Line(scope).hears(b"Between polls.")

    play(scenario)


def test_a_token_follows_its_campaign_as_data_until_it_is_revoked(table):
    user, elsewhere = table.player.user, Table.make()
    Member.objects.create(campaign=elsewhere.campaign, user=user, name="Visitor")
    secret = tokens.issue_token(user, read_only=True, campaign_id=table.campaign.pk)
    token_id, start = user.tokens.get().pk, cursor_of(table.player)

    def follow(campaign):
        path, query = f"/api/v1/campaigns/{campaign.pk}/events", f"token={secret}".encode()
        headers = [(b"host", b"localhost")]
        return Line(
            {"type": "http", "method": "GET", "path": path, "query_string": query, "headers": headers}
        )

    async def scenario():
        assert await follow(elsewhere.campaign).hears(b"refused")
        line = follow(table.campaign)
        await line.hears(f"id: {start}\nevent: ping".encode())
        assert not presence.connected_among([table.player.pk]) - was_present
        await say(table.gm, "Dawn.")
        assert await line.hears(b'"text": "Dawn."')
        await hub.in_database_thread(tokens.revoke_token, user, token_id)
        assert await line.ends()
        assert await follow(table.campaign).hears(b"refused")

    was_present = presence.connected_among([table.player.pk])
    play(scenario)


def test_shutting_down_ends_every_stream(table):
    scope = scope_for(table, table.player)

    async def scenario():
        line = Line(scope)
        await line.hears(b"ping")
        stream.close_all()
        assert await line.ends()

    play(scenario)
