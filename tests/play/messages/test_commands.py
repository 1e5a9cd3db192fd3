import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.messages.commands import read
from rules.errors import Refused

NAMES = [("Ann", 1), ("Ann Marie", 2), ("Éowyn", 3), ("Dr. O'Hara", 4), ("Twin", 5), ("twin", 6), ("ANN", 1)]


@pytest.mark.parametrize(
    ("typed", "words", "to"),
    [
        ("Hello /w Ann", "Hello /w Ann", None),
        ("//w is how one whispers", "/w is how one whispers", None),
        ("/w Ann Look out", "Look out", 1),
        ("/W  ann   marie Look  out", "Look  out", 2),
        ("/w Ann, Marie is lying", "Marie is lying", 1),
        ("/w Ann Maries are rare", "Maries are rare", 1),
        ("/w Ann:run", "run", 1),
        ('/w "Ann Marie" run', "run", 2),
        ('/w Ann "Run", he said', '"Run", he said', 1),
        ("/w Ann ... run", "... run", 1),
        ("/whisper eowyn run", "run", 3),
        ("/w\u00a0dr. o’hara run\nnow", "run\nnow", 4),
    ],
)
def test_the_longest_name_that_fits_is_meant(typed, words, to):
    assert read(typed, NAMES) == (words, to)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/w Priya run", "Nobody here is called “Priya”"),
        ("/w Annabel run", "Nobody here is called “Annabel”"),
        ("/w twin run", "More than one"),
        ("/w Ann Marie", "Type the words"),
        ("/w", "type /w, a name and the words"),
        ("/wAnn run", "“/wAnn” is no command"),
        ("/ w Ann run", "“/” is no command"),
        ("/gm run", "“/gm” is no command"),
    ],
)
def test_a_command_that_is_not_understood_is_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        read(typed, NAMES)


@given(
    st.sampled_from(["/", "/w ", "/w Ann", "／w "]), st.text(max_size=20).filter(lambda rest: rest[:1] != "/")
)
def test_no_command_ever_reaches_the_table(start, rest):
    try:
        line = read(start + rest, NAMES)
    except Refused:
        return
    assert line.to is not None
