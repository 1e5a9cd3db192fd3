"""Moving pieces, joining and splitting characters, and mapping words, in the preview."""

import pytest

from rules.errors import Refused
from rules.sheets import TraitKind
from tests.factories import browser_of
from transfer.importing import mending, uploads
from transfer.importing.actions.characters import import_characters
from transfer.importing.characters import correct_character, read_characters
from transfer.importing.previews import preview, strange_words

PAIR = "Wren\nStrength: Good\nGifts: Lucky, Vain\n\nTam\nStrength: Poor\nBow: Fair"


def sheets(upload, *keys):
    return [tuple(uploads.document_of(each).get(key) for key in keys) for each in upload.candidates.all()]


def read(table, text):
    upload = read_characters(table.gm, text.encode(), "")
    return upload, browser_of(table.gm, htmx=True), table.url(f"transfer/preview/{upload.pk}/")


@pytest.mark.parametrize(
    ("to", "key", "value"),
    [
        ("faults", "faults", ["Vain"]),
        ("gear", "gear", [{"name": "Vain"}]),
        ("skills", "skills", {"Vain": 0}),
        ("gm notes", "gm_notes", "Vain"),
        ("name", "name", "Vain"),
    ],
)
def test_one_press_moves_a_piece(table, to, key, value):
    upload, client, url = read(table, PAIR)
    assert client.post(f"{url}pieces/{PAIR.index('Vain')}/", {"to": to}).status_code == 204
    assert sheets(upload, "gifts", key)[0] == (["Lucky"], value)


def test_a_heading_takes_its_list_along(table):
    text = "Wren\nBow: Good\n\nVices\n- Vain\n- Idle"
    upload, client, url = read(table, text)
    assert sheets(upload, "unread") == [(["Vices", "Vain", "Idle"],)]
    client.post(f"{url}pieces/{text.index('Vices')}/", {"to": "faults"})
    assert sheets(upload, "faults", "unread") == [(["Vain", "Idle"], [])]


def test_characters_join_once_however_often_it_is_tapped_and_split_again(table):
    text = f"{PAIR}\n\nHob\nStrength: Fair"
    upload, client, url = read(table, text)
    apart = sheets(upload, "name", "attributes", "skills", "unread")
    for _tap in range(2):
        client.post(f"{url}pieces/{text.index('Tam')}/join/")
    assert sheets(upload, "name", "skills", "unread") == [
        ("Wren", {"Bow": 0}, ["Strength: Poor"]),
        ("Hob", {}, []),
    ]
    client.post(f"{url}pieces/{text.index('Tam')}/", {"split": 1})
    assert sheets(upload, "name", "attributes", "skills", "unread") == apart


def test_a_word_of_another_ladder_is_mapped_once_for_all(table):
    upload, client, url = read(table, "Name: Wren\nStrength: Mighty\nBow: Feeble\n\nName: Tam\nAxe: mighty")
    assert (strange_words(upload), preview(table.gm, upload)["count"]) == (
        {"Feeble": None, "Mighty": None},
        0,
    )
    with pytest.raises(Refused, match="nothing to import"):
        import_characters(table.gm, upload.pk)
    client.post(f"{url}words/", {"word-Mighty": 3, "word-Feeble": ""})
    assert sheets(upload, "attributes", "skills", "unread") == [
        ({"Strength": 3}, {}, ["Bow: Feeble"]),
        ({}, {"Axe": 3}, []),
    ]


def test_a_spreadsheets_words_are_mapped_too(table):
    upload = read_characters(table.gm, b"Name,Strength,Bow\nWren,Good,Mighty\nTam,Mighty,Fair", "party.csv")
    mending.map_words(table.gm, upload.pk, {"Mighty": 3})
    assert sheets(upload, "attributes", "skills") == [
        ({"Strength": 1}, {"Bow": 3}),
        ({"Strength": 3}, {"Bow": 0}),
    ]


def test_a_move_keeps_corrections_and_who_is_left_out(table):
    upload, _client, _url = read(table, PAIR)
    traits = [("attribute", "Strength", 3), None, ("gift", "Vain", None)]
    traits = [trait and (TraitKind(trait[0]), *trait[1:]) for trait in traits]
    correct_character(
        table.gm, upload.candidates.first(), traits=traits, gear=[], lines="Axe: Good", name="Wrenna"
    )
    uploads.leave_out(table.gm, upload.pk, 1, left_out=True)
    mending.move_piece(table.gm, upload.pk, PAIR.index("Vain"), to="faults")
    assert sheets(upload, "name", "attributes", "skills", "gifts", "faults")[0] == (
        "Wrenna",
        {"Strength": 3},
        {"Axe": 1},
        [],
        ["Vain"],
    )
    assert [each.name for each in import_characters(table.gm, upload.pk)] == ["Wrenna"]


def test_the_source_is_shown_as_text(table):
    _upload, client, url = read(table, "Wren\nBow: Good\n<script>alert(1)</script>")
    page = client.get(url).text
    assert ("&lt;script&gt;" in page, "<script>alert" in page) == (True, False)
