import csv
import io

import pytest

from campaigns.journal import journal
from campaigns.models import Audience
from characters.documents.reading import create_character
from characters.documents.writing import documents_of
from play.sessions.models import GameSession, SessionText
from tests.factories import browser_of
from transfer.importing.actions.characters import import_characters
from transfer.importing.characters import read_characters

SHEET = {
    "name": "Marl the Great, of Eel*Ford",
    "concept": "Ferryman, retired",
    "scale": -1,
    "strength_scale": 2,
    "speed_scale": 1,
    "attributes": {"Grit": 5, "Strength": -3},
    "skills": {
        "Great Axe": 0,
        "Perception": "2+",
        "Lore: Eels, Pike": 1,
        "History": 2,
        "Pole [long]": -1,
    },
    "skill_difficulty": {"History": "very_hard"},
    "passions": {"Hates bridges": 2},
    "gifts": ["Good looks", "Tall, dark and damp", "Armour"],
    "faults": ["Poor"],
    "powers": [{"name": "Mist", "level": 2}],
    "aspects": {"Owes everyone": 3},
    "gear": [
        {"name": "Pole", "odf": 0},
        {"name": "Lid", "ddf": 1, "shield": 2},
        {"name": "Eel", "quantity": 7},
    ],
    "pools": {"Fudge points": 4, "Favours": 2},
    "notes": "Skills: none to speak of\n\n# Born   1902",
    "gm_notes": "A spy.",
}


def make(table, document):
    with journal(table.gm, "test.made") as entry:
        return create_character(entry, document)


def read_back(table, data, filename, original):
    (copy, *_others) = import_characters(table.gm, read_characters(table.gm, data, filename).pk)
    return documents_of(table.gm, [copy, original]).values()


@pytest.mark.parametrize("preset", ["classic", "corebook", "margin"])
@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_a_copied_sheet_reads_back_the_same(table, form, preset):
    table.use_rules(preset)
    marl = make(table, SHEET)
    data = browser_of(table.gm).get(table.url(f"transfer/copy/sheet/{marl.pk}/?form={form}&download")).content
    copy, original = read_back(table, data, "", marl)
    assert copy == original


def test_json_keeps_every_detail(table):
    gift = {"name": "Hide", "ddf": 1, "weight": 2, "description": "Thick", "hidden": True}
    marl = make(table, SHEET | {"gifts": [gift], "gear": [{"name": "Bow", "ranged": True, "in_use": False}]})
    data = browser_of(table.gm).get(table.url(f"transfer/copy/sheet/{marl.pk}/?form=json&download")).content
    copy, original = read_back(table, data, "", marl)
    assert copy == original


def test_the_partys_table_reads_back(table):
    marl = make(table, SHEET | {"notes": "", "gm_notes": ""})
    data = browser_of(table.gm).get(table.url("transfer/copy/party/")).content
    copy, original = read_back(table, data, "party.csv", marl)
    assert copy == original


def test_no_cell_of_the_partys_table_can_run_as_a_formula(table):
    make(table, {"name": "=1+1", "concept": "\t@SUM(A1)", "scale": -2, "gifts": ["+cmd", "-2+3"]})
    text = browser_of(table.gm).get(table.url("transfer/copy/party/")).content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert [row[name] for name in ("Name", "Concept", "Scale", "Gifts")] == [
        "'=1+1",
        "'@SUM(A1)",
        "-2",
        "'+cmd; '-2+3",
    ]


def test_a_sessions_markdown_holds_what_its_reader_may_see(table):
    session = table.add(GameSession, number=1, title="The ford")
    table.add(SessionText, session=session, purpose="recap", text="We *swam*. <img>")
    table.add(SessionText, session=session, purpose="private", text="Eels next", audience=Audience.GM)
    with journal(table.gm, "test.said") as entry:
        entry.describe("A *splash*.")
        entry.describe("It was an eel.", audience=Audience.GM)
    url = table.url(f"transfer/copy/session/{session.pk}/")
    seen, all_of_it = (browser_of(member).get(url).text for member in (table.player, table.gm))
    assert seen.startswith("# Session 1: The ford\n")
    assert "We *swam*. &lt;img>" in seen
    assert seen.endswith("- **Game Master:** A \\*splash\\*.\n")
    assert "eel" not in seen.lower()
    assert "Eels next" in all_of_it
    assert "It was an eel. *(secret)*" in all_of_it
