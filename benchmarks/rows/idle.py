"""What an open page costs while nothing happens."""

import asyncio
from itertools import chain, cycle, islice
from typing import NamedTuple

import psutil

from benchmarks import screens
from benchmarks.figures import Figure
from benchmarks.servers import Installations, Server
from benchmarks.table import Table

FEW, MANY = 300, 3000
MOST_KB = 50


class Held(NamedTuple):
    memory: int
    threads: int
    connections: int


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("convention") as server:
        tables, seats = cycle(server.tables), len(server.table.sessions)
        # These come all at once, which fills the server's fixed pools of threads and connections.
        opened = await asyncio.gather(*(_open(server, table) for table in islice(tables, FEW // seats)))
        few = await _held_by(server.process)
        opened += [await _open(server, table) for table in islice(tables, (MANY - FEW) // seats)]
        many = await _held_by(server.process)
        assert sum(screen.is_open for screen in chain(*opened)) == MANY, "some streams were closed"
    each = (many.memory - few.memory) / (MANY - FEW) / 1000
    return [
        Figure(
            f"Each of {MANY:,} idle streams", f"{each:.0f} KB", target=f"≤ {MOST_KB} KB", met=each <= MOST_KB
        ),
        Figure(
            "Threads and database connections that they hold",
            f"{many.threads} and {many.connections}",
            f"{FEW} streams: {few.threads} and {few.connections}",
            target="no growth",
            met=many.threads <= few.threads and many.connections <= few.connections,
        ),
    ]


async def _open(server: Server, table: Table) -> list[screens.Screen]:
    audience = await screens.of_rolls(server, table)
    audience.sender.close()
    return list(audience.screens)


async def _held_by(process: psutil.Process) -> Held:
    await asyncio.sleep(1)
    databases = [file for file in process.open_files() if file.path.endswith(".sqlite3")]
    return Held(process.memory_info().rss, process.num_threads(), len(databases))
