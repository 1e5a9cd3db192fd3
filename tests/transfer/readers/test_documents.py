import base64
import json

import psutil
import pytest

from rules.errors import Refused
from tests.transfer.readers.documents import docx, paragraph, pdf, table
from tests.transfer.readers.test_spreadsheets import as_xlsx
from transfer.readers import converting
from transfer.readers.sheets import read_sheets

WREN = {
    "name": "Wren",
    "attributes": {"Strength": -1, "Agility": 2},
    "skills": {"Bow": 1, "Riding": 0},
    "gifts": ["Keen ears", "Lucky"],
    "gear": [{"name": "Spear", "odf": 3}],
    "unread": [],
}


def word():
    return docx(
        paragraph("Wren", "Heading1"),
        table(["Attributes", "Skills"], ["Strength: Mediocre\nAgility: Great", "Bow: Good\nRiding: Fair"]),
        *map(paragraph, ["Gifts", "Keen ears", "Lucky", "", "Weapon\tODF", "Spear\t+3"]),
    )


def saved_page():
    return """<!DOCTYPE html><html><head><title>Wiki</title><script>var Strength = "Good"</script></head>
    <body><nav><ul><li>Home</li><li>Great Houses</li></ul></nav><h1>Wren</h1>
    <img src="wren.png" alt="Poor Wren">
    <dl><dt>Strength</dt><dd>Mediocre</dd><dt>Agility</dt><dd><input value="Great"></dd></dl>
    <table><tr><td><h2>Skills</h2>
    <table><tr><td>Bow</td><td>Good</td></tr><tr><td>Riding</td><td>Fair</td></tr>
    </table></td><td><h2>Gifts</h2>
    <ul><li><a href="/ears">Keen ears</a></li><li>Lucky</li></ul></td></tr></table>
    <p><b>Gear:</b> Spear (ODF&nbsp;+3)</p><footer>Fair use</footer></body></html>""".encode("utf-16")


def printed():
    return pdf(
        ["Wren"],
        ["Attributes", "Skills"],
        [],
        ["Strength: Mediocre", "Bow: Good"],
        ["Agility: Great", "Riding: Fair"],
        [],
        ["Gifts: Keen ears, Lucky"],
        ["Gear: Spear, ODF +3"],
    )


def fari(layout=lambda sections: {"sections": sections}):
    def section(label, kind, blocks):
        return {"label": label, "blocks": [{"type": kind, "label": n, "value": v} for n, v in blocks.items()]}

    sections = [
        section("Attributes", "Numeric", {"Strength": "-1", "Agility": "2"}),
        section("Skills", "Skill", {"<b>Bow</b>": "1", "Riding": "0", "Lore": ""}),
        section("Stunts", "Text", {"Keen ears": "Hears a moth.", "Stunt #2": "Lucky", "Stunt #3": ""}),
        section("Gear", "Text", {"Spear": "ODF +3"}),
        section("Fate Points", "PointCounter", {"Fate Points": "3"}),
    ]
    return json.dumps({"name": "Wren", "fariType": "character", "pages": [layout(sections)]}).encode()


def fari_in_two_columns():
    return fari(lambda sections: {"sections": {"left": sections[:2], "right": sections[2:]}})


def fari_in_rows():
    return fari(lambda sections: {"rows": [{"columns": [{"sections": sections}]}]})


def laid_out_workbook():
    rows = [
        ["Character Name", "Wren", "", "Player", "Sam"],
        ["Attribute", "Level", "", "Skill", "Level"],
        ["Strength", "Mediocre", "", "Bow", "Good"],
        ["Agility", "Great", "", "Riding", "Fair"],
        ["Gifts", "", "", "Gear"],
        ["Keen ears", "", "", "Spear (ODF +3)"],
        ["Lucky"],
    ]
    return as_xlsx(rows)


@pytest.mark.parametrize(
    "make", [word, saved_page, printed, fari, fari_in_two_columns, fari_in_rows, laid_out_workbook]
)
def test_every_source_gives_the_same_character(make):
    (draft,) = read_sheets(make()).drafts
    assert {key: draft.as_json()[key] for key in WREN} == WREN


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (pdf, "PDF is a scan"),
        (lambda: pdf(["Wren"], password="eel"), "locked with a password"),
        (lambda: pdf(["Wren"], pages=converting.MAX_PAGES + 1), "100 pages"),
        (lambda: docx("<w:p>"), "no whole Word document"),
        (lambda: b'{"name": "Lore", "pages": [{"type": "text"}]}', "“Lore” is a Foundry journal"),
        (lambda: b'{"name": "Blank", "fariType": "character", "pages": []}', "“Blank” has no traits"),
        (lambda: b'{"name": "Blank", "type": "major", "system": {"fp": 0}}', "“Blank” has no traits"),
        (lambda: as_xlsx([["Rent", 400], ["Food", 200]]), "in this workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_character_is_refused_by_name(make, cause):
    with pytest.raises(Refused, match=cause):
        read_sheets(make())


def test_an_empty_character_beside_another_is_left_out_and_named():
    reading = read_sheets(b'[{"name": "Wren", "skills": {"Bow": 1}}, {"name": "Nobody"}]')
    assert ([draft.name for draft in reading.drafts], "Nobody" in reading.remarks[0]) == (["Wren"], True)


@pytest.mark.parametrize(("cap", "value"), [("MAX_MEMORY", 90 * 2**20), ("MAX_SECONDS", 0.7)])
def test_a_small_file_that_swells_is_ended_at_its_cap(monkeypatch, cap, value):
    monkeypatch.setattr(converting, cap, value)
    others = psutil.Process().children()
    with pytest.raises(Refused, match="too large or too intricate"):
        read_sheets(docx("<w:p/>" * 3_000_000))
    assert set(psutil.Process().children()) <= set(others)


def test_a_page_keeps_its_structure_its_own_pictures_and_its_secrets():
    picture = f'<img alt="Map" src="data:image/png;base64,{base64.b64encode(b"png").decode()}">'
    page = f'<h2>The ford</h2><p>It is <b>wet</b>.</p><p>{picture}</p><section class="secret">Eels</section>'
    converted = converting.markdown_of_html(page)
    assert converted.markdown == "## The ford\n\nIt is **wet**.\n\n![Map](picture-1.png)\n\n%%Eels%%\n"
    assert converted.pictures == {"picture-1.png": b"png"}
