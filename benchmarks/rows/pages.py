"""Pages against the floor, and again in a campaign that is ten times as large, or as old."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from statistics import median

from benchmarks.figures import Figure, interleaved
from benchmarks.servers import Installations, Server
from benchmarks.table import COMMON_WORD, RARE_WORD, Table
from benchmarks.wire import HTMX, Connection, Reply

ROUNDS = 100
#: Where there are many pages to time, or a write before each load.
FEW_ROUNDS = 40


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
    return Page(name, _at(f"search/?q={word}"), "Place", most=5, headers=HTMX)


def _at(rest: str) -> Callable[[Table], str]:
    return lambda table: table.path(rest.format(hero=table.hero, **table.ids))


FLOOR = Page("floor", lambda table: "/floor/")
SHEET = Page("A 60-trait sheet", _at("characters/{hero}/"), "Skill 48", most=4.5)
TABLE = Page("The GM's table", _at("table/"), "Stranger 11", most=8, for_gm=True)
COMMON_SEARCH = _search("A search for a word that is everywhere", COMMON_WORD)
PAGES = [SHEET, TABLE, _search("A search for a rare word", RARE_WORD), COMMON_SEARCH]
MAIN_PAGES = [
    Page("A player's home", _at(""), "Companion 4"),
    Page("The GM's home", _at(""), "Companion 4", for_gm=True),
    Page("A player's table", _at("table/"), "Stranger 11"),
    TABLE,
    SHEET,
    Page("A busy sheet's history", _at("log/?about={hero}&size=15"), "Hero", headers=HTMX),
    Page("A quiet sheet's history", _at("log/?about={stranger}&size=15"), "joins the story", headers=HTMX),
    Page("The cast", _at("characters/cast/"), "Stranger 11", for_gm=True),
    Page("The list of sessions", _at("sessions/"), "In play"),
    Page("A past session", _at("sessions/{past session}/"), "Ambush"),
    Page("The wrap-up", _at("sessions/{open session}/wrap-up/"), "Companion 4", for_gm=True),
    Page("The log", _at("log/"), "Spear"),
    Page("The world", _at("world/"), "World"),
    Page("An article", _at("world/articles/{article}/"), "spear"),
    Page("The list of fights", _at("fights/"), "Ambush", for_gm=True),
    Page("Game time", _at("clock/"), "Game time", for_gm=True),
    Page("What we know", _at("known/"), "What we know"),
    Page("The stash", _at("stash/"), "Stash"),
    COMMON_SEARCH,
]


@dataclass(frozen=True)
class Visit:
    page: Page
    connection: Connection
    table: Table
    #: What happens before each load, untimed.
    before: Callable[[], Awaitable[object]] | None = None

    async def fetch(self, headers: Mapping[str, str] = {}) -> Reply:
        return await self.connection.ask("GET", self.page.path(self.table), {**self.page.headers, **headers})

    async def seconds(self) -> float:
        if self.before:
            await self.before()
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
        unchanged = [
            Figure.timed(
                f"{each.page.name}, {await each.queries()} queries",
                seconds,
                against=("floor", floor),
                most=each.page.most,
            )
            for each, seconds in zip(visits[1:], times, strict=True)
        ]
        return unchanged + await _after_changes(server)


async def _after_changes(server: Server) -> list[Figure]:
    table, edits = server.table, count()
    player = await server.connect(table.player)

    async def roll() -> None:
        await player.ask("POST", table.path(f"rolls/trait/{table.trait}/"), HTMX)

    async def edit() -> None:
        """The character's own row, which the sheet, the cards and the scene all read."""
        path = table.path(f"characters/{table.hero}/head/?only=concept")
        form = {**HTMX, "Content-Type": "application/x-www-form-urlencoded"}
        await player.ask("POST", path, form, f"concept=Hunter+{next(edits)}".encode())

    figures = []
    for what, change in (("a roll", roll), ("an edit", edit)):
        visits = [replace(await visit(server, page), before=change) for page in (SHEET, TABLE)]
        floor, *times = await _medians([await visit(server, FLOOR), *visits], rounds=FEW_ROUNDS)
        figures += [
            Figure.timed(f"{each.page.name}, just after {what}", seconds, against=("floor", floor))
            for each, seconds in zip(visits, times, strict=True)
        ]
    return figures


async def measure_growth(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("tenfold") as tenfold, installations.on_sqlite("usual") as usual:
        words = ("at ten times the size", "usual")
        return [await _growth(page, usual, tenfold, words, rounds=ROUNDS) for page in PAGES]


async def measure_years(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("years") as old, installations.on_sqlite("months") as young:
        words = ("at 150 sessions", "15 sessions")
        return [await _growth(page, young, old, words, rounds=FEW_ROUNDS) for page in MAIN_PAGES]


async def _growth(page: Page, small: Server, large: Server, words: tuple[str, str], *, rounds: int) -> Figure:
    visits = [await visit(small, page), await visit(large, page)]
    before, after = await _medians(visits, rounds=rounds)
    few, many = [await each.queries() for each in visits]
    figure = Figure.timed(f"{page.name}, {words[0]}", after, against=(words[1], before), most=1.25)
    return replace(
        figure,
        measured=f"{figure.measured}, {many} queries",
        baseline=f"{figure.baseline}, {few} queries",
        target=f"{figure.target}, no more queries",
        met=figure.met and many <= few,
    )


async def _medians(visits: list[Visit], *, rounds: int = ROUNDS) -> list[float]:
    samplers = {str(position): each.seconds for position, each in enumerate(visits)}
    return [
        median(each) for each in (await interleaved(samplers, rounds=rounds, warm_up=rounds // 5)).values()
    ]
