from campaigns.actions.secrets import set_audience
from settings.models import Article
from tests.factories import api_of


def test_a_gms_article_starts_hidden_and_keeps_its_secrets_once_revealed(table):
    gm, player = api_of(table.gm), api_of(table.player)
    text = "A **mill** by [[Lair]].\n\n:::secret\nIt burns.\n:::"
    made = gm.post(f"/api/v1/campaigns/{table.campaign.pk}/articles", {"name": "Mill", "text": text}).json()
    address = f"/api/v1/articles/{made['id']}"
    assert (made["hidden"], player.get(address).status_code) == (True, 404)
    set_audience(table.gm, Article, made["id"], audience="table")
    assert player.get(address).json()["text"] == "A **mill** by something unknown."
    assert "It burns." in gm.get(address).json()["text"]


def test_a_players_article_is_a_private_note(table):
    body = {"name": "Diary", "text": "Dear", "kind": "scenario"}
    made = api_of(table.player).post(f"/api/v1/campaigns/{table.campaign.pk}/articles", body).json()
    assert (made["kind"], made["text"]) == ("note", "Dear")
    assert api_of(table.other).get(f"/api/v1/articles/{made['id']}").status_code == 404


def test_a_name_that_is_taken_or_an_unknown_kind_is_refused(table):
    gm, address = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/articles"
    bodies = [{"name": "Mill"}, {"name": "mill"}, {"name": "Weir", "kind": "dragon"}]
    assert [gm.post(address, body | {"text": ""}).status_code for body in bodies] == [200, 422, 422]


def test_an_edit_changes_only_what_is_given_and_loses_no_word_of_a_second_editor(table):
    gm, articles = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/articles"
    made = gm.post(
        articles, {"name": "Mill", "text": "Old.\n\n:::secret\nHaunted.\n:::", "kind": "place"}
    ).json()
    path = f"/api/v1/articles/{made['id']}"
    renamed = gm.post(path, {"name": "The mill", "tags": ["river"]}).json()
    assert renamed == made | {"name": "The mill", "tags": ["river"]}
    assert gm.post(path, {"text": "Burnt.", "version": made["version"]}).json()["text"] == "Burnt."
    late = gm.post(path, {"text": "Flooded.", "version": made["version"]}).json()["text"]
    assert late.startswith("Burnt.")
    assert late.endswith("Flooded.")

    gm.post(f"{path}/show")
    assert [each["name"] for each in gm.get(articles, {"kind": "place", "spectate": 1}).json()["items"]] == [
        "The mill"
    ]
    assert gm.post(f"{path}/hide").json()["hidden"]
    assert gm.get(path, {"spectate": 1}).status_code == 404
    gm.post(f"{path}/remove")
    assert gm.get(articles).json()["items"] == []
