"""A forecast of 2,000 fights, four against four, as the GM asks for it."""

from statistics import median

from benchmarks.figures import Figure
from benchmarks.rows.pages import FLOOR, visit
from benchmarks.servers import Installations
from benchmarks.wire import HTMX

ROUNDS = 3
FLOORS_A_ROUND = 100


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server:
        table, floors, forecasts = server.table, list[float](), []
        floor, gm = await visit(server, FLOOR), await server.connect(table.gm)
        for _ in range(ROUNDS):
            floors += [await floor.seconds() for _ in range(FLOORS_A_ROUND)]
            reply = await gm.ask("POST", table.path(f"fights/{table.fight}/forecast/"), HTMX)
            assert "From 2000 fights" in " ".join(reply.text.split()), "the forecast was cut short"
            forecasts.append(reply.seconds)
    what = "A forecast of 2,000 four-against-four fights"
    return [Figure.timed(what, median(forecasts), against=("floor", median(floors)), most=1000)]
