"""A round of four against four, with all that it makes the screens fetch: now, and at the release."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import mean
from typing import Self

from benchmarks.figures import Figure, interleaved
from benchmarks.receiver import CATCH_UP_SECONDS
from benchmarks.servers import RELEASE, Installations, Server
from benchmarks.tabs import Tab, settle
from benchmarks.wire import Reply

ROUNDS = 12
WARM_UP = 2

_ID = "[0-9a-f-]{36}"
_OWN_ROLL = re.compile(rf'id="roll-({_ID})"')
_BEAT = re.compile(r'name="beat" value="(\d+)"')
_SHEET = re.compile(rf'class="combatant-name"> <a href="[^"]*/characters/({_ID})/"')


@dataclass
class Fight:
    server: Server
    #: The GM's, five players', and the stage if there is one.
    tabs: Sequence[Tab]
    #: How long its webhook takes to catch up, so that each round pays for its own messages.
    lag: float
    #: Of the last round.
    writes: list[Reply] = field(default_factory=list)
    fetches: list[Reply] = field(default_factory=list)

    @classmethod
    async def begin(cls, server: Server, *, lag: float = 0) -> Self:
        table = server.table
        tabs = [await Tab.open(server, session, table.path("table/")) for session in table.sessions]
        if table.stage:
            tabs.append(await Tab.open(server, "", table.stage))
        fight = cls(server, tabs, lag)
        await fight.press(tabs[0], f"fights/{table.fight}/start/")
        return fight

    async def press(self, tab: Tab, route: str, **values: object) -> None:
        self.writes.append(await tab.post(self.server.table.path(route), **values))
        self.fetches += [each.reply for each in await settle(self.tabs)]

    async def play_round(self) -> float:
        """Four players roll, the NPCs answer, and the GM accepts the wounds. Gives the server's seconds."""
        await self._heal()
        await asyncio.sleep(self.lag)
        gm, began = self.tabs[0], self.server.processor_seconds()
        self.writes, self.fetches, beat = [], [], _BEAT.findall(gm.html)[0]
        for tab in self.tabs[1:]:
            if own := _OWN_ROLL.search(tab.html):
                await self.press(tab, f"fights/combatants/{own[1]}/roll/", beat=beat)
        await self.press(gm, f"fights/{self.server.table.fight}/advance/", beat=beat)
        assert len(self.writes) == 5, "four players should have rolled"
        await asyncio.sleep(self.lag)
        return self.server.processor_seconds() - began

    async def count(self) -> str:
        """In a round of its own, since counting takes time."""
        for tab in self.tabs:
            tab.headers["X-Count-Queries"] = "yes"
        await self.play_round()
        statements = sum(int(each.headers["x-queries"]) for each in (*self.writes, *self.fetches))
        return f"{len(self.fetches)} fetches, {statements:,} statements"

    async def _heal(self) -> None:
        """So that every round is of four against four."""
        gm = self.tabs[0]
        for card in gm.html.split('<li id="combatant-')[1:]:
            if "tone-well" not in card.partition('<details class="menu"')[0]:
                await self.press(gm, f"harm/{_SHEET.findall(card)[0]}/heal/")


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server, installations.of_the_release("usual") as released:
        now, then = await Fight.begin(server, lag=CATCH_UP_SECONDS), await Fight.begin(released)
        samplers = {"now": now.play_round, "then": then.play_round}
        taken = await interleaved(samplers, rounds=ROUNDS, warm_up=WARM_UP)
        counts = await now.count(), await then.count()
    assert installations.receiver.received, "the webhook sent nothing"
    what = "Processor time for a round of four against four, on six screens and the stage"
    return [
        Figure.timed(what, mean(taken["now"]), against=(RELEASE, mean(taken["then"])), most=0.4),
        Figure("That round's requests", counts[0], f"{RELEASE} {counts[1]}"),
    ]
