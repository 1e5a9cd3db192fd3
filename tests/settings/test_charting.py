import pytest

from campaigns.actions.undo import undo
from rules.errors import Refused
from settings.models import Article, StarChart
from settings.stars.actions import charting
from settings.stars.queries import Sky, star_page
from tests.factories import browser_of
from tests.settings.test_packs import exported


def star(name, x):
    return {"name": name, "designation": "", "x": x, "y": 0, "z": 0}


@pytest.fixture
def chart(table):
    charting.set_travel(table.gm, reach=5, ships={"raft": 1})
    charting.add_star(table.gm, **star("Far", 8))


def test_a_map_begun_from_nothing_plans_routes_and_exports(table, chart):
    page = star_page(table.gm, origin="", destination="Far", ship="", view="")
    assert (page["destination"], page["route"]) == ("Far", None)
    charting.add_star(table.gm, **star("Between", 4))
    assert [leg.parsecs for leg in Sky(table.player).route("Home", "Far").legs] == [4, 4]
    assert [each.name for each in exported(table.gm).stars] == ["Home", "Far", "Between"]


def test_a_map_of_one_star_is_drawn(table):
    charting.set_travel(table.gm, reach=5, ships={"raft": 1})
    assert 'data-star="Home"' in browser_of(table.player).get(table.url("world/stars/")).text


def test_places_and_the_party_follow_a_renamed_star_and_its_undo(table, chart, write):
    write("Earth", kind="place", star="Home")
    charting.change_star(table.gm, "Home", **star("Sol", 1))
    assert (Article.objects.get().star, StarChart.objects.get().party_at) == ("Sol", "Sol")
    undo(table.gm, table.last_entry().pk)
    assert (Article.objects.get().star, Sky(table.gm).star("Home").position) == ("Home", (0, 0, 0))


def test_a_star_is_not_mistaken_for_a_place_of_its_name(table, chart, write):
    write("Far", kind="place", star="Home")
    charting.remove_star(table.gm, "Far")
    assert [each.name for each in Sky(table.gm).stars] == ["Home"]


def test_a_star_in_use_stays_and_names_are_distinct(table, chart, write):
    write("Outpost", kind="place", star="Far")
    with pytest.raises(Refused, match="The party is at Home"):
        charting.remove_star(table.gm, "Home")
    with pytest.raises(Refused, match="Outpost is at this star"):
        charting.remove_star(table.gm, "Far")
    with pytest.raises(Refused, match="already has"):
        charting.change_star(table.gm, "Home", **star("FÄR", 0))


@pytest.mark.parametrize("ships", ["raft", "raft: 0", "raft: soon", ": 2", "raft: nan"])
def test_a_ship_needs_a_name_and_a_speed(table, ships):
    reply = browser_of(table.gm).post(table.url("world/stars/travel/"), {"reach": 5, "ships": ships})
    assert "a name, a colon and a number" in reply.text
    assert not StarChart.objects.exists()
