"""Another table's slowest roll, during an export, a backup, a year's advance and an import."""

import asyncio
import re
from collections.abc import Awaitable
from statistics import median

from benchmarks import screens
from benchmarks.figures import Figure
from benchmarks.servers import Installations
from benchmarks.wire import HTMX, Connection, multipart
from rules.clock import YEAR

IDLE_ROLLS = 60
SECONDS_BETWEEN_ROLLS = 0.1
#: As often as a page asks.
SECONDS_BETWEEN_POLLS = 0.7
MOST = 50
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("neighbours") as server:
        large, other = server.tables
        gm, audience = await server.connect(large.gm), await screens.of_rolls(server, other)
        idle = median([await _roll(audience) for _ in range(IDLE_ROLLS)])
        figures = []

        async def during(what: str, work: Awaitable[str]) -> str:
            working = asyncio.ensure_future(work)
            rolls = [await _roll(audience)]
            while not working.done():
                rolls.append(await _roll(audience))
            name = f"Another table's slowest of {len(rolls)} rolls, during {what}"
            figures.append(Figure.timed(name, max(rolls), against=("idle median", idle), most=MOST))
            return await working

        ready = await during("an export", _job(gm, large.path("transfer/export/start/"), _FORM, b""))
        archive = await gm.ask("GET", re.findall(r'"([^"]+/result/)"', ready)[0])
        await during("a backup", _backup(gm))
        year = f"count={YEAR}&unit=1&rolling=all&background=".encode()
        await during("a year's advance", _job(gm, large.path("clock/advance/"), _FORM, year))
        upload = multipart({"background": ""}, files={"archive": archive.body})
        await during("an import", _job(gm, "/campaigns/import/", *upload))
    return figures


async def _roll(audience: screens.Audience) -> float:
    await asyncio.sleep(SECONDS_BETWEEN_ROLLS)
    return await audience.deliver()


async def _job(gm: Connection, path: str, headers: dict[str, str], body: bytes) -> str:
    return await _followed(gm, (await gm.ask("POST", path, HTMX | headers, body)).text)


async def _backup(gm: Connection) -> str:
    return await _followed(gm, (await gm.ask("POST", "/server/backups/", HTMX)).text)


async def _followed(gm: Connection, page: str) -> str:
    """Ask after the work as its page does. A failure is never timed as if it were the work."""
    while polled := re.search(r'data-poll [^>]*?hx-get="([^"]+)"', page):
        await asyncio.sleep(SECONDS_BETWEEN_POLLS)
        page = (await gm.ask("GET", polled[1], HTMX)).text
    if "callout bad" in page:
        raise RuntimeError(page)
    return page
