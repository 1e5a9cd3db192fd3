"""Ends the event streams when the server is told to stop. It would otherwise wait for them for ever."""

import signal
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from types import FrameType

from penuche.server.protocol import Application, Receive, Scope, Send


def with_lifespan(
    application: Application,
    *,
    before_stop: Callable[[], None],
    alongside: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Application:
    """What runs `alongside` does so in each worker, for as long as it serves."""

    async def living(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await application(scope, receive, send)
            return
        await receive()
        # The shutdown event is too late: it is sent only once every connection has closed.
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                _chain(number, before_stop)
        with alongside():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})

    return living


def _chain(number: signal.Signals, first: Callable[[], None]) -> None:
    servers_own = signal.getsignal(number)
    if not callable(servers_own):
        return

    def handle(received: int, frame: FrameType | None) -> None:
        first()
        servers_own(received, frame)

    signal.signal(number, handle)
