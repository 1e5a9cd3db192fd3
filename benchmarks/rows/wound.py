"""One wound at a table of thirty: how many fetches it causes, and how many of those bring nothing new."""

from benchmarks.figures import Figure
from benchmarks.servers import Installations
from benchmarks.tabs import Tab, settle

MOST_UNCHANGED = 0.1
PAGES = {"the table": "table/", "Home": "", "the wounded character's sheet": "characters/{hero}/"}


async def measure(installations: Installations) -> list[Figure]:
    return [await _on_page(installations, name, route) for name, route in PAGES.items()]


async def _on_page(installations: Installations, name: str, route: str) -> Figure:
    with installations.on_sqlite("crowd") as server:
        table = server.table
        path = table.path(route.format(hero=table.hero))
        tabs = [await Tab.open(server, session, path) for session in table.sessions]
        tabs.append(await Tab.open(server, "", table.stage))
        await tabs[0].post(table.path(f"harm/{table.hero}/damage/"), points=3)
        fetches = await settle(tabs)
    unchanged = sum(not each.has_changed for each in fetches)
    assert len(fetches) - unchanged >= len(tabs), "some screen did not show the wound"
    return Figure(
        f"One wound, with {len(table.sessions)} members on {name}",
        f"{len(fetches)} fetches, {unchanged} of them unchanged",
        target="≤ 1 in 10 unchanged",
        met=unchanged <= MOST_UNCHANGED * len(fetches),
    )
