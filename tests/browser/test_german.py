"""German has the longest words, and a phone the least room."""

from pathlib import Path

from django.utils import translation

from tests.access.area import AreaTable, area_called, each_area, route_of
from tests.browser.conftest import PHONE
from tests.browser.test_screens import see_all, stated_paths
from tests.browser.tour import Tour

CLIPPING_SCRIPT = Path(__file__).with_name("clipping.js").read_text()


class Fitting(Tour):
    def faults_in_sight(self):
        # A marker word is as long as a user's words may be, and those may be cut short.
        return [each for each in self.page.evaluate(CLIPPING_SCRIPT) if "Xyzzy" not in each]


@each_area
def test_no_screen_clips_or_scrolls_sideways_on_a_phone(screen, name):
    """A GM's screens hold all that a player's do, and more buttons. The player has those that are theirs."""
    area = area_called(name)
    with translation.override("de"):
        table = AreaTable.for_area(area)
    paths = stated_paths(area, table)
    hosts = [table.url("table/"), table.url(f"characters/{table.hero.pk}/")]
    gm, player = (
        Fitting(screen(member, table.url(), width=PHONE, locale="de"), member, f"german-{name}")
        for member in (table.gm, table.player)
    )
    see_all(gm, paths, hosts=hosts[:1])
    see_all(player, [path for path in paths if route_of(path) not in gm.seen], hosts=hosts[1:])
    assert gm.page.locator("html").get_attribute("lang") == "de"
    assert not (gm.faults or player.faults), f"{gm.report()}\n{player.report()}"
