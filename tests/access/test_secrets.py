"""A marker word is planted in every kind of secret. The GM finds each, and no player finds any."""

import pytest

from tests.access.crawl import crawl
from tests.access.scene import Scene, area_called, area_names


def markers_found(scene, member, paths):
    return {
        word: path
        for path, text in crawl(scene, member, paths)
        for word in scene.markers
        # A search page repeats the words that it was asked for.
        if word.lower() in text.lower() and word.lower() not in path.lower()
    }


@pytest.mark.parametrize("name", area_names())
def test_secrets_reach_the_gm_and_no_player(db, name):
    area = area_called(name)
    scene = Scene.for_area(area)
    paths = [route.path(scene) for route in area.ROUTES if route.method == "GET"]
    owners = {word for word, owner_sees in scene.markers.items() if owner_sees}

    assert markers_found(scene, scene.other, paths) == {}
    if scene.markers:
        assert set(markers_found(scene, scene.gm, paths)) == set(scene.markers)
        found = markers_found(scene, scene.player, paths)
        assert set(found) == owners, found
