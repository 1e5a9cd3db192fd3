import asyncio
import threading

import httpx

from accounts import first_run
from penuche.server.handler import THREADS, PooledHandler


def test_a_crowd_of_requests_shares_a_fixed_set_of_threads(transactional_db, monkeypatch):
    threads, all_busy, is_due = set(), threading.Barrier(THREADS, timeout=30), first_run.is_due

    def note_thread():
        threads.add(threading.current_thread())
        all_busy.wait()
        return is_due()

    async def crowd():
        transport = httpx.ASGITransport(PooledHandler())
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await asyncio.gather(*(client.get("/") for _ in range(THREADS * 4)))

    monkeypatch.setattr(first_run, "is_due", note_thread)
    assert {reply.status_code for reply in asyncio.run(crowd())} == {200}
    assert len(threads) == THREADS
