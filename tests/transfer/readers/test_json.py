import json

import pytest

from rules.errors import Refused
from transfer.readers.sheets import read_sheets

ACTOR = {
    "name": "Wren",
    "type": "major",
    "system": {
        "fp": 3,
        "ep": 5,
        "mana": 0,
        "notes": "<p>Owes the <b>ferryman</b> &amp; his aunt.</p><script>alert(1)</script><p>Tall.</p>",
        "wounds": {
            "scratch": {"value": 2, "max": 3},
            "veryhurt": {"value": 1, "max": 1},
            "hurt": {"value": 0},
        },
    },
    "items": [
        {"name": "Ours", "type": "attributeset", "system": {"attributes": [{"name": "Grit", "level": 2}]}},
        {"name": "Bow", "type": "skill", "system": {"level": -1, "groups": ["Combat"]}},
        {"name": "Lucky", "type": "gift", "system": {}},
        {"name": "Vain", "type": "fault", "system": {}},
        {"name": "Spear", "type": "equipment", "system": {"odf": 3, "ddf": 0, "quantity": 1}},
        {"name": "Hides", "type": "equipment", "system": {"odf": 0, "ddf": "1"}},
    ],
}


def read(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return [draft.as_json() for draft in read_sheets(text.encode(), "wren.json").drafts]


def test_a_foundry_actor_is_read_whole():
    assert read(ACTOR) == [
        {
            "name": "Wren",
            "scale": 0,
            "attributes": {"Grit": 2},
            "skills": {"Bow": -1},
            "skill_difficulty": {},
            "gifts": ["Lucky"],
            "faults": ["Vain"],
            "powers": [],
            "gear": [{"name": "Spear", "odf": 3}, {"name": "Hides", "ddf": 1}],
            "details": {"skill": {"Bow": {"group": "Combat"}}},
            "pools": {"Fudge points": 3, "EP": 5},
            "wounds": ["Scratch", "Scratch", "Very Hurt"],
            "notes": "Owes the ferryman & his aunt.\nTall.",
            "unread": [],
            "remarks": [],
        }
    ]


def test_an_older_actor_has_bare_wounds_and_one_group():
    skill = {"name": "Bow", "type": "skill", "data": {"level": "1", "group": "Combat", "group2": ""}}
    actor = {"name": "Tam", "type": "major", "data": {"wounds": {"hurt": 1}}, "items": [skill]}
    (draft,) = read_sheets(json.dumps(actor).encode()).drafts
    assert (draft.wounds, draft.traits[0].level, draft.traits[0].group) == ({"Hurt": 1}, 1, "Combat")


def test_actors_come_in_a_list_or_one_a_line():
    assert read([ACTOR, ACTOR]) == read(f"{json.dumps(ACTOR)}\n{json.dumps(ACTOR)}\n") == read(ACTOR) * 2


def test_an_item_that_is_not_understood_is_listed():
    items = [{"name": "Zap", "type": "spell"}, {"name": "Bow", "type": "skill", "system": {"level": None}}]
    assert read(ACTOR | {"items": [*items, *ACTOR["items"][:1]]})[0]["unread"] == [
        'spell: "Zap"',
        "Bow: null",
    ]


def test_what_is_read_can_be_read_again():
    assert read(read(ACTOR)) == read(ACTOR)


def test_our_own_json_takes_ladder_words_and_lists_unknown_keys():
    (ash,) = read({"name": "Ash", "skills": {"Spear": "Good"}, "colour": "red", "id": "1", "gifts": "Lucky"})
    assert (ash["skills"], ash["unread"]) == ({"Spear": 1}, ['gifts: "Lucky"', 'colour: "red"'])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(ACTOR)[:90], "cut off at line 1"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps(ACTOR["items"][1]), "Export the actor"),
        ("[1, 2]", "no “name”"),
    ],
    ids=["cut off", "nested", "an item", "numbers"],
)
def test_json_that_holds_no_character_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)
