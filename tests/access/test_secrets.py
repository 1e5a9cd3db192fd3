"""A marker word is planted in every kind of secret. Those who may read it find it, and nobody else does."""

import pytest
from django.db import connection

from tests.access.area import AreaTable, area_called, each_area
from tests.access.crawl import crawl

#: How far a search for leaks goes into other areas' routes. Without a limit, the work is routes times areas.
#: On PostgreSQL each route's queries are tried by its own area, so fewer will do.
DETOURS = 150 if connection.vendor == "sqlite" else 15


def markers_found(table, member, routes, *, sees):
    """Each marker word with an address that shows it. It doesn't give up on those in `sees`."""
    found, least = {}, 0 if sees == table.markers.keys() and member.is_gm else DETOURS

    def has_enough(detours):
        return detours >= least and sees <= found.keys()

    for path, text in crawl(table, member, routes, has_enough=has_enough):
        lowered = text.lower()
        for word in table.markers:
            # A search page repeats the words that it was asked for.
            if word.lower() in lowered and word.lower() not in path.lower():
                found[word] = path
    return found


@each_area
def test_an_area_plants_a_marker_word(db, name):
    assert AreaTable.for_area(area_called(name)).markers, "Write table.secret(…) into a secret of this area."


@pytest.mark.slow
@each_area
def test_secrets_reach_their_readers_and_nobody_else(db, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    owners = {word for word, owner_sees in table.markers.items() if owner_sees}
    gms = table.markers.keys() - table.kept_from_gm
    assert table.markers

    for member, sees in ((table.other, set()), (table.player, owners), (table.gm, gms)):
        found = markers_found(table, member, area.ROUTES, sees=sees)
        assert set(found) == sees, (member.name, found)
