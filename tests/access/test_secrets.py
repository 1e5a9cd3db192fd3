"""A marker word is planted in every kind of secret. The GM finds each, and no player finds any."""

import pytest

from tests.access.area import AreaTable, area_called, area_names
from tests.access.crawl import crawl


def markers_found(table, member, paths):
    return {
        word: path
        for path, text in crawl(table, member, paths)
        for word in table.markers
        # A search page repeats the words that it was asked for.
        if word.lower() in text.lower() and word.lower() not in path.lower()
    }


@pytest.mark.parametrize("name", area_names())
def test_secrets_reach_the_gm_and_no_player(db, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    paths = [route.path(table) for route in area.ROUTES if route.method == "GET"]
    owners = {word for word, owner_sees in table.markers.items() if owner_sees}

    assert markers_found(table, table.other, paths) == {}
    if table.markers:
        assert set(markers_found(table, table.gm, paths)) == set(table.markers)
        found = markers_found(table, table.player, paths)
        assert set(found) == owners, found
