"""A sheet, the table and a search: against the floor, and again in a campaign ten times the size."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from statistics import median

from benchmarks.figures import Figure, interleaved
from benchmarks.servers import Installations, Server
from benchmarks.table import COMMON_WORD, RARE_WORD, Table
from benchmarks.wire import HTMX, Connection, Reply

ROUNDS = 100
WARM_UP = 20


@dataclass(frozen=True)
class Page:
    name: str
    path: Callable[[Table], str]
    #: Words that show that the reply is the real thing.
    proof: str = ""
    most: float | None = None
    for_gm: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)


def _search(name: str, word: str) -> Page:
    return Page(name, lambda table: table.path(f"search/?q={word}"), "Place", most=6, headers=HTMX)


FLOOR = Page("floor", lambda table: "/floor/")
PAGES = [
    Page("A 60-trait sheet", lambda table: table.path(f"characters/{table.hero}/"), "Skill 48", most=6),
    Page("The GM's table", lambda table: table.path("table/"), "Stranger 11", most=10, for_gm=True),
    _search("A search for a rare word", RARE_WORD),
    _search("A search for a word that is everywhere", COMMON_WORD),
]


@dataclass(frozen=True)
class Visit:
    page: Page
    connection: Connection
    table: Table

    async def fetch(self, headers: Mapping[str, str] = {}) -> Reply:
        return await self.connection.ask("GET", self.page.path(self.table), {**self.page.headers, **headers})

    async def seconds(self) -> float:
        return (await self.fetch()).seconds

    async def queries(self) -> int:
        reply = await self.fetch({"X-Count-Queries": "yes"})
        assert self.page.proof in reply.text, f"{self.page.name} lacks “{self.page.proof}”"
        return int(reply.headers["x-queries"])


async def visit(server: Server, page: Page) -> Visit:
    table = server.table
    return Visit(page, await server.connect(table.gm if page.for_gm else table.player), table)


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server:
        visits = [await visit(server, page) for page in (FLOOR, *PAGES)]
        floor, *times = await _medians(visits)
        return [
            Figure.timed(
                f"{each.page.name}, {await each.queries()} queries",
                seconds,
                against=("floor", floor),
                most=each.page.most,
            )
            for each, seconds in zip(visits[1:], times, strict=True)
        ]


async def measure_growth(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("tenfold") as tenfold, installations.on_sqlite("usual") as usual:
        return [await _growth(await visit(usual, page), await visit(tenfold, page)) for page in PAGES]


async def _growth(usual: Visit, tenfold: Visit) -> Figure:
    before, after = await _medians([usual, tenfold])
    few, many = await usual.queries(), await tenfold.queries()
    figure = Figure.timed(
        f"{usual.page.name}, at ten times the size", after, against=("usual", before), most=1.25
    )
    return replace(
        figure,
        measured=f"{figure.measured}, {many} queries",
        baseline=f"{figure.baseline}, {few} queries",
        target=f"{figure.target}, same queries",
        met=figure.met and few == many,
    )


async def _medians(visits: list[Visit]) -> list[float]:
    samplers = {str(position): each.seconds for position, each in enumerate(visits)}
    return [median(each) for each in (await interleaved(samplers, rounds=ROUNDS, warm_up=WARM_UP)).values()]
