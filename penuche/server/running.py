"""Uvicorn, set up for Penuche."""

import asyncio
import errno
import logging
import os
import socket
import sys
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from accounts import network
from rules.errors import Refused

logger = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except UnicodeError as error:
        raise Refused(f"{host!r} is not a host name.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use. If Penuche is running already, open http://127.0.0.1:{port}/. "
                "If not, choose another with --port."
            ) from error
        raise Refused(f"Can't listen on {host}, port {port}: {error.strerror}.") from error
    # Asyncio sets this only on sockets that it made, and without it a small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, *, workers: int = 1, follow_choice: bool = False) -> None:
    proxies = os.environ.get("PENUCHE_PROXY", "")
    config = uvicorn.Config(
        "penuche.asgi:application",
        workers=workers,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        ws="none",
        lifespan="on",
        # Its errors, such as a stream's, then go through the handlers that keep credentials out.
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        # Longer than a proxy keeps an idle connection, so that it is never closed under a request.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
        **loop_options(sys.platform),
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    elif follow_choice:
        LaptopServer(config, listener).run([listener])
    else:
        uvicorn.Server(config).run([listener])


def loop_options(platform: str) -> dict[str, Any]:
    """On Windows the default loop stops listening after one failed accept (python/cpython#93821).

    The other loop fails beyond 512 sockets there, so the server turns connections away before that.
    """
    return {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 400} if platform == "win32" else {}


class LaptopServer(uvicorn.Server):
    """Follows the "let phones join" choice while it runs, so that a GM needs no restart and no shell."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self.host, self.port = listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        if counter % 5 == 0 and (host := network.chosen_host()) != self.host:
            await self._move_to(host)
        return await super().on_tick(counter)

    async def _move_to(self, host: str) -> None:
        for server in self.servers:
            server.close()
        try:
            listener = listen(host, self.port)
        except Refused as refusal:
            logger.error("%s", refusal)
            listener = listen(network.LOOPBACK, self.port)
        self.servers = [await asyncio.get_running_loop().create_server(self._protocol, sock=listener)]
        self.host = host

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
