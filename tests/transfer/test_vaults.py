"""Notes come in, come in again, and go back out."""

import base64
import re
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns import pictures
from campaigns.actions.secrets import set_audience
from campaigns.actions.undo import undo
from campaigns.models import Audience, Entry
from campaigns.texts import version_of
from rules.errors import Refused
from settings import limits, markup
from settings.lore.actions import add_picture, edit_article, write_article
from settings.lore.links import url_of
from settings.lore.queries import markdown_for, source
from settings.lore.timeline import timeline
from settings.models import Article, Illustration, Passage, Revision
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped
from story.scenes import outline
from tests.access.area import AreaTable
from tests.access.areas.log import png
from tests.factories import browser_of
from tests.transfer.archives import zipped
from tests.transfer.readers.documents import docx, paragraph
from transfer import versions
from transfer.copying.vault import vault_of
from transfer.importing import uploads
from transfer.importing.actions.notes import import_notes
from transfer.importing.notes import correct_note, read_vault
from transfer.models import Upload
from transfer.readers import long_notes
from transfer.readers.notes import DETAILS

SAMPLE = {each.name: each.read_bytes() for each in (Path(__file__).parent / "vault").iterdir()}
FORD = "Shallow.\n\n%%The old ferryman is a spy for the duke.%%\n\nWide.\n\n%%Eels.%%"


def read(table, files):
    return read_vault(table.gm, {"vault.zip": zipped(files)})


def bring(table, files):
    return import_notes(table.gm, read(table, files).pk)


def changes_in(upload):
    return {each["name"]: each["change"] for each in map(uploads.document_of, upload.candidates.all())}


def article(table, name):
    return Article.objects.get(campaign=table.campaign, name=name)


def text_of(table, name):
    return source(table.gm, article(table, name))


def edit(table, called, **values):
    text = text_of(table, called)
    edit_article(table.gm, article(table, called).pk, **{"text": text, "version": version_of(text)} | values)


def reveal(table, *rows):
    for row in rows:
        set_audience(table.gm, type(row), row.pk, audience=Audience.TABLE)


def exported(table):
    with vault_of(table.gm) as file, zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_obsidians_markup_looks_as_it_should_and_secrets_stay_secret(table):
    bring(table, SAMPLE)
    reveal(table, *Article.objects.all())
    raw, callouts, section = (
        browser_of(table.player).get(url_of(each)).text for each in Article.objects.all()
    )
    looks = [
        "<mark>never</mark>",
        "Loft<br>cold",
        "<strong>Facts</strong>",
        "<strong>Manner</strong>",
        'width="300"',
    ]
    assert [
        each
        for each in [*looks, "<strong>gruff</strong>", ">Secret callouts</a> a favour"]
        if each not in raw
    ] == []
    assert [
        each for each in ("subhead", "==never", "^prices", "infobox", "hsmall", "title:") if each in raw
    ] == []
    assert ("Folk talk." in callouts, "A mill by the weir." in section) == (True, True)
    assert [each for each in ("PIPED", "NESTED", "PLAIN", "SECTION") if each in callouts + section] == []
    again = read(table, SAMPLE)
    assert set(changes_in(again).values()) == {"same"}
    assert (import_notes(table.gm, again.pk), Article.objects.count()) == (0, 3)


def test_the_preview_tells_which_side_changed_and_keeps_what_was_written_here(table):
    bring(table, {f"{name}.md": "Old." for name in "ABCD"})
    for name in "BC":
        edit(table, name, text="Ours.")
    upload = read(
        table, {"A.md": "Theirs.", "B.md": "Theirs.", "C.md": "Old.", "D.md": "Old.", "E.md": "New."}
    )
    assert changes_in(upload) == {"A": "changed", "B": "both", "C": "here", "D": "same", "E": "new"}
    page = browser_of(table.gm).get(table.url(f"transfer/preview/{upload.pk}/")).text
    assert ("Changed on both sides: 1" in page, "2 of 4 to import" in page) == (True, True)
    assert import_notes(table.gm, upload.pk) == 2
    assert [text_of(table, name) for name in "ABCDE"] == ["Theirs.", "Ours.", "Ours.", "Old.", "New."]
    undo(table.gm, table.last_entry().pk)
    assert (text_of(table, "A"), changes_in(read(table, {"A.md": "Theirs."}))) == ("Old.", {"A": "changed"})


@pytest.mark.parametrize(("name", "texts"), [("Ford", ["Theirs."]), ("Weir", ["Ours.", "Theirs."])])
def test_the_gm_can_take_the_note_or_keep_both(table, name, texts):
    write_article(table.gm, name="Ford", text="Ours.")
    upload = read(table, {"Ford.md": "Theirs."})
    uploads.leave_out(table.gm, upload.pk, 0, left_out=False)
    correct_note(upload.candidates.get(), name=name, kind="note", text="Theirs.")
    import_notes(table.gm, upload.pk)
    assert [source(table.gm, each) for each in Article.objects.all()] == texts
    assert Revision.objects.filter(text="Ours.").exists() == (name == "Ford")
    assert changes_in(read(table, {"Ford.md": "Theirs."})) == {name: "same"}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"%%New.%%\n\nFirst.\n\n{FORD}", "The old ferryman is a spy for the duke."),
        (FORD.replace("old", "young"), "The young ferryman is a spy for the duke."),
        (FORD.replace("The old ferryman is a spy", "The queen died"), None),
        ("Shallow.\n\nWide.\n\n:::secret #1\nNew.\n:::", None),
    ],
)
def test_what_was_revealed_stays_revealed_and_nothing_else_is(table, text, told):
    bring(table, {"Ford.md": FORD})
    reveal(table, ford := article(table, "Ford"), Passage.objects.get(number=1))
    bring(table, {"Ford.md": text})
    seen = markdown_for(table.player, ford).split("\n\n")
    assert set(seen) - {"First."} == {"Shallow.", "Wide.", told} - {None}


def test_an_edit_made_after_the_preview_is_not_overwritten(table):
    bring(table, {"Ford.md": "Old."})
    upload = read(table, {"Ford.md": "Theirs.", "Mill.md": "New."})
    edit(table, "Ford", text="Ours.")
    with pytest.raises(Refused, match="has changed since this preview"):
        import_notes(table.gm, upload.pk)
    assert [source(table.gm, each) for each in Article.objects.all()] == ["Ours."]


def test_a_note_follows_its_renamed_article_but_not_a_namesake(table):
    bring(table, {"North/Inn.md": "Cold.", "Ford.md": "Wet."})
    edit(table, "Ford", name="Bridge")
    upload = read(table, {"South/Inn.md": "Warm.", "Vault/Ford.md": "Dry.", "Road.md": "To [[Ford]]."})
    assert changes_in(upload) == {"Inn": "both", "Bridge": "changed", "Road": "new"}
    import_notes(table.gm, upload.pk)
    assert text_of(table, "Road") == "To [[Bridge]]."


def test_an_update_keeps_pictures_and_who_sees_them(table):
    dots = {name: SAMPLE[name] for name in ("dot.png", "dot2.png")}
    bring(table, {"Ford.md": "![[dot.png]]", **dots})
    first = Illustration.objects.get()
    set_audience(table.gm, Illustration, first.pk, audience=Audience.GM)
    reveal(table, article(table, "Ford"))
    bring(
        table,
        {"Ford.md": "![[new.png]] ![[dot.png|Dot|90]] %%![[dot2.png]]%%", "new.png": png().read(), **dots},
    )
    assert text_of(table, "Ford").startswith("![](picture:2) ![90](picture:1)")
    assert [each.number for each in Illustration.objects.visible_to(table.player)] == [2]
    assert Illustration.objects.get(pk=first.pk).caption == "Dot"


def test_an_events_date_comes_along_and_leaves_a_given_place_alone(table):
    bring(table, {"Events/A.md": "---\ndate: 1204-03-02\n---\n", "Events/B.md": "---\nwhen: 44 BC\n---\n"})
    assert [each["when"] for each in timeline(table.gm)] == ["44 BC", "1204-03-02"]
    edit(table, "B", order=2000, order_is_given=True)
    bring(table, {"Events/B.md": "---\nwhen: 45 BC\n---\n"})
    assert [each["when"] for each in timeline(table.gm)] == ["1204-03-02", "45 BC"]


def with_pictures_named(text, stored):
    """An import numbers pictures in the order that they appear, so a place is known by what it shows."""
    captions = {shown.number: shown.caption for shown in stored.illustrations}
    return re.sub(r"\(picture:(\d+)\)", lambda place: f"({captions[int(place[1])]})", text)


def contents(table):
    return {
        each.article.name: (
            (each.article.kind, each.article.tags, each.article.aliases, each.article.audience),
            each.details(DETAILS),
            [
                (with_pictures_named(passage.text, each), passage.audience, passage.number is None)
                for passage in each.passages
            ],
            sorted((shown.caption, shown.audience, shown.passage_id is None) for shown in each.illustrations),
        )
        for each in versions.stored(Article.objects.filter(campaign=table.campaign)).values()
    }


def assert_reads_back(table):
    files, other = exported(table), AreaTable.make()
    assert set(changes_in(read(table, files)).values()) == {"same"}
    bring(other, files)
    assert contents(other) == contents(table)
    assert set(changes_in(read(other, files)).values()) == {"same"}


@pytest.mark.slow
@pytest.mark.parametrize("world", ["tioga", "jumpstrike"])
def test_a_shipped_world_reads_back_equal(table, world):
    import_pack(table.gm, pack=shipped()[world], with_rules=False)
    assert_reads_back(table)


def test_an_awkward_world_reads_back_equal(table):
    text = (
        "# Ford\n\n---\n\n50%% <!-- no --> #tag ^id [[room #3]] [[A/B|it]] [[Un/written]] [a](/c/)\n\n\n"
        "> [!note] Hi\n\n![120](picture:2)\n\n:::secret\n> One\n\n```\n%%a\n```\n![](picture:3)\n:::\n\n"
        ":::secret\nTwo [[CON]]\n:::\n\n- End"
    )
    ford = write_article(
        table.gm, name="Ford", text=text, tags=["a #b", "1"], aliases=["x, y: #z"], audience="table"
    )
    for name in ("Room #3", "Room 3", "A/B", "CON", ".NET", "é" * 120, "不道德"):
        write_article(table.gm, name=name, kind="event", when="March 3, 44 BC", order=0, order_is_given=True)
    for caption, secret in (("left", False), ("A map", True), ("", False)):
        add_picture(table.gm, ford.pk, pictures.encode(png()), caption=caption, secret=secret)
    reveal(table, Passage.objects.get(number=2))
    edit(table, "Ford", text=text_of(table, "Ford").replace("room #3", "Room #3"))
    assert_reads_back(table)
    assert "[[Room 3 2|Room #3]]" in exported(table)["Notes/Ford.md"].decode()


def test_an_exported_note_can_be_edited_and_brought_back(table):
    write_article(table.gm, name="Ford", text="Wet.", audience="table")
    files = {path: text + b"\nCold. %%Eels.%%" for path, text in exported(table).items()}
    assert changes_in(read(table, files)) == {"Ford": "changed"}
    bring(table, files)
    assert markdown_for(table.player, article(table, "Ford")) == "Wet.\n\nCold."
    bring(other := AreaTable.make(), files)
    assert article(other, "Ford").audience == Audience.GM


def test_a_long_note_arrives_whole_in_linked_parts(table):
    chapters = [f"## Chapter {number}\n\n{'word ' * 3000}\n\n%%Secret {number}%%" for number in range(10)]
    assert bring(table, {"Saga.md": "\n\n".join(chapters)}) == 2
    first, second = text_of(table, "Saga"), text_of(table, "Saga, part 2")
    assert (first.endswith("Continued in [[Saga, part 2]]."), second.startswith("## Chapter")) == (True, True)
    assert ((first + second).count("word"), Passage.objects.filter(audience="gm").count()) == (30_000, 10)


@pytest.mark.slow
@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "a b", "a\n\nb ", "[[a]]", "![](picture:1)"]), st.booleans()),
        max_size=3,
    )
)
def test_cutting_a_note_loses_no_word_and_opens_no_secret(units):
    pieces = [markup.Piece((unit * (120_000 // len(unit))).strip(), secret) for unit, secret in units[:1]]
    pieces += [markup.Piece(unit, secret) for unit, secret in units[1:]] * 60
    parts = long_notes.parts_of(markup.join(pieces))
    after = [piece for part in parts for piece in markup.split(part)]
    assert max(map(len, parts)) <= limits.MAX_ARTICLE_TEXT
    for secret in (True, False):
        was, now = (
            "".join("".join(p.text.split()) for p in each if p.secret == secret) for each in (pieces, after)
        )
        assert was == now


@pytest.mark.slow
def test_an_adventure_in_word_or_html_becomes_scenes(table):
    word = docx(
        paragraph("The Mill", "Title"),
        paragraph("1. The weir", "Heading1"),
        paragraph("☐ [[Old Marl]] lies"),
        paragraph("Eels", "Heading2"),
        paragraph("%%He drowned.%%"),
        paragraph("2. The loft", "Heading1"),
    )
    page = f"""<html><body><h1>Dock</h1><blockquote>Fog.</blockquote><img src="far.png">
        <img alt="Boat" src="data:image/png;base64,{base64.b64encode(png().read()).decode()}">
        <div class="secret"><p>One</p><section class="secret">Two</section></div>
        <h1>Ship</h1></body></html>"""
    bring(table, {"draft 3.docx": word, "Voyage.html": page})
    assert {each.kind for each in Article.objects.all()} == {"scenario"}
    mill, voyage = (outline.read(text_of(table, name)) for name in ("The Mill", "Voyage"))
    assert [scene.title for scene in (*mill.scenes, *voyage.scenes)] == [
        "The weir",
        "The loft",
        "Dock",
        "Ship",
    ]
    assert [part.text for part in mill.of_kind(outline.Kind.CLUE)] == ["[[Old Marl]] lies"]
    assert [part.text for part in voyage.of_kind(outline.Kind.PASSAGE)] == ["Fog."]
    assert sorted(each.text.split() for each in Passage.objects.filter(audience="gm")) == [
        ["He", "drowned."],
        ["One", "Two"],
    ]
    assert Illustration.objects.get().caption == "Boat"


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        pytest.param("a.docx", lambda: docx(paragraph("A"))[:-30], "no whole Word", marks=pytest.mark.slow),
        ("a.docx", lambda: bytes(20 * 2**20 + 1), "up to 20 MB"),
        ("a.html", lambda: bytes(range(256)), "not a text file"),
        ("a.doc", lambda: b"\xd0\xcf", ".docx or .html"),
    ],
)
def test_a_document_that_cant_be_read_is_refused_and_changes_nothing(table, name, make, cause):
    entries = Entry.objects.count()
    with pytest.raises(Refused, match=cause):
        read_vault(table.gm, {name: BytesIO(make())})
    assert (Upload.objects.count(), Entry.objects.count()) == (0, entries)


def test_tags_give_a_kind_when_the_type_and_folder_give_none(table):
    files = {
        "Suspects/Crake.md": b"",
        "Misc/Vane.md": b"#npc #history",
        "Places/Court.md": b"#npc",
        "Misc/Either.md": b"#npc #place",
        "Misc/Memo.md": b"---\ntype: note\n---\n#npc",
    }
    bring(table, files)
    kinds = dict(Article.objects.values_list("name", "kind"))
    assert kinds == {"Crake": "person", "Vane": "person", "Court": "place", "Either": "note", "Memo": "note"}
