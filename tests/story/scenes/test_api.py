from tests.factories import api_of

SCENARIO = "## The yard\n\n## The mill\n\n**Fact:** Smoke, -1\n\n:::secret\n**Fact:** Rotten floor, -2\n:::\n"


def test_a_scenario_is_played_by_the_api_and_keeps_its_secret_facts(table):
    gm, player, path = api_of(table.gm), api_of(table.player), f"/api/v1/campaigns/{table.campaign.pk}"
    scenario = gm.post(f"{path}/articles", {"name": "Flood", "text": SCENARIO, "kind": "scenario"}).json()[
        "id"
    ]
    key = gm.get(f"/api/v1/articles/{scenario}/scenes").json()["items"][1]["key"]
    mill = gm.post(f"{path}/scenes", {"scenario": scenario, "key": key}).json()
    assert {each["name"]: each["secret"] for each in mill["facts"]} == {"Smoke": False, "Rotten floor": True}
    for seen in (player.get(f"{path}/scene"), gm.get(f"{path}/scene", {"spectate": "true"})):
        assert [each["name"] for each in seen.json()["scene"]["facts"]] == ["Smoke"]

    gm.post(f"{path}/scenes", {"name": "The road"})
    assert [each["name"] for each in player.get(f"{path}/scenes").json()["items"]] == ["The road", "The mill"]
    gm.post(f"/api/v1/scenes/{mill['id']}/resume")
    assert player.get(f"{path}/scene").json()["scene"]["name"] == "The mill"
    assert gm.post(f"{path}/scene/end").json() == {"scene": None}
    assert gm.post(f"{path}/scenes", {"name": " "}).status_code == 422
