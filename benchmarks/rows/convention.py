"""Two hundred tables at once, on PostgreSQL with two workers."""

import asyncio
from random import Random
from time import perf_counter

import psutil

from benchmarks import screens
from benchmarks.figures import Figure, duration, p95
from benchmarks.receiver import CATCH_UP_SECONDS, Receiver
from benchmarks.rows.roll import after_a_pause
from benchmarks.servers import Installations, Server
from benchmarks.table import Table
from benchmarks.tabs import Tab

SECONDS_BETWEEN_ROLLS = 5
ROLLS_EACH = 6
QUIET_ROLLS = 200
WARM_UP = 20


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_postgresql("convention", workers=2) as server:
        alone = await screens.of_rolls(server, server.table)
        quiet = [await after_a_pause(alone) for _ in range(WARM_UP + QUIET_ROLLS)][WARM_UP:]
        # Each table is seen afresh, the first one too.
        audiences = [await screens.of_rolls(server, table) for table in server.tables]
        half = audiences[: len(audiences) // 2]
        half_as_busy, unstaged = await _play_all(half), await _play_all(audiences)
        stages = [await Tab.open(server, "", table.stage) for table in server.tables]
        await _until_sent(installations.receiver)
        began = _processor_seconds()
        busy = await _play_all(audiences)
        for stage in stages:
            await stage.catch_up()
        await _until_sent(installations.receiver)
        cost = (_processor_seconds() - began) / len(busy)
        faults = sum([await _faults(server, *pair) for pair in zip(audiences, server.tables, strict=True)])
    viewers = sum(len(audience.screens) for audience in audiences)
    what = f"{len(audiences)} tables of 6, each rolling every {SECONDS_BETWEEN_ROLLS} s, p95"
    baseline = ("one quiet table", p95(quiet))
    cores = cost * len(audiences) / SECONDS_BETWEEN_ROLLS
    return [
        Figure.timed(what, p95(busy), against=baseline, most=4),
        Figure("The whole machine's processor time for each roll", f"{duration(cost)}, so {cores:.1f} cores"),
        Figure.timed("Those tables with no stage open, p95", p95(unstaged), against=baseline),
        Figure.timed(f"{len(half)} of them with no stage open, p95", p95(half_as_busy), against=baseline),
        Figure(
            "Screens that lost a roll, or had one out of order",
            f"{faults} of {viewers:,}",
            target="0",
            met=not faults,
        ),
    ]


async def _until_sent(receiver: Receiver) -> None:
    """Until the webhooks fall silent, since their messages are part of what the rolls cost."""
    before = -1
    while receiver.received > before:
        before = receiver.received
        await asyncio.sleep(2 * CATCH_UP_SECONDS)
    assert before, "the webhooks sent nothing"


def _processor_seconds() -> float:
    spent = psutil.cpu_times()
    return sum(getattr(spent, kind, 0) for kind in ("user", "nice", "system", "irq", "softirq"))


async def _play_all(audiences: list[screens.Audience[screens.Screen]]) -> list[float]:
    generator = Random(0)
    played = await asyncio.gather(*(_play(audience, generator) for audience in audiences))
    return [seconds for table in played for seconds in table]


async def _play(audience: screens.Audience[screens.Screen], generator: Random) -> list[float]:
    """At a random moment in each interval, so that rolls collide as they would in a hall."""
    began, taken = perf_counter(), []
    for turn in range(ROLLS_EACH):
        await asyncio.sleep(began + (turn + generator.random()) * SECONDS_BETWEEN_ROLLS - perf_counter())
        try:
            taken.append(await audience.deliver())
        except TimeoutError:
            return [*taken, screens.PATIENCE]
    return taken


async def _faults(server: Server, audience: screens.Audience[screens.Screen], table: Table) -> int:
    reader = await server.connect(table.player)
    log = await reader.ask("GET", table.path("log/"))
    rolled = screens.ENTRY.findall(log.text)[: audience.sent][::-1]
    return sum(screen.seen != rolled for screen in audience.screens)
