"""Stands in, on loopback, for whatever a campaign's webhook calls."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from benchmarks.wire import HOST

#: The variable in which the server's side is told the address.
VARIABLE = "BENCHMARK_WEBHOOK"
#: The sender looks for news once a second.
CATCH_UP_SECONDS = 1.2


class Receiver(HTTPServer):
    request_queue_size = 128
    received = 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received += 1
        self.send_response(204)
        self.end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The benchmark prints only its table."""


@contextmanager
def receiving() -> Iterator[Receiver]:
    with Receiver((HOST, 0), _Handler) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.shutdown()
