"""What an open page costs while nothing happens."""

import asyncio
from itertools import cycle, islice
from typing import NamedTuple

import psutil

from benchmarks import screens
from benchmarks.figures import Figure
from benchmarks.servers import Installations

FEW, MANY = 300, 3000
MOST_KB = 50


class Held(NamedTuple):
    memory: int
    threads: int
    connections: int


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("convention") as server:
        tables, opened, held = cycle(server.tables), list[screens.Screen](), []
        for wanted in (FEW, MANY):
            for table in islice(tables, (wanted - len(opened)) // len(server.table.sessions)):
                audience = await screens.of_rolls(server, table)
                audience.sender.close()
                opened += audience.screens
            await asyncio.sleep(1)
            held.append(_held_by(server.process))
        assert sum(screen.is_open for screen in opened) == MANY, "some streams were closed"
    few, many = held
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


def _held_by(process: psutil.Process) -> Held:
    databases = [file for file in process.open_files() if file.path.endswith(".sqlite3")]
    return Held(process.memory_info().rss, process.num_threads(), len(databases))
