import pytest

from rules.errors import Refused
from settings import markup
from transfer.readers.notes import read_notes

OTHERS = {"Vault/People/Old Marl.md": b"A ferryman.", "Vault/art/ferry boat.png": b"png"}


def note(text, encoding="utf-8"):
    vault = read_notes({"Vault/Places/Ford.md": text.encode(encoding), **OTHERS})
    return next(note for note in vault.notes if note.name == "Ford")


@pytest.mark.parametrize(
    "properties",
    [
        "tags: [river, town]\naliases: [The Crossing]",
        "Tags:\n\t- river\n\t- '#town'\nalias: The Crossing",
        "tags: #river #town\naliases:\n  - The Crossing",
        "tags: river, town  # for the map\naliases: 'The Crossing'",
        "tags: [#river, #town]\naliases: The Crossing\nempty:",
    ],
)
@pytest.mark.parametrize(
    ("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_front_matter_gives_tags_and_aliases(properties, line_end, encoding):
    ford = note(f"---\n{properties}\n---\n# Ford\nShallow.".replace("\n", line_end), encoding)
    assert (ford.tags, ford.aliases, ford.text) == (["river", "town"], ["The Crossing"], "Shallow.")


def test_other_properties_become_a_list_of_facts():
    text = note("---\nruler: [[Old Marl]]\nsouls: 1,200\n---\nShallow.").text
    assert text == "- **ruler:** [[Old Marl]]\n- **souls:** 1,200\n\nShallow."


def test_broken_front_matter_is_kept_as_text():
    ford = note("---\ntags: [river\n---\nShallow.")
    assert "tags: [river" in ford.text
    assert "not valid YAML" in ford.remarks[0]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("[[old marl]]", "[[Old Marl]]"),
        ("[[People/Old Marl#Youth|the ferryman]]", "[[Old Marl|the ferryman]]"),
        ("| [[Old Marl\\|him]] |", "| [[Old Marl|him]] |"),
        ("![[Old Marl]]", "[[Old Marl]]"),
        ("[him](../People/Old%20Marl.md)", "[[Old Marl|him]]"),
        ("[[#Tolls]]", "Tolls"),
        ("[site](https://example.org/a)", "[site](https://example.org/a)"),
        ("![[ferry boat.png|300]]", "![|300](picture:0)"),
        ("![[ferry boat.png|A boat|right wsmall|300x200]]", "![A boat|300](picture:0)"),
        ('<img src="ferry boat.png" alt="A boat" width=80>', "![A boat|80](picture:0)"),
        ("Calm. ^a1\n\n```\nb ^2\n```", "Calm.\n\n```\nb ^2\n```"),
        ("```ad-tip\ncollapse: open\nRow.\n```", "> **Tip**\n>\n> Row."),
        ("![A boat](../art/ferry%20boat.png)", "![A boat](picture:0)"),
        ("`[[People/Old Marl]] %%code%%`", "`[[People/Old Marl]] %%code%%`"),
        ("> [!warning]- Eels\n> Many.", "> **Eels**\n>\n> Many."),
        ("Calm. %%It is cursed.%%", "Calm. \n:::secret\nIt is cursed.\n:::"),
        ("%%One\n:::\nTwo", ":::secret\nOne\n::\nTwo\n:::"),
        ("> [!secret]- Eels\n> Many.", ":::secret\nEels\nMany.\n:::"),
        ("> [!read-aloud]\n> Fog.", ">\n> Fog."),
        ("> [!quote] Marl\n> Row.", "> **Marl**\n>\n> Row."),
    ],
)
def test_obsidian_markup_becomes_ours(written, read):
    assert note(written).text == read


@pytest.mark.parametrize(
    "secret",
    [
        "## Secret\nEels.",
        "## **GM's notes:**\n\nEels.\n\n### More\n```\n# code\n```\nEels. %%Eels.%%",
        "### Eels (GM only)\nEels.",
        "**Secret:** Eels,\nand eels.",
        "Secret:: Eels.",
        "**Secrets**:\n\n- Eels\n- Eels",
        "**GM only:**\n\nEels.\n\nEels.",
        "- Spoiler: Eels\n  - Eels",
        ":::secret\n## Secret\nEels.\n:::",
    ],
)
def test_what_is_headed_or_labelled_as_a_secret_is_one(secret):
    pieces = markup.split(note(f"Calm.\n\n{secret}\n## Tolls\nA penny.").text)
    assert [piece.text for piece in pieces if not piece.secret] == ["Calm.", "## Tolls\nA penny."]
    assert sum(piece.text.count("Eels") for piece in pieces) == secret.count("Eels")


def test_a_labelled_secret_leaves_what_follows_it_open():
    pieces = markup.split(note("- Age: 60\n- Secret: Eels\n- Home: here\n\nSecret: Eels\n\nCalm.").text)
    assert [piece.text for piece in pieces if not piece.secret] == ["- Age: 60\n- Home: here", "Calm."]


@pytest.mark.parametrize("text", ["## The secret door\nOak.", "Secret Service: spies.", "```\n# Secret\n```"])
def test_the_word_secret_alone_hides_nothing(text):
    assert note(text).text == text


def test_a_tag_in_a_comment_stays_secret():
    assert note("#river %% #cursed %%").tags == ["river"]


def test_notes_of_one_name_stay_apart():
    files = {"North/Inn.md": b"", "South/Inn.md": b"", "South/Road.md": b"[[Inn]] [[North/Inn]]"}
    assert [(n.name, n.text) for n in read_notes(files).notes] == [
        ("Inn", ""),
        ("Inn (South)", ""),
        ("Road", "[[Inn (South)]] [[Inn]]"),
    ]


def test_files_that_are_left_out_are_listed():
    vault = read_notes({"a.md": b"[[Gone]]", "b.md": bytes(range(256)), "c.canvas": b"{}"})
    assert [line.split(":")[0] for line in vault.unread] == ["b.md", "c.canvas"]
    assert "Gone" in vault.notes[0].remarks[0]


def test_a_vault_with_no_notes_is_refused():
    with pytest.raises(Refused, match="no notes"):
        read_notes({"map.png": b""})
