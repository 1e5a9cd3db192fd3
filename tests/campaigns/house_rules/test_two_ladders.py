"""Two campaigns side by side, where the same words mean different numbers."""

import re

import pytest

from tests.factories import Table, api_of, browser_of

STANDARD = ["Abysmal", "Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"]
COREBOOK = ["Terrible", "Poor", "Mid", "High", "Great", "Expert", "Supreme"]
WORDS = {"classic": dict(enumerate(STANDARD, -4)), "corebook": dict(enumerate(COREBOOK, -2))}


@pytest.fixture
def tables(db):
    return {name: Table.make(name) for name in WORDS}


def post(table, skills):
    path = f"/api/v1/campaigns/{table.campaign.pk}/characters"
    return api_of(table.player).post(path, {"name": "Ash", "skills": skills}).json()


def skill(level):
    return f"Trade {'abcdefghi'[level + 4]}"


def test_the_same_word_is_read_by_each_campaigns_own_ladder(tables):
    typed = {"Bow": "Fair", "Law": "Poor", "Net": "Terrible", "Axe": "Great"}
    assert post(tables["classic"], typed)["skills"] == {"Bow": 0, "Law": -2, "Net": -3, "Axe": 2}
    assert post(tables["corebook"], typed)["skills"] == {"Bow": 1, "Law": -1, "Net": -2, "Axe": 2}


def test_every_level_is_read_and_shown_rightly(tables):
    for name, table in tables.items():
        words, player = WORDS[name], browser_of(table.player)
        ash = post(table, {skill(level): word for level, word in words.items()})
        assert ash["skills"] == {skill(level): level for level in words}
        for page in ("characters", "building"):
            text = " ".join(
                re.sub("<[^>]*>", " ", player.get(table.url(f"{page}/{ash['id']}/")).text).split()
            )
            assert [level for level, word in words.items() if f"{skill(level)} {word}" not in text] == []
        reference = player.get(table.url("rules/reference/")).text
        assert re.findall(r'class="level">(\w+)<', reference) == [*reversed(words.values())]


def test_every_result_is_named_and_judged_rightly(tables):
    for name, table in tables.items():
        words, api, fair = WORDS[name], api_of(table.player), {"classic": 0, "corebook": 1}[name]
        rolls = f"/api/v1/characters/{post(table, {'Bow': 0})['id']}/rolls"
        for level in range(-4, 5):
            faces = [(level > 0) - (level < 0)] * abs(level) + [0] * (4 - abs(level))
            roll = api.post(rolls, {"trait": "Bow", "difficulty": "Fair", "faces": faces}).json()
            assert roll["result_name"] == words.get(level, f"Terrible{level + 2}")
            assert roll["success"] is (level >= fair)
