"""Django's ASGI handler, for a site whose views are all synchronous.

The stock one starts a thread and a database connection for each request, and crosses between that thread and
the event loop twice for each middleware. This one crosses once, to a fixed set of threads. It leans on two
undocumented methods, so `tests/penuche/test_handler.py` guards it.
"""

import gc
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import get_resolver

#: Fewer than PostgreSQL's pool has connections, which leaves some for the streams.
THREADS = 16


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")
        _settle()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            await self.handle(scope, receive, send)

    async def run_get_response(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self._respond, thread_sensitive=False, executor=self._threads)(request)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            # Django does this when a request finishes, but on another thread, which holds no connection.
            close_old_connections()


def _settle() -> None:
    """Load every view now, then spare the garbage collector from walking them during someone's roll."""
    _ = get_resolver().reverse_dict
    gc.collect()
    gc.freeze()
    # A page makes thousands of objects that die with it. The default, 700, looks at each several times.
    gc.set_threshold(10_000)
