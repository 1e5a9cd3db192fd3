import json
import re
from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions.undo import undo
from campaigns.models import Audience
from characters.documents.writing import reply_for
from characters.models import Character, Note
from rules.errors import Refused
from settings.lore.writing import source_of
from settings.models import Article, Illustration, Passage
from tests.access.areas.log import png
from tests.factories import browser_of
from tests.transfer.archives import zipped
from tests.transfer.readers.test_json import ACTOR
from transfer.importing import uploads
from transfer.importing.actions.characters import Destination, import_characters
from transfer.importing.actions.notes import import_notes
from transfer.importing.characters import draft_of, read_characters
from transfer.importing.forms import CorrectionForm
from transfer.importing.notes import read_vault
from transfer.importing.previews import preview
from transfer.models import Upload

TWO = (
    "Wren, Scout\nStrength: Good\nBow: Grate\nGear: Bow (ODF +2)\n\nTam\nStrength: Poor\n"
    "Attacks: a hidden knife"
)


def imported(member, text, **choices):
    made = import_characters(member, read_characters(member, text.encode(), "").pk, **choices)
    return [reply_for(member, character) for character in made]


def test_a_preview_adds_nothing_and_one_undo_takes_an_import_back(table):
    client = browser_of(table.gm)
    preview = client.post(table.url("transfer/characters/"), {"text": TWO}, follow=True)
    assert "Bow: Grate" in preview.text
    assert not Character.objects.exists()

    client.post(f"{preview.request['PATH_INFO']}confirm/", {"destination": "party"})
    assert [(each.name, each.is_free) for each in Character.objects.all()] == [("Tam", True), ("Wren", True)]
    assert not Upload.objects.exists()
    undo(table.gm, table.last_entry().pk)
    assert not Character.objects.exists()


def test_a_correction_changes_drops_and_reads_again(table):
    upload, client = read_characters(table.gm, TWO.encode(), ""), browser_of(table.gm, htmx=True)
    form = CorrectionForm(draft=draft_of(upload.candidates.first(), table.gm), rules=table.gm.rules)
    typed = {field.name: "" if field.value() is None else field.value() for field in form}
    typed |= {
        "name": "Wrenna",
        "trait0_kind": "skill",
        "trait0_level": "3",
        "gear0_name": "",
        "lines": "Bow: Great",
    }
    url = table.url(f"transfer/preview/{upload.pk}/")
    assert "needs a level" in client.post(f"{url}0/", typed | {"trait0_level": ""}).text
    assert client.post(f"{url}0/", typed).status_code == 204
    client.post(f"{url}1/leave-out/")
    (wren,) = (reply_for(table.gm, each) for each in import_characters(table.gm, upload.pk))
    assert (wren["name"], wren["skills"], wren["gear"], wren["notes"]) == (
        "Wrenna",
        {"Strength": 3, "Bow": 2},
        [],
        "",
    )


def test_what_was_not_read_stays_in_the_notes(table):
    assert "Bow: Grate" in imported(table.player, TWO)[0]["notes"]
    assert Character.objects.filter(owner=table.player).count() == 2


def test_an_npcs_notes_and_numbers_are_the_gms(table):
    imported(table.gm, TWO, destination=Destination.NPCS)
    seen = reply_for(table.player, Character.objects.get(name="Tam"))
    assert (seen["attributes"], seen["notes"]) == ({}, "")
    assert Note.objects.filter(text__contains="hidden knife").get().audience == Audience.GM


def test_a_bestiary_entry_is_a_hidden_template_with_an_article(table):
    imported(table.gm, f"{TWO}\n\nName: Wren\nBite: Good", destination=Destination.BESTIARY)
    assert [(a.name, a.kind, a.sheet.is_template) for a in Article.objects.all()] == [
        (name, "creature", True) for name in ("Tam", "Wren", "Wren 2")
    ]
    assert table.log(table.player) == ["The Long Thaw begins."]
    with pytest.raises(PermissionDenied):
        imported(table.player, TWO, destination=Destination.BESTIARY)


def test_a_foundry_actor_keeps_its_wounds_and_points(table):
    (wren,) = imported(table.gm, json.dumps(ACTOR))
    assert (wren["wounds"], wren["penalty"]) == (["Scratch", "Scratch", "Very Hurt"], -2)
    assert wren["pools"]["Fudge points"] == 3


def test_wounds_of_another_system_go_into_the_notes(table):
    table.use_rules(wounds="hit-points")
    (wren,) = imported(table.gm, json.dumps(ACTOR))
    assert wren["wounds"] == []
    assert "Scratch, Scratch, Very Hurt" in wren["notes"]


def test_what_is_too_long_for_a_sheet_moves_and_is_not_lost(table):
    long, longer = "word " * 40, "more " * 200 + "yet"
    (cat,) = imported(
        table.gm, f"Name: {'x' * 150}\nGifts\nNine lives ({long})\nGear\nSack ({longer})\nFP: -1"
    )
    assert (cat["gifts"], cat["gear"], len(cat["name"])) == (["Nine lives"], [{"name": "Sack"}], 100)
    assert long in cat["details"]["gift"]["Nine lives"]["description"]
    assert all(text in cat["notes"] for text in (longer, "x" * 150, "-1"))


def test_only_the_last_few_previews_are_kept(table):
    for _time in range(uploads.MAX_WAITING + 1):
        read_characters(table.gm, TWO.encode(), "")
    assert Upload.objects.count() == uploads.MAX_WAITING


VAULT = {
    "Places/Ford.md": "---\ntags: [river]\n---\n[[Marl]] rows. ![[boat.png]] %%Eels. ![[eel.png]]%%",
    "People/Marl.md": "Lives at the [[Places/Ford#Bank|crossing]].",
    "boat.png": png().read(),
    "eel.png": png().read(),
    "plan.canvas": "{}",
    ".obsidian/app.json": "{}",
}


def test_a_vault_arrives_as_the_gms_articles_with_secrets_and_pictures(table):
    upload = read_vault(table.gm, {"vault.zip": zipped(VAULT)})
    assert [remark.split(":")[0] for remark in upload.remarks] == ["plan.canvas"]
    assert import_notes(table.gm, upload.pk) == 2
    ford, marl = Article.objects.all()
    assert (ford.kind, ford.tags, marl.kind) == ("place", ["river"], "person")
    assert [passage.audience for passage in Passage.objects.filter(article=ford)] == ["table", "gm"]
    told, secret = Passage.objects.filter(article=ford)
    assert ("![](picture:1)" in told.text, "![](picture:2)" in secret.text) == (True, True)
    assert [picture.passage for picture in Illustration.objects.all()] == [None, secret]
    assert not Article.objects.visible_to(table.player).exists()
    undo(table.gm, table.last_entry().pk)
    assert not Article.objects.exists()


def test_a_note_whose_name_is_taken_meanwhile_gets_a_number_and_keeps_its_links(table):
    for upload in [read_vault(table.gm, {"vault.zip": zipped(VAULT)}) for _time in range(2)]:
        import_notes(table.gm, upload.pk)
    assert source_of(Passage.objects.filter(article__name="Marl 2")) == "Lives at the [[Ford 2|crossing]]."


def test_loose_notes_can_be_corrected_before_they_arrive(table):
    client = browser_of(table.gm)
    notes = [SimpleUploadedFile("a.md", b"See [[b]]."), SimpleUploadedFile("b.md", b"Text")]
    url = client.post(table.url("transfer/import-notes/"), {"notes": notes}).url
    client.post(f"{url}1/", {"name": "Bridge", "kind": "place", "text": "Stone."})
    assert "Stone." in client.get(url).text
    client.post(f"{url}confirm/")
    assert source_of(Passage.objects.filter(article__name="a")) == "See [[Bridge]]."


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.zip": b"PK"}, "not a ZIP"),
        ({"a.png": b""}, "no notes"),
        ({"a.md": b"x" * (2**20 + 1)}, "up to 1 MB"),
        ({"a.zip": b"", "b.md": b""}, "not both"),
    ],
)
def test_bad_notes_are_refused_with_the_cause(table, files, cause):
    with pytest.raises(Refused, match=re.escape(cause)):
        read_vault(table.gm, {name: BytesIO(data) for name, data in files.items()})


def test_a_notes_card_in_the_preview_shows_words_and_no_markup(table):
    text = b"A **wet** place near [[Mill|the mill]] ![[m.png]] %%eels%%"
    upload = read_vault(table.gm, {"Ford.md": BytesIO(text), "m.png": png()})
    assert preview(table.gm, upload)["candidates"][0]["opening"] == "A wet place near the mill"
