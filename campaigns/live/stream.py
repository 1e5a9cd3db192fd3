"""The ASGI end of a stream.

It stands in front of Django's handler, which would hold a thread and a connection for each one.
Whatever it doesn't admit goes on to Django, and gets the usual refusal there.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import Error as DatabaseError
from django.http import Http404

from accounts.senders import request_from
from campaigns.live import events, presence
from campaigns.live.hub import Hub, Stream, in_database_thread
from campaigns.models import Member
from campaigns.registry import KeyedHook
from campaigns.web.members import cursor_in, seat_of

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

PING_SECONDS = 20
#: Sign-in is checked afresh this often, in case a password was reset from another process.
LIFETIME_SECONDS = 900

_PATH = re.compile(r"/c/([0-9a-f-]{36})/stream/")
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_hub: Hub | None = None

#: Streams that need no sign-in. The key matches a path, and the callback turns its one group, a link's code,
#: into the member as whom it sees, or raises `Http404`.
on_link_opened: KeyedHook[re.Pattern[str], Callable[[str], Member]] = KeyedHook()


def with_streams(application: Application) -> Application:
    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        patterns = (_PATH, *on_link_opened) if scope["type"] == "http" and scope["method"] == "GET" else ()
        match = next(filter(None, (each.fullmatch(scope["path"]) for each in patterns)), None)
        admitted = await in_database_thread(_admit, scope, match) if match else None
        if admitted:
            stream = Stream(*admitted)
            member = stream.viewer.member
            # A GM who looks through a player's eyes doesn't make that player present.
            with presence.connected(member.pk) if str(member.user_id) == stream.user_id else nullcontext():
                await _serve(stream, receive, send)
        else:
            await application(scope, receive, send)

    return route


def close_all() -> None:
    """End every stream, so that the server can stop. Safe from a signal handler or another thread."""
    if _hub:
        with suppress(RuntimeError):  # The loop has closed.
            _hub.loop.call_soon_threadsafe(_hub.close)


def _current_hub() -> Hub:
    global _hub
    if _hub is None or _hub.loop is not asyncio.get_running_loop():
        _hub = Hub()
    return _hub


def _admit(scope: Scope, match: re.Match[str]) -> tuple[events.Subscriber, str] | None:
    try:
        request = request_from(scope)
        request.get_host()
        if match.re in on_link_opened:
            member, holder = on_link_opened[match.re](match[1]), match[0]
        elif request.user.is_authenticated:
            member, holder = seat_of(request, match[1]).member, str(request.user.pk)
        else:
            return None
        viewer = events.viewer_at(member, cursor_in(request))
    except (Http404, DisallowedHost, DatabaseError, ValueError):
        return None
    if viewer is None:
        return None
    # Its own copy of the house rules would be much of a stream's memory, and each update brings a shared one.
    Member.campaign.field.delete_cached_value(viewer.member)
    return viewer, holder


async def _serve(stream: Stream, receive: Receive, send: Send) -> None:
    hub = _current_hub()
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    stream.push(events.PING)
    hub.add(stream, most_for_user=settings.STREAMS_PER_USER)
    tasks = [asyncio.create_task(_pump(stream, send)), asyncio.create_task(_await_disconnect(receive))]
    try:
        if not hub.closing:
            endings = [stream.ended, *tasks]
            await asyncio.wait(endings, timeout=LIFETIME_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    finally:
        hub.remove(stream)
        for task in tasks:
            task.cancel()
    # A client that has stopped reading would hold this up for ever.
    with suppress(TimeoutError, OSError):
        async with asyncio.timeout(1):
            await send({"type": "http.response.body"})


async def _pump(stream: Stream, send: Send) -> None:
    while True:
        try:
            async with asyncio.timeout(PING_SECONDS):
                data = await stream.pull()
        except TimeoutError:
            data = events.PING
        await send({"type": "http.response.body", "body": data, "more_body": True})


async def _await_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
