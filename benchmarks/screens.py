"""Open pages, which note when each entry reaches them."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Generic, Protocol, TypeVar
from uuid import uuid4

from benchmarks.servers import Server
from benchmarks.table import Table
from benchmarks.wire import HTMX, Connection

#: An entry that takes longer than this is counted as lost.
PATIENCE = 60
ENTRY = re.compile(r'id=\\?"entry-([0-9a-f-]{36})')
_RELAYED = re.compile(r"event: message")


class Screen:
    def __init__(self, connection: Connection, mark: re.Pattern[str]) -> None:
        self.seen: list[str] = []
        self._arrivals: asyncio.Queue[float] = asyncio.Queue()
        self._watching = asyncio.create_task(self._watch(connection, mark))

    async def _watch(self, connection: Connection, mark: re.Pattern[str]) -> None:
        with suppress(ConnectionError, ValueError, asyncio.IncompleteReadError):
            async for chunk in connection.chunks():
                for found in mark.findall(chunk.decode()):
                    self.seen.append(found)
                    self._arrivals.put_nowait(perf_counter())

    @property
    def is_open(self) -> bool:
        return not self._watching.done()

    async def next_arrival(self) -> float:
        return await self._arrivals.get()


class Arriving(Protocol):
    async def next_arrival(self) -> float: ...


S = TypeVar("S", bound=Arriving)


class Audience(Generic[S]):
    """Some screens, and the POST that sends something to all of them."""

    def __init__(self, sender: Connection, path: str, screens: Sequence[S]) -> None:
        self.sender, self.path, self.screens = sender, path, screens
        self.sent = 0

    async def deliver(self) -> float:
        """Seconds from the POST to the last screen."""
        headers, began = {**HTMX, "Idempotency-Key": uuid4().hex}, perf_counter()
        await self.sender.ask("POST", self.path, headers)
        self.sent += 1
        async with asyncio.timeout(PATIENCE):
            return max([await screen.next_arrival() for screen in self.screens]) - began


async def of_rolls(server: Server, table: Table) -> Audience[Screen]:
    # The players were all told of the same entries, and the GM of more.
    screens = []
    for sessions in (table.sessions[:1], table.sessions[1:]):
        reader = await server.connect(sessions[0])
        page = await reader.ask("GET", table.path("log/"))
        reader.close()
        path = table.path(f"stream/?cursor={re.findall(r'data-cursor=.([0-9a-z-]+)', page.text)[0]}")
        screens += await _screens(server, path, sessions, ENTRY)
    return Audience(await server.connect(table.player), table.roll, screens)


async def of_relay(server: Server, table: Table, channel: str) -> Audience[Screen]:
    screens = await _screens(server, f"/relay/{channel}/stream/", table.sessions, _RELAYED)
    return Audience(await server.connect(table.player), f"/relay/{channel}/", screens)


async def _screens(server: Server, path: str, sessions: Iterable[str], mark: re.Pattern[str]) -> list[Screen]:
    screens = []
    for session in sessions:
        connection = await server.connect(session)
        await connection.send("GET", path)
        # Both kinds of stream begin with a greeting, once they are listening.
        await anext(connection.chunks())
        screens.append(Screen(connection, mark))
    return screens
