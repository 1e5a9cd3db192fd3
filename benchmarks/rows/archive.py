"""Export and import, at the usual size and at ten times it."""

import asyncio
from typing import NamedTuple

import psutil

from benchmarks.figures import Figure
from benchmarks.servers import Installations, Server
from benchmarks.wire import HTMX, Reply, multipart

#: "Flat" is taken to mean that the server's peak grows by a tenth at most.
FLAT = 1.1


class Costs(NamedTuple):
    exporting: float
    peak_bytes: int
    importing: float


async def measure(installations: Installations) -> list[Figure]:
    costs = []
    for plan in ("usual", "tenfold"):
        with installations.on_sqlite(plan) as server:
            costs.append(await _round_trip(server))
    usual, tenfold = costs
    growth = tenfold.peak_bytes / usual.peak_bytes
    return [
        Figure.timed(
            "Export at ten times the size", tenfold.exporting, against=("usual", usual.exporting), most=12
        ),
        Figure(
            "The server's peak memory in that export",
            f"{tenfold.peak_bytes / 1e6:.0f} MB",
            f"usual {usual.peak_bytes / 1e6:.0f} MB",
            f"{growth:.2f} ×",
            f"flat (≤ {FLAT} ×)",
            growth <= FLAT,
        ),
        Figure.timed(
            "Import at ten times the size", tenfold.importing, against=("usual", usual.importing), most=12
        ),
    ]


async def _round_trip(server: Server) -> Costs:
    gm = await server.connect(server.table.gm)
    # The first request loads every module, which is no part of an export.
    await gm.ask("GET", server.table.path("transfer/"))
    exporting = asyncio.create_task(gm.ask("GET", server.table.path("transfer/export/")))
    peak = await _peak_memory(server.process, during=exporting)
    archive = await exporting
    headers, upload = multipart({}, files={"archive": archive.body})
    imported = await gm.ask("POST", "/campaigns/import/", HTMX | headers, upload)
    return Costs(archive.seconds, peak, imported.seconds)


async def _peak_memory(process: psutil.Process, *, during: asyncio.Task[Reply]) -> int:
    peak = 0
    while not during.done():
        peak = max(peak, process.memory_info().rss)
        await asyncio.sleep(0.01)
    return peak
