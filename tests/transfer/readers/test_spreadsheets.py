import csv
import io
import zipfile

import openpyxl
import pytest

from rules.errors import Refused
from transfer.readers.sheets import read_sheet_file, read_sheets

PARTY = [
    {
        "name": "Wren",
        "scale": -1,
        "attributes": {"Strength": -1, "Agility": 2},
        "skills": {"Great Axe": 1},
        "gifts": ["Keen ears", "Lucky"],
        "unread": [],
    },
    {
        "name": "Zoé",
        "scale": 0,
        "attributes": {"Strength": 3, "Agility": 0},
        "skills": {"Riding": -2},
        "gifts": [],
        "unread": [],
    },
]
WIDE = [
    ["Name", "Scale", "Strength", "Agility", "Great Axe", "Riding", "Gifts"],
    ["Wren", -1, "Mediocre", "Great", "Good", "", "Keen ears, Lucky"],
    ["Zoé", 0, 3, 0, "-", -2, ""],
]
LONG = [
    ["Name", "Type", "Trait", "Level"],
    ["Wren", "Attribute", "Strength", "Mediocre"],
    ["Wren", "attribute", "Agility", "+2"],
    ["Wren", "Skill", "Great Axe", "good"],
    ["Wren", "Gift", "Keen ears", ""],
    ["Wren", "Gifts", "Lucky", ""],
    ["Wren", "Scale", "", -1],
    ["Zoé", "Attribute", "Strength", 3],
    ["", "Attribute", "Agility", "Fair"],
    ["", "Skill", "Riding", "–2"],
]
TABLES = {
    "one a row": WIDE,
    "one a column": [list(column) for column in zip(*WIDE, strict=True)],
    "one trait a row": LONG,
    "title and gaps": [["Our party"], [], *[["", *row] for row in WIDE], [], ["", "Total", 3]],
    "title over traits": [["Our party", "2031"], [], *LONG],
    "columns reversed": [row[::-1] for row in LONG],
    "name last": [row[::-1] for row in WIDE],
    "character and name": [["Character", "Kind", "Name", "Rating"], *LONG[1:]],
    "two header rows": [["", "", "Attributes", "", "Skills", "", "Other"], *WIDE],
    "kinds in the header": [[*WIDE[0][:4], "Skill: Great Axe", "Riding (skill)", "GIFTS"], *WIDE[1:]],
}


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def read(data, filename="party.csv"):
    characters = [draft.as_json() for draft in read_sheets(data, filename).drafts]
    return [{key: character[key] for key in PARTY[0]} for character in characters]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_every_shape_of_csv_gives_the_same_party(table, separator, encoding):
    assert read(as_csv(TABLES[table], separator, encoding)) == PARTY


@pytest.mark.parametrize("table", TABLES)
def test_every_shape_of_workbook_gives_the_same_party(table):
    assert read(as_xlsx([["Read me"]], TABLES[table]), "party.xlsx") == PARTY


@pytest.mark.parametrize("separator", "\t|,")
@pytest.mark.parametrize("rows", [WIDE, LONG])
def test_cells_can_be_pasted(rows, separator):
    assert read(as_csv(rows, separator), "") == PARTY


def test_a_sheet_laid_out_in_cells_is_read_as_a_stat_block():
    rows = [["Name:", "Wren"], ["Attributes", "", "Skills"], ["Agility", "Great", "Bow", "Good"]]
    (wren,) = read(as_xlsx(rows), "wren.xlsx")
    assert (wren["name"], wren["attributes"], wren["skills"]) == ("Wren", {"Agility": 2}, {"Bow": 1})


@pytest.mark.parametrize("cell", ["#REF!", "1.5", "(2)", "Goood", "45", "=B1", "2-"])
def test_a_cell_that_is_no_level_is_listed_and_never_guessed(cell):
    (wren,) = read(as_xlsx([["Name", "Strength", "Bow"], ["Wren", "Good", cell]]))
    assert (wren["skills"], wren["unread"]) == ({}, [f"Bow: {cell}"])


def test_a_title_is_named_as_passed_over():
    assert "Our party" in read_sheets(as_csv(TABLES["title and gaps"]), "party.csv").remarks[0]


def bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (20 * 2**20 + 1))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: as_csv(WIDE[:1]), "no header row with characters below"),
        (lambda: b'Name,Bow\n"Wren,Good\nTam,Poor\n', "never closed"),
        (lambda: as_xlsx(WIDE)[:900], "no whole XLSX"),
        (lambda: as_csv([["Name", *range(500)], ["Wren"]]), "500 columns"),
        (lambda: as_csv([row[1:] for row in LONG]), "no Name column"),
        (lambda: as_csv([range(50)] * 4001), "200,000 filled cells"),
        (bomb, "more than 20 MB"),
    ],
)
def test_a_broken_table_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read(make())


@pytest.mark.parametrize(
    "text",
    [
        "Name;Wren;Tam\nClimbing;Good;Poor\nSwimming;Fair;Fair",
        "Name;Climbing;Swimming\nWren;Good;Fair\nTam;Poor;Fair",
    ],
)
def test_a_table_of_skills_alone_is_read_either_way_up(text):
    found = [draft.as_json() for draft in read_sheets(text.encode(), "a.csv").drafts]
    assert [(each["name"], each["skills"]["Climbing"]) for each in found] == [("Wren", 1), ("Tam", -2)]


@pytest.mark.parametrize("second", ["Agility", "Bow"])
def test_rows_without_names_are_still_a_character_each(tmp_path, second):
    path = tmp_path / "party.csv"
    path.write_text(f"Strength,{second},Riding\nGood,Fair,Poor\nGreat,Superb,Good\n")
    characters, _remarks = read_sheet_file(path)
    assert [each["attributes"] | each["skills"] for each in characters] == [
        {"Strength": 1, second: 0, "Riding": -2},
        {"Strength": 2, second: 3, "Riding": 1},
    ]
    assert all("No name was found." in each["remarks"] for each in characters)
