import pytest

from tests.factories import api_of
from tests.play.fights.arena import armed


@pytest.mark.parametrize("structure", ["simultaneous", "alternating", "story"])
def test_a_fight_runs_by_the_api_and_players_learn_only_what_their_screen_shows(table, structure):
    gm, player, ash = api_of(table.gm), api_of(table.player), armed(table, "Ash")
    fights = f"/api/v1/campaigns/{table.campaign.pk}/fights"
    made = gm.post(fights, {"name": "Ford", "structure": structure, "characters": [ash.pk]}).json()
    path = f"/api/v1/fights/{made['id']}"
    gm.post(f"{path}/combatants", {"name": "Wolf", "level": "Poor"})
    gm.post(f"{path}/combatants", {"name": "Lurker", "hidden": True})
    assert player.get(fights).json()["items"] == []

    beat = gm.post(f"{path}/start").json()["beat"]
    for seen in (player.get(path), gm.get(path, {"spectate": "true"})):
        combatants = seen.json()["combatants"]
        assert [(each["name"], each["character"]) for each in combatants] == [
            ("Ash", str(ash.pk)),
            ("Wolf", None),
        ]
    own = player.post(f"/api/v1/combatants/{combatants[0]['id']}/roll", {"beat": beat, "total": 4})
    assert own.status_code == 200, own.text
    if own.json()["stage"] != "wounds":
        assert gm.post(f"{path}/roll", {"beat": own.json()["beat"]}).status_code == 200

    now = {"beat": gm.get(path).json()["beat"], "anyway": True}
    assert gm.post(f"{path}/advance", now).json()["beat"] > now["beat"]
    assert gm.post(f"{path}/advance", now).status_code == 422
    assert gm.post(f"{path}/end").json()["stage"] == "over"
    assert player.get(fights, {"running": "true"}).json()["items"] == []


def test_a_structure_that_the_table_does_not_use_is_refused(table):
    body = {"name": "Ford", "structure": "points"}
    reply = api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/fights", body)
    assert "one of: " in reply.json()["detail"]
