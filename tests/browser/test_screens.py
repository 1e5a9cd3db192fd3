"""Every page and dialog, for a GM at 1280 px and a player at 360 px, in both themes.

Each route must be stated in `tests/access/areas/`, so a new screen comes here by itself.
"""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest

from characters.models import Character
from settings.founding.actions import start_sample
from settings.packs.shipped import shipped_pack
from tests.access.area import AreaTable, area_called, each_area, route_of
from tests.browser.pages import faults_of, visit
from tests.browser.tour import Tour
from tests.factories import UserFactory, seat

STATES_PER_ROUTE = 3


def see_all(tour, stated, *, hosts):
    """Each dialog opens over a page that offers it, or failing that over the last page."""
    dialogs = {route_of(path): path for path in reversed(stated) if tour.is_dialog(path)}
    for path in dict.fromkeys([*filter(tour.is_page, stated), *hosts]):
        tour.see_page(path)
        for opener in tour.openers():
            if dialogs.pop(route_of(opener), None):
                tour.see_dialog(opener)
    for path in dialogs.values():
        tour.see_dialog(path)


def stated_paths(area, table):
    """A route that is stated only as a POST may answer a GET too. The first few show a page's main states."""
    by_route = defaultdict(dict)
    for route in sorted(area.ROUTES, key=lambda route: route.method != "GET"):
        if not (path := route.path(table)).startswith("/api/v1/"):
            by_route[route_of(path)].setdefault(urlsplit(path).path, path)
    return [path for paths in by_route.values() for path in list(paths.values())[:STATES_PER_ROUTE]]


@pytest.mark.parametrize("who", ["gm", "player"])
@each_area
def test_an_areas_screens_have_no_faults(screen, name, who):
    area = area_called(name)
    table = AreaTable.for_area(area)
    member = getattr(table, who)
    tour = Tour(screen(member, table.url()), member, f"{who}-{name}")
    # House rules put their panels on these two.
    hosts = [table.url("table/"), table.url(f"characters/{table.hero.pk}/")]
    if not (hasattr(area, "RULES") or hasattr(area, "PRESET")):
        hosts = []
    see_all(tour, stated_paths(area, table), hosts=hosts)
    assert tour.seen or who == "player"
    assert not tour.faults, tour.report()


@pytest.mark.parametrize("who", ["outsider", "stranger"])
def test_the_screens_of_an_admin_and_a_stranger_have_no_faults(screen, who):
    area, people = area_called("accounts"), area_called("people")
    table = AreaTable.for_area(area)
    people.plant(table)
    person = getattr(table, who, None)
    tour = Tour(screen(person), person, who)
    theirs = [
        path for path in stated_paths(area, table) if path.startswith(("/server/", "/sign-in/", "/reset/"))
    ]
    see_all(tour, [*theirs, "/", f"/join/{table.code}/"], hosts=[])
    visit(tour.page, "/nowhere/")
    assert faults_of(tour.page, thorough=True) == []
    assert not tour.faults, tour.report()


@pytest.mark.parametrize("who", ["gm", "player"])
def test_the_samples_pages_have_no_faults(screen, who):
    gm = start_sample(UserFactory(), shipped_pack("tioga"))
    player, home = seat(gm.campaign, "First Player"), f"/c/{gm.campaign_id}/"
    hunters = Character.objects.filter(campaign=gm.campaign, is_npc=False, is_template=False)
    hunters.filter(pk=hunters.first().pk).update(owner=player)
    member = gm if who == "gm" else player
    tour = Tour(screen(member), member, f"{who}-sample")
    # The parts that a whole world fills, where a table has a row or two.
    filled = tuple(home + part for part in ("table/", "characters/", "fights/", "magic/", "world/"))
    met, queue = {route_of(home)}, [home]
    while queue:
        tour.see_page(queue.pop(0))
        links = {route_of(link): link for link in reversed(tour.links()) if link.startswith(filled)}
        queue += [link for route, link in links.items() if route not in met and tour.is_page(link)]
        met |= set(links)
    assert len(tour.seen) > 8
    assert not tour.faults, tour.report()
