"""A roll, from its POST to all six screens, while the stage is open too."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

from benchmarks import screens
from benchmarks.figures import Figure, Sampler, interleaved, p95
from benchmarks.servers import Installations
from benchmarks.tabs import Tab

ROUNDS = 300
WARM_UP = 20


@dataclass
class _Rolls:
    audience: screens.Audience
    stage: Tab
    #: For each roll, the seconds until the stage showed it.
    on_stage: list[float] = field(default_factory=list)

    async def sample(self) -> float:
        await _pause()
        began, seconds = perf_counter(), await self.audience.deliver()
        # Its fetch must be over before the relay's turn, too.
        self.on_stage.append(await self.stage.next_arrival() - began)
        return seconds


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server:
        table = server.table
        tabs = [await Tab.open(server, session, table.path("table/")) for session in table.sessions]
        audience = screens.Audience(await server.connect(table.player), table.roll, tabs)
        rolls = _Rolls(audience, await Tab.open(server, "", table.stage))
        relay = await screens.of_relay(server, table, "stored")
        samplers: dict[str, Sampler] = {"roll": rolls.sample, "relay": partial(after_a_pause, relay)}
        taken = await interleaved(samplers, rounds=ROUNDS, warm_up=WARM_UP)
    baseline = ("relay", p95(taken["relay"]))
    return [
        Figure.timed("A roll, from POST to six screens, p95", p95(taken["roll"]), against=baseline, most=2.2),
        Figure.timed("Until the stage has it too, p95", p95(rolls.on_stage[WARM_UP:]), against=baseline),
    ]


async def after_a_pause(audience: screens.Audience) -> float:
    await _pause()
    return await audience.deliver()


async def _pause() -> None:
    """So that the tail of one delivery isn't counted in the next."""
    await asyncio.sleep(0.005)
