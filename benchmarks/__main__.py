"""Runs the real server, and prints each figure beside its baseline as a Markdown table."""

import asyncio
import os
import platform
import resource
import sqlite3
from argparse import ArgumentParser
from collections.abc import Sequence

import django
import psutil

from benchmarks.figures import HEADING
from benchmarks.rows import (
    archive,
    convention,
    fight,
    forecast,
    idle,
    long_work,
    odds,
    pages,
    roll,
    weight,
    wound,
)
from benchmarks.servers import Installations

ROWS = {
    "roll": roll.measure,
    "fight": fight.measure,
    "wound": wound.measure,
    "pages": pages.measure,
    "growth": pages.measure_growth,
    "years": pages.measure_years,
    "archive": archive.measure,
    "long-work": long_work.measure,
    "idle": idle.measure,
    "convention": convention.measure,
    "odds": odds.measure,
    "forecast": forecast.measure,
    "weight": weight.measure,
}
#: Each stream is an open file, here and in the server.
OPEN_FILES = 8192


def main() -> None:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}. Choose from {', '.join(ROWS)}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
    print(f"{_machine()}\n\n{HEADING}", flush=True)
    asyncio.run(_measure(names))


async def _measure(names: Sequence[str]) -> None:
    with Installations() as installations:
        for name in names:
            print(*await ROWS[name](installations), sep="\n", flush=True)


def _machine() -> str:
    return (
        f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}; "
        f"Python {platform.python_version()}, Django {django.__version__}, SQLite {sqlite3.sqlite_version}. "
        f"The load average at the start was {os.getloadavg()[0]:.1f}."
    )


if __name__ == "__main__":
    main()
