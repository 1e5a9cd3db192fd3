"""Open pages that act as `static/js/live.js` does: an event fetches the fragments that watch its topics."""

import asyncio
import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import unescape
from time import perf_counter
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode
from uuid import uuid4

from benchmarks.screens import PATIENCE
from benchmarks.servers import Server
from benchmarks.wire import HTMX, Connection, Reply

#: A browser opens six connections to a host, and the stream has one.
CONNECTIONS = 5
#: A campaign's streams are written to together, so this long after the GM's, the others have had theirs.
QUIET_SECONDS = 0.05

_LIVE = re.compile(r'<(\w+)\b[^<>]*?data-watch="([^"]*)" hx-get="([^"]*)"')
_STREAM = re.compile(r'data-stream="([^"]+)" data-cursor="([^"]+)"')
_EVENT = re.compile(r"^data: (\{.*)$", re.MULTILINE)


@dataclass
class Fragment:
    url: str
    topics: set[str]
    html: str
    inside: list["Fragment"]


class Fetch(NamedTuple):
    url: str
    has_changed: bool
    reply: Reply


def fragments_in(html: str) -> list[Fragment]:
    """The outermost. An HTML parser would take as long as the server does, on the same cores."""
    found, position = [], 0
    while start := _LIVE.search(html, position):
        depth = 1
        for tag in re.compile(rf"<(/?){start[1]}\b[^<>]*>").finditer(html, start.end()):
            depth += -1 if tag[1] else 1
            position = tag.end()
            if not depth:
                break
        whole, inside = html[start.start() : position], fragments_in(html[start.end() : position])
        found.append(Fragment(unescape(start[3]), set(start[2].split()), " ".join(whole.split()), inside))
    return found


def _hearing(fragments: Sequence[Fragment], topics: Collection[str]) -> Iterator[Fragment]:
    for each in fragments:
        if "*" in topics or not each.topics.isdisjoint(topics):
            yield each
        else:
            yield from _hearing(each.inside, topics)


class Tab:
    _listening: asyncio.Task[None]

    def __init__(self, server: Server, session: str) -> None:
        self.server, self.session = server, session
        self.headers = dict(HTMX)
        self.fragments: list[Fragment] = []
        self.fetches: list[Fetch] = []
        self._spare: list[Connection] = []
        self._room = asyncio.Semaphore(CONNECTIONS)
        #: For each event, its fetches. They give the time at which the page was up to date.
        self._updates: asyncio.Queue[asyncio.Task[float]] = asyncio.Queue()

    @classmethod
    async def open(cls, server: Server, session: str, path: str) -> Self:
        tab = cls(server, session)
        html = (await tab.ask("GET", path)).text
        tab.fragments = fragments_in(html)
        address, cursor = _STREAM.findall(html)[0]
        stream = await server.connect(session)
        await stream.send("GET", f"{address}?cursor={cursor}")
        await anext(stream.chunks())
        tab._listening = asyncio.create_task(tab._listen(stream))
        return tab

    @property
    def html(self) -> str:
        return "".join(each.html for each in self.fragments)

    async def post(self, path: str, **values: object) -> Reply:
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Idempotency-Key": uuid4().hex}
        return await self.ask("POST", path, self.headers | headers, urlencode(values).encode())

    async def ask(self, method: str, path: str, headers: Mapping[str, str] = {}, body: bytes = b"") -> Reply:
        async with self._room:
            # The server closes a connection that has been idle.
            self._spare = [each for each in self._spare if not each.reader.at_eof()]
            connection = self._spare.pop() if self._spare else await self.server.connect(self.session)
            reply = await connection.ask(method, path, headers, body)
            self._spare.append(connection)
        return reply

    async def next_arrival(self) -> float:
        """When the next event had come, and all that it made the page fetch."""
        return await (await self._updates.get())

    async def catch_up(self) -> None:
        while not self._updates.empty():
            await self.next_arrival()

    async def _listen(self, stream: Connection) -> None:
        with suppress(ConnectionError, ValueError, asyncio.IncompleteReadError):
            async for chunk in stream.chunks():
                for event in map(json.loads, _EVENT.findall(chunk.decode())):
                    self._updates.put_nowait(asyncio.create_task(self._update(event)))

    async def _update(self, event: dict[str, Any]) -> float:
        topics = {*event["topics"], *(["log"] if event["entries"] else [])}
        sent = {each.url for each in fragments_in("".join(event.get("redrawn", {}).values()))}
        if stale := [each for each in _hearing(self.fragments, topics) if each.url not in sent]:
            await asyncio.gather(*map(self._refresh, stale))
        done = perf_counter()
        if log := next((each for each in self.fragments if " data-log " in each.html[:200]), None):
            log.inside += fragments_in("".join(event["entries"]))
        return done

    async def _refresh(self, fragment: Fragment) -> None:
        reply = await self.ask("GET", fragment.url, self.headers)
        fresh = fragments_in(reply.text)[0]
        self.fetches.append(Fetch(fragment.url, fresh.html != fragment.html, reply))
        vars(fragment).update(vars(fresh))


async def settle(tabs: Sequence[Tab]) -> list[Fetch]:
    """After a write, wait until every tab is up to date, and give what they fetched. The GM's is first."""
    async with asyncio.timeout(PATIENCE):
        await tabs[0].next_arrival()
        await asyncio.sleep(QUIET_SECONDS)
        for tab in tabs:
            await tab.catch_up()
    fetches = [fetch for tab in tabs for fetch in tab.fetches]
    for tab in tabs:
        tab.fetches.clear()
    return fetches
