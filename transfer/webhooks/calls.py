"""One HTTP request to a webhook: to a checked address, within a deadline, and with no redirect.

HTTPX builds the request and HTTPCore sends it. HTTPX's own client would log the address, and would hand it
to any proxy in the environment, past the check.
"""

import json
import math
import ssl
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpcore
import httpx

from transfer.webhooks import addresses
from transfer.webhooks.models import Trouble

#: For the whole of a call, so that a server that drips its answer can't hold a thread.
TIMEOUT_SECONDS = 10.0
#: For each of a host's addresses, so that a broken IPv6 route leaves time for IPv4.
CONNECT_SECONDS = 4.0
MAX_REPLY_BYTES = 256 * 2**10
LONGEST_PAUSE_SECONDS = 3600.0
#: Each of these that is sent earns a second more.
_PIECE_BYTES = 32 * 2**10
_BROKEN = (httpcore.NetworkError, httpcore.ProtocolError, OSError)


class NotSent(Exception):
    def __init__(self, trouble: Trouble, *, pause: float = 0, is_final: bool = False) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble
        #: The seconds that the receiver asked for.
        self.pause = pause
        #: Trying again is of no use.
        self.is_final = is_final


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    #: Its JSON object, or an empty one.
    values: dict[str, Any]

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    def failure(self) -> NotSent:
        pause = seconds(self.values.get("retry_after")) or seconds(self.headers.get("Retry-After"))
        if self.status == 429:
            return NotSent(Trouble.BUSY, pause=pause)
        return NotSent(Trouble.MOVED if 300 <= self.status < 400 else Trouble.FAILING, pause=pause)


def seconds(stated: Any) -> float:
    try:
        number = float(stated)
    except (TypeError, ValueError, OverflowError):
        return 0
    return min(max(number, 0), LONGEST_PAUSE_SECONDS) if math.isfinite(number) else 0


def send(request: httpx.Request, *, stored: str, kind: str) -> Reply:
    """The request is to the `stored` address or to one under it."""
    try:
        if not (permitted := addresses.callable_at(httpx.URL(stored), kind)):
            raise NotSent(Trouble.PRIVATE, is_final=True)
        return _exchange(request, _Pinned(permitted))
    except httpcore.TimeoutException:
        raise NotSent(Trouble.SLOW) from None
    except _BROKEN as error:
        is_untrusted = any(isinstance(cause, ssl.SSLCertVerificationError) for cause in error.args)
        raise NotSent(Trouble.UNTRUSTED if is_untrusted else Trouble.UNREACHABLE) from None


def _exchange(request: httpx.Request, backend: httpcore.NetworkBackend) -> Reply:
    url, body = request.url, b""
    target = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
    headers = [*request.headers.raw, (b"User-Agent", b"Penuche")]
    context = _trust() if url.scheme == "https" else None
    with (
        httpcore.ConnectionPool(ssl_context=context, network_backend=backend) as pool,
        pool.stream(request.method, target, headers=headers, content=request.read()) as response,
    ):
        # The status has said whether the message arrived. Sending it again for a broken body would double it.
        with suppress(httpcore.TimeoutException, *_BROKEN):
            for chunk in response.iter_stream():
                if len(body := body + chunk) > MAX_REPLY_BYTES:
                    break
        return Reply(response.status, httpx.Headers(response.headers), _object_in(body))


def _object_in(body: bytes) -> dict[str, Any]:
    try:
        values = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}


@cache
def _trust() -> ssl.SSLContext:
    return httpcore.default_ssl_context()


class _Pinned(httpcore.SyncBackend):
    """Connects to the addresses that were checked. A second lookup of the name might give others."""

    def __init__(self, permitted: Sequence[addresses.Address]) -> None:
        self.permitted = permitted
        self.deadline = time.monotonic() + TIMEOUT_SECONDS

    def connect_tcp(self, host: str, port: int, *unused: Any, **options: Any) -> httpcore.NetworkStream:
        *others, last = self.permitted
        for address in others:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return self._connect(address, port)
        return self._connect(last, port)

    def _connect(self, address: addresses.Address, port: int) -> httpcore.NetworkStream:
        timeout = min(CONNECT_SECONDS, _left_until(self.deadline))
        return _Timed(super().connect_tcp(str(address), port, timeout), self.deadline)


@dataclass
class _Timed(httpcore.NetworkStream):
    stream: httpcore.NetworkStream
    deadline: float

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self.stream.read(max_bytes, _left_until(self.deadline))

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        # On a slow line a picture takes longer than the deadline.
        for start in range(0, len(buffer), _PIECE_BYTES):
            piece = buffer[start : start + _PIECE_BYTES]
            self.deadline += len(piece) / _PIECE_BYTES
            self.stream.write(piece, _left_until(self.deadline))

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        secured = self.stream.start_tls(ssl_context, server_hostname, _left_until(self.deadline))
        return _Timed(secured, self.deadline)

    def close(self) -> None:
        self.stream.close()

    def get_extra_info(self, info: str) -> Any:
        return self.stream.get_extra_info(info)


def _left_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise httpcore.TimeoutException
    return left
