"""What another tool kept from the players stays so, and leaves no trace."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from settings import markup
from settings.lore.rendering import Links, to_html
from transfer.readers.notes import read_notes
from transfer.readers.sheets import read_sheets

TABLE = "| a | b |\n|---|---|\n| c | d |\n| e | f |"


def parted(text):
    """What a player would read, and the secret passages."""
    (note,) = read_notes({"Ford.md": text.encode()}).notes
    pieces = markup.split(note.text)
    shown = to_html("\n\n".join(each.text for each in pieces if not each.secret), Links({}))
    return shown, [each.text for each in pieces if each.secret]


@pytest.mark.parametrize(
    ("written", "without"),
    [
        ("A.\n\n> [!secret|wide] The truth\n> Xyzzy.\n\nB.", "A.\n\nB."),
        ("> [!note] Talk\n> A.\n> > [!secret]\n> > Xyzzy.\n>\n> B.", "> [!note] Talk\n> A.\n>\n> B."),
        ("> A.\n>> [!GM]-\n>> One\n> Xyzzy.", "> A."),
        ("- A\n    > [!secret]\n    > Xyzzy.\n- B", "- A\n- B"),
        ("- A\n- > [!secret] Xyzzy.\n- B", "- A\n- B"),
        ("A.\n\n  > [!secret]\n  > One\n  >\n  > Xyzzy.", "A."),
        ("> [!secret]\n> One,\nXyzzy.\n\nB.", "B."),
        (">\xa0[!secret]\n>\xa0Xyzzy.\n\n> [!note] Talk \n> B.", "> [!note] Talk\n> B."),
        ("> [!secret]\nXyzzy.\n## B", "## B"),
        ("> [!secret]\n> One %% two\n\nXyzzy %%\n\nB.", "B."),
        ("A.\n\n```ad-secret\nXyzzy.\n```\n\nB.", "A.\n\nB."),
        ("```ad-note\nA. %%Xyzzy%%\n```", "```ad-note\nA.\n```"),
        ("````ad-note\nA.\n```ad-gm-only\nXyzzy.\n```\n````", "```ad-note\nA.\n```"),
        ("A.\n\n> [!gm-note]\n> Xyzzy.", "A."),
        ("---\nage: 3\ngm_notes: Xyzzy\n---\nA.", "---\nage: 3\n---\nA."),
        ('A.\n\n<section class="secret">Xyzzy.</section>', "A."),
        ("A.\n<SECTION id=a class='wide secret'><section>One</section>\n\nXyzzy</section>\nB.", "A.\nB."),
        ('A. <span class="secret">Xyzzy, never closed', "A."),
        ("The miller %%Xyzzy%% is kind.", "The miller is kind."),
        ("The **miller %%Xyzzy%%, kind**.\nB.\n\nC.", "The **miller, kind**.\nB.\n\nC."),
        ("One\n%%Xyzzy%%\ntwo.", "One\ntwo."),
        ("## Mill <!-- Xyzzy --> lane\nB.", "## Mill lane\nB."),
        (TABLE.replace("c", "c %%Xyzzy | more%%"), TABLE),
        (TABLE.replace("| e", "%%Xyzzy%%\n| e"), TABLE),
        ("1. A %%Xyzzy%%\n\n   more\n\n2. B", "1. A\n\n   more\n\n2. B"),
        ("A %%Xyzzy%%\n```\nb\n\nc\n```", "A\n```\nb\n\nc\n```"),
    ],
)
def test_a_vaults_secret_becomes_a_passage_and_leaves_no_trace(written, without):
    shown, secrets = parted(written)
    assert shown == parted(without)[0]
    assert "Xyzzy" in "".join(secrets)


@pytest.mark.parametrize("text", ['<p class="secretary">A</p>', "> [!secretary]\n> A", "`%%A%%`"])
def test_what_only_looks_like_a_secret_stays_open(text):
    assert parted(text)[1] == []


LINES = st.lists(
    st.sampled_from(["word", " ", "\n", "\n\n", "> ", "- ", "|", "# ", "**", ":::", "\ue002"]), max_size=9
)


@given(LINES.map("".join), LINES.map("".join))
def test_a_comment_is_secret_wherever_it_stands(before, after):
    shown, secrets = parted(f"{before}%%Xyzzy%%{after}")
    assert ("Xyzzy" in shown, secrets) == (False, ["Xyzzy"])


def test_foundrys_secret_blocks_go_to_the_gms_notes():
    def described(shown, secret):
        return f'<p>{shown}</p><section class="secret" id="secret-a1"><p>{secret}</p></section>'

    actor = {
        "name": "Warden Hale",
        "system": {"notes": described("Keeps the gate.", "He is a smuggler.")},
        "items": [
            {"name": "Ring", "type": "equipment", "system": {"description": described("Tin.", "Cursed.")}},
            {"name": "Rich", "type": "gift", "system": {"description": described("Very.", "Stolen.")}},
        ],
    }
    (draft,) = read_sheets(json.dumps(actor).encode(), "hale.json").drafts
    sheet = draft.as_json()
    assert sheet.pop("gm_notes") == "He is a smuggler.\nRing: Cursed.\nRich: Stolen."
    assert (sheet["notes"], sheet["gear"][0]["description"]) == ("Keeps the gate.", "Tin.")
    assert not any(word in json.dumps(sheet) for word in ("smuggler", "Cursed", "Stolen"))
