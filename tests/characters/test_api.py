import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.documents.reading import parse
from characters.models import Character, Trait
from rules import catalogues
from rules.errors import Refused
from rules.sheets import TraitKind
from tests.factories import api_of

ASH = {
    "name": "Ash",
    "scale": 0,
    "hidden": False,
    "attributes": {"Strength": 2, "Damage Capacity": 0, "Moxie": -1},
    "skills": {"Spear": 1},
    "skill_difficulty": {"Spear": "easy"},
    "gifts": ["Keen ears"],
    "faults": ["Boastful"],
    "powers": [],
    "gear": [{"name": "Spear", "odf": 3}, {"name": "Hides", "ddf": 1}],
}


def post(table, member, body):
    return api_of(member).post(f"/api/v1/campaigns/{table.campaign.pk}/characters", body)


def read(member, reply):
    return api_of(member).get(f"/api/v1/characters/{reply.json()['id']}")


def test_a_posted_character_reads_back_as_it_was_posted(table):
    reply = read(table.player, post(table, table.player, ASH)).json()
    assert {key: reply[key] for key in ASH} == ASH
    assert (reply["pools"], reply["penalty"], reply["wounds"], reply["owed"]) == (
        {"Fudge points": 3},
        0,
        [],
        [],
    )
    assert Character.objects.get().owner == table.player


def test_a_reply_can_be_posted_again_with_nothing_lost(table):
    wolf = {
        "name": "Wolf",
        "scale": -1,
        "strength_scale": 1,
        "minor": True,
        "secret_numbers": False,
        "overall_level": "Good",
        "notes": "Grey.",
        "gm_notes": "Rabid.",
        "skills": {"Bite": "Great+"},
        "passions": {"Hunger": 2},
        "aspects": {"Stubborn": 2},
        "gifts": [{"name": "Fangs", "odf": 2, "description": "Long."}, {"name": "Pelt", "hidden": True}],
        "powers": [{"name": "Howl", "level": "Good", "requires": ["Lungs"]}],
        "gear": [{"name": "Collar", "ddf": 1, "covers": ["head"], "in_use": False}],
        "pools": {"Breath": 4},
    }
    first = post(table, table.gm, wolf).json()
    second = post(table, table.gm, first).json()
    assert second | {"id": first["id"]} == first
    assert first["passions"] == {"Hunger": 2}
    assert first["details"]["skill"] == {"Bite": {"third": 1}}
    assert first["details"]["gift"] == {"Fangs": {"odf": 2, "description": "Long."}, "Pelt": {"hidden": True}}
    assert (first["aspects"], first["overall_level"], first["pools"]) == ({"Stubborn": 2}, 1, {"Breath": 4})


@pytest.mark.parametrize(("preset", "level"), [("classic", 0), ("corebook", 1)])
def test_words_are_read_on_the_campaigns_ladder(table, preset, level):
    table.use_rules(preset)
    assert post(table, table.player, {"name": "A", "skills": {"Bow": "Fair"}}).json()["skills"] == {
        "Bow": level
    }


def test_a_player_gets_neither_gm_notes_nor_an_overall_level(table):
    made = post(table, table.gm, {"name": "Thug", "gm_notes": "A spy.", "overall_level": 2})
    assert made.json()["gm_notes"] == "A spy."
    assert not {"gm_notes", "overall_level"} & set(read(table.player, made).json())


def test_a_hidden_character_looks_missing(table):
    made = post(table, table.gm, {"name": "Lurker", "hidden": True})
    listed = api_of(table.player).get(f"/api/v1/campaigns/{table.campaign.pk}/characters")
    assert (read(table.player, made).status_code, listed.json()["items"]) == (404, [])


def test_a_posted_npc_leaves_a_player_only_its_name(table):
    seen = read(table.player, post(table, table.gm, ASH)).json()
    assert (seen["name"], seen["attributes"], seen["gifts"], seen["gear"]) == ("Ash", {}, [], [])


@pytest.mark.parametrize("more", [{"secret_numbers": False}, {"npc": False}])
def test_the_gm_can_post_an_open_sheet(table, more):
    assert read(table.player, post(table, table.gm, ASH | more)).json()["skills"] == ASH["skills"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [({}, None), ({"modifier": 0}, {"modifier": 0}), ({"modifier": -3}, {"modifier": -3})],
)
def test_a_listed_fault_gets_the_catalogues_modifier_unless_it_states_one(table, given, kept):
    listed = next(entry for entry in catalogues.entries(TraitKind.FAULT) if entry.modifier)
    name = listed.name.upper()
    first = post(table, table.player, {"name": "A", "faults": [{"name": name, **given}]}).json()
    usual = {"modifier": listed.modifier, "applies_to": listed.applies_to}
    assert first["details"] == {"fault": {name: kept or usual}}
    assert post(table, table.player, first).json()["details"] == first["details"]


def test_a_player_cannot_post_themselves_points(table):
    made = post(table, table.player, {"name": "A", "pools": {"Fudge points": 99}})
    assert made.json()["pools"] == {"Fudge points": 3}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 101}, "name"),
        ({"name": "A", "scale": 10**30}, "scale"),
        ({"name": "A", "skills": {"Bow": "Grand"}}, "Bow"),
        ({"name": "A", "skills": {"Bow": 100}}, "Bow"),
        ({"name": "A", "skills": {"Bow": True}}, "Bow"),
        ({"name": "A", "skills": {"Bow": 1, "bow": 2}}, "twice"),
        ({"name": "A", "skill_difficulty": {"Bow": "tricky"}}, "very_hard"),
        ({"name": "A", "aspects": {"Proud": 0}}, "Proud"),
        ({"name": "A", "gear": [{"odf": 1}]}, "name"),
        ({"name": "A", "gifts": [str(n) for n in range(300)], "faults": [str(n) for n in range(300)]}, "500"),
    ],
)
def test_a_bad_character_is_refused_with_its_cause_and_leaves_nothing(table, body, cause):
    reply = post(table, table.player, body)
    assert (reply.status_code, cause in str(reply.json()["detail"])) == (422, True)
    assert not Character.objects.exists()
    assert not Trait.objects.exists()


def test_the_list_comes_fifty_at_a_time_in_a_fixed_number_of_queries(table):
    client, url = api_of(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/characters"
    for number in range(52):
        table.character(f"Hunter {number}", skills={"Spear": 1})
    client.get(url)
    with CaptureQueriesContext(connection) as many:
        first = client.get(url).json()
    with CaptureQueriesContext(connection) as few:
        second = client.get(url, {"page": 2}).json()
    assert (len(first["items"]), len(second["items"]), len(many)) == (50, 2, len(few))


@pytest.mark.parametrize("level", [1.5, True, None, "x" * 41])
def test_a_level_of_the_wrong_type_gets_one_plain_complaint(level):
    with pytest.raises(Refused, match=r"^skills.Bow: A level is a whole number, or a word of the ladder\.$"):
        parse({"name": "Ash", "skills": {"Bow": level}})


def test_plain_gear_can_be_given_by_name():
    assert [item.name for item in parse({"name": "Ash", "gear": ["Rope", {"name": "Axe"}]}).gear] == [
        "Rope",
        "Axe",
    ]
