"""One process's open streams. They share one reader, so an idle stream holds no thread or connection."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from uuid import UUID

from django.db import close_old_connections

from campaigns import wake
from campaigns.live import events

logger = logging.getLogger(__name__)

T = TypeVar("T")

#: A client that has this much waiting has stopped reading. It is cut off, and catches up when it returns.
MAX_BACKLOG = 1024 * 1024

_threads = ThreadPoolExecutor(2, thread_name_prefix="live-reader")


async def in_database_thread(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        try:
            return work(*arguments)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


class Stream:
    __slots__ = ("backlog", "ended", "ready", "user_id", "viewer")

    def __init__(self, viewer: events.Subscriber, user_id: str) -> None:
        self.viewer = viewer
        self.user_id = user_id
        self.backlog = b""
        self.ready = asyncio.Event()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def push(self, data: bytes) -> None:
        if len(self.backlog) > MAX_BACKLOG:
            self.end()
        elif data:
            self.backlog += data
            self.ready.set()

    async def pull(self) -> bytes:
        await self.ready.wait()
        self.ready.clear()
        data, self.backlog = self.backlog, b""
        return data

    def end(self) -> None:
        if not self.ended.done():
            self.ended.set_result(None)


class Hub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.closing = False
        self._by_campaign: defaultdict[UUID, set[Stream]] = defaultdict(set)
        self._by_user: defaultdict[str, list[Stream]] = defaultdict(list)
        self._stale: set[UUID] = set()
        self._readers: dict[UUID, asyncio.Task[None]] = {}
        self._stop_listening = wake.listen(self._heard)

    def add(self, stream: Stream, *, most_for_user: int) -> None:
        own = self._by_user[stream.user_id]
        own.append(stream)
        # The oldest is the likeliest to be a phone that vanished without closing.
        for surplus in own[:-most_for_user]:
            surplus.end()
        self._by_campaign[stream.viewer.member.campaign_id].add(stream)
        self._wake(stream.viewer.member.campaign_id)

    def remove(self, stream: Stream) -> None:
        campaign_id = stream.viewer.member.campaign_id
        self._by_campaign[campaign_id].discard(stream)
        self._by_user[stream.user_id].remove(stream)
        if not self._by_campaign[campaign_id]:
            del self._by_campaign[campaign_id]
        if not self._by_user[stream.user_id]:
            del self._by_user[stream.user_id]

    def close(self) -> None:
        if not self.closing:
            self.closing = True
            self._stop_listening()
        for streams in self._by_campaign.values():
            for stream in streams:
                stream.end()

    def _heard(self, kind: str, key: str) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self.loop.call_soon_threadsafe(self._act_on, kind, key)

    def _act_on(self, kind: str, key: str) -> None:
        if kind == wake.USER:
            for stream in self._by_user.get(key, ()):
                stream.end()
        else:
            for campaign_id in list(self._by_campaign) if kind == wake.ALL else [UUID(key)]:
                self._wake(campaign_id)

    def _wake(self, campaign_id: UUID) -> None:
        if campaign_id in self._by_campaign:
            self._stale.add(campaign_id)
            if campaign_id not in self._readers:
                self._readers[campaign_id] = self.loop.create_task(self._read(campaign_id))

    async def _read(self, campaign_id: UUID) -> None:
        """One read at a time for each campaign keeps its events in order."""
        while campaign_id in self._stale:
            self._stale.remove(campaign_id)
            if streams := list(self._by_campaign.get(campaign_id, ())):
                await _bring_up_to_date(campaign_id, streams)
        del self._readers[campaign_id]


async def _bring_up_to_date(campaign_id: UUID, streams: list[Stream]) -> None:
    try:
        updates = await in_database_thread(events.updates_for, campaign_id, [each.viewer for each in streams])
    except Exception:
        # Each page reconnects with its cursor, so nothing is lost.
        logger.exception("Could not read the log for live updates")
        updates = [events.Update(b"", each.viewer.position, expired=True) for each in streams]
    for stream, update in zip(streams, updates, strict=True):
        stream.viewer.position = update.position
        stream.push(update.events)
        if update.expired:
            stream.end()
