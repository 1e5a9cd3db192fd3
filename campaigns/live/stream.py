"""The ASGI end of a stream.

It stands in front of Django's handler, which would hold a thread and a connection for each one.
Whatever it doesn't admit goes on to Django, and gets the usual refusal there.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest
from django.utils import translation

from accounts.senders import bearer_of, request_from
from campaigns.live import events, polls, presence
from campaigns.live.followers import follower_of
from campaigns.live.hub import Hub, Stream, in_database_thread
from campaigns.models import Member
from campaigns.registry import KeyedHook
from campaigns.web.members import SPECTATE, cursor_in, seat_of

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

PING_SECONDS = 20
#: The first ping after the greeting comes early, to show up a proxy that passes on only a reply's start.
FIRST_PING_SECONDS = 1
#: Sign-in is checked afresh this often, in case a password was reset from another process.
LIFETIME_SECONDS = 900

_PATH = re.compile(r"/c/([0-9a-f-]{36})/stream/")
_API_PATH = re.compile(r"/api/v1/campaigns/([0-9a-f-]{36})/events")
_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]
_hub: Hub | None = None

#: Streams that need no sign-in. The key matches a path, and the callback turns its one group, a link's code,
#: into the member as whom it sees, or raises `Http404`.
on_link_opened: KeyedHook[re.Pattern[str], Callable[[str], Member]] = KeyedHook()


@dataclass(frozen=True, slots=True)
class _Admission:
    viewer: events.Subscriber
    #: Whose streams it counts among, and ends with: a user's id, or a link.
    holder: str
    is_poll: bool
    greeting: bytes = events.PING

    @property
    def is_in_person(self) -> bool:
        """Neither a script, nor a GM who looks through a player's eyes, makes anyone present."""
        return str(self.viewer.member.user_id) == self.holder and not self.viewer.wants_data

    def headers(self) -> list[tuple[bytes, bytes]]:
        kind = polls.CONTENT_TYPE if self.is_poll else "text/event-stream"
        # As for the rest of the API, which no cookie opens.
        sharing = [(b"access-control-allow-origin", b"*")] if self.viewer.wants_data else []
        return [(b"content-type", kind.encode()), *_HEADERS, *sharing]


def with_streams(application: Application) -> Application:
    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_read = scope["type"] == "http" and scope["method"] == "GET"
        patterns = (_PATH, _API_PATH, *on_link_opened) if is_read else ()
        match = next(filter(None, (each.fullmatch(scope["path"]) for each in patterns)), None)
        admitted = await in_database_thread(_admit, scope, match) if match else None
        if admitted:
            with presence.connected(admitted.viewer.member.pk) if admitted.is_in_person else nullcontext():
                await _serve(admitted, receive, send)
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


def _admit(scope: Scope, match: re.Match[str]) -> _Admission | None:
    try:
        request = request_from(scope)
        request.get_host()
        if polls.kind_of(request) == polls.NOW:
            return None
        admitted = _admit_script(request, match[1]) if match.re is _API_PATH else _admit_page(request, match)
    except (Http404, DisallowedHost, DatabaseError, ValueError):
        return None
    if admitted:
        # Its own copy of the house rules would be much of a stream's memory; each update brings a shared one.
        Member.campaign.field.delete_cached_value(admitted.viewer.member)
    return admitted


def _admit_page(request: HttpRequest, match: re.Match[str]) -> _Admission | None:
    if match.re in on_link_opened:
        member, holder = on_link_opened[match.re](match[1]), match[0]
    elif request.user.is_authenticated:
        member, holder = seat_of(request, match[1]).member, str(request.user.pk)
    else:
        return None
    viewer = events.viewer_at(member, cursor_in(request))
    return _Admission(viewer, holder, is_poll=bool(polls.kind_of(request))) if viewer else None


def _admit_script(request: HttpRequest, campaign_id: str) -> _Admission | None:
    if (user := bearer_of(request)) is None:
        return None
    spectate = request.GET.get(SPECTATE, "false").lower() not in ("false", "0")
    # Taking a seat by token switches to the campaign's language, and this thread serves every campaign.
    with translation.override(settings.LANGUAGE_CODE):
        viewer, greeting = follower_of(request, user, campaign_id, spectate=spectate)
    return _Admission(viewer, str(user.pk), is_poll=bool(polls.kind_of(request)), greeting=greeting)


async def _serve(admitted: _Admission, receive: Receive, send: Send) -> None:
    hub, stream = _current_hub(), Stream(admitted.viewer, admitted.holder)
    await send({"type": "http.response.start", "status": 200, "headers": admitted.headers()})
    if not admitted.is_poll:
        stream.push(admitted.greeting)
    hub.add(stream, most_for_user=settings.STREAMS_PER_USER)
    sending = stream.ready.wait() if admitted.is_poll else _pump(stream, send)
    tasks = [asyncio.create_task(sending), asyncio.create_task(_await_disconnect(receive))]
    try:
        if not hub.closing:
            seconds = polls.WAIT_SECONDS if admitted.is_poll else LIFETIME_SECONDS
            endings: list[asyncio.Future[Any]] = [stream.ended, *tasks]
            await asyncio.wait(endings, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        hub.remove(stream)
        for task in tasks:
            task.cancel()
    rest = admitted.greeting + stream.backlog if admitted.is_poll else b""
    # A client that has stopped reading would hold this up for ever.
    with suppress(TimeoutError, OSError):
        async with asyncio.timeout(1):
            await send({"type": "http.response.body", "body": rest})


async def _pump(stream: Stream, send: Send) -> None:
    quiet_seconds = FIRST_PING_SECONDS
    while True:
        try:
            async with asyncio.timeout(quiet_seconds):
                data = await stream.pull()
        except TimeoutError:
            data, quiet_seconds = events.PING, PING_SECONDS
        await send({"type": "http.response.body", "body": data, "more_body": True})


async def _await_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
