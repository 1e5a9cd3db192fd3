"""A roll, from its POST to all six screens."""

import asyncio
from functools import partial

from benchmarks import screens
from benchmarks.figures import Figure, interleaved, p95
from benchmarks.servers import Installations

ROUNDS = 300
WARM_UP = 20


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server:
        audiences = {
            "roll": await screens.of_rolls(server, server.table),
            "relay": await screens.of_relay(server, server.table, "bare"),
            "storing relay": await screens.of_relay(server, server.table, "stored"),
        }
        samplers = {name: partial(after_a_pause, audience) for name, audience in audiences.items()}
        taken = await interleaved(samplers, rounds=ROUNDS, warm_up=WARM_UP)
    roll, bare, storing = (p95(samples) for samples in taken.values())
    return [
        Figure.timed("A roll, from POST to six screens, p95", roll, against=("relay", bare), most=2.5),
        Figure.timed("The same, against a relay that stores events", roll, against=("relay", storing)),
    ]


async def after_a_pause(audience: screens.Audience) -> float:
    """So that the tail of one delivery isn't counted in the next."""
    await asyncio.sleep(0.005)
    return await audience.deliver()
