"""An open page fetches what a change touches, and little else."""

import pytest
from bs4 import BeautifulSoup

from campaigns.journal import journal
from campaigns.models import Member
from characters.models import Trait
from play.harm.actions.damage import hurt
from tests.campaigns.test_events import Watcher
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


class OpenPage:
    def __init__(self, member, path):
        self.browser, self.path = browser_of(member), path
        self.watcher = Watcher(Member.spectator(member.campaign) if "spectate" in path else member)
        self.parts = self.live_parts()

    def live_parts(self):
        page = BeautifulSoup(self.browser.get(self.path).text, "html.parser")
        return {each["id"]: each for each in page.select("[data-watch]:not(.log, .entry)")}

    def follow(self):
        """Checks that each change is heard of, and gives the parts that were fetched for nothing."""
        news = self.watcher.news() or {"topics": [], "entries": []}
        topics = {*news["topics"], *(["log"] if news["entries"] else [])}
        before, self.parts = self.parts, self.live_parts()
        heard = {key for key, each in before.items() if topics & {"*", *each["data-watch"].split()}}
        changed = {key for key, each in before.items() if _own(each) != _own(self.parts[key])}
        for key in changed:
            assert heard & {key, *(each.get("id") for each in before[key].parents)}, (self.path, key)
        return {key for key in heard if str(before[key]) == str(self.parts[key])}


def _own(part):
    """Without the live parts inside it, which look after themselves."""
    text = str(part)
    for inner in part.select("[data-watch]"):
        text = text.replace(str(inner), "")
    return text


@pytest.fixture
def party(table):
    return armed(table, "Ash", 2), armed(table, "Birch", owner=table.other), armed(table, "Cole", owner=None)


@pytest.mark.slow
def test_a_wound_fetches_nothing_that_it_leaves_alone(table, party):
    ash, birch, cole = party
    Brawl.started(table, [ash, birch], [armed(table, "Thug", npc=True)])
    paths = ("", "table/", f"characters/{ash.pk}/")
    pages = [OpenPage(member, table.url(path)) for member in (table.gm, table.player) for path in paths]
    hurt(table.gm, [cole.pk], points=3)
    assert [page.follow() for page in pages] == [set()] * len(pages)


@pytest.mark.slow
def test_every_screen_follows_a_fight_and_the_sheets_in_it(table, party):
    ash, birch, _cole = party
    thug = armed(table, "Thug", npc=True, audience="gm")
    brawl = Brawl.prepared(table, [ash, birch], [thug])
    brawl.order("Ash", by=table.gm, target=str(brawl["Thug"].pk))
    pages = [
        OpenPage(table.gm, table.url("table/")),
        OpenPage(table.gm, table.url("table/shared/?spectate")),
        *(OpenPage(table.other, table.url(path)) for path in ("", "table/", f"characters/{birch.pk}/")),
    ]

    def change(row, **values):
        with journal(table.gm, "test.changed") as entry:
            entry.update(row, **values)

    steps = [
        lambda: browser_of(table.gm).post(f"{brawl.url}start/"),
        lambda: change(Trait.objects.get(character=birch), level=1),
        lambda: change(ash, name="Ashling"),
        lambda: hurt(table.gm, [ash.pk, thug.pk], points=3),
        lambda: brawl.roll("Ashling", "+2"),
        lambda: brawl.roll("Birch", "+1"),
        brawl.go_on,
    ]
    needless = [(step(), [page.follow() for page in pages])[1] for step in steps]
    assert not any("tray" in each for each in needless[4]), "one player's roll fetched another's tray"
