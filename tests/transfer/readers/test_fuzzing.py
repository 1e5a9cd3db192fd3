"""Whatever comes in, a reader gives a result or a refusal."""

import json
import time
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.errors import Refused
from rules.ladder import STANDARD
from transfer.readers.excerpts import places
from transfer.readers.notes import read_notes
from transfer.readers.sheets import read_sheets

quick = settings(max_examples=150)

TOKENS = [
    *STANDARD.words[2:7],
    *[
        "Name",
        "Skills",
        "Gifts",
        "Attributes",
        "Weapon",
        "Notes",
        "Pools",
        "Scale",
        "Strength",
        "Bow",
        "Trait",
    ],
    *["Level", "Type", "ODF", "FP", "+1", "2", "to", "and", "(1 point)", "---", "**", "  ", "é", "\0", "%%"],
    *["(hard)", "(Good)", "(2)", "Combat Skills", "Aspects", "Wounds", "-1", "=", "@", " at ", "•", "\n- "],
    *[
        "[b]",
        "[*]",
        "<br>",
        "> ",
        "[!note] ",
        "│",
        "Average",
        "Fudge points",
        "Gear",
        "Faults",
        "Player",
        "\n\n",
    ],
    *["[[", "]]", "tags: ", ": ", ", ", ". ", " - ", *" \n\n\n\t:;,()[]|#-\"'{}!*&"],
]
soup = st.lists(st.sampled_from(TOKENS), max_size=40).map("".join)
KEYS = ["name", "type", "system", "items", "level", "skills", "attributes", "gear", "wounds", "hurt", "gifts"]
KEYS += ["fariType", "pages", "sections", "blocks", "label", "value"]
values = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.sampled_from(["skill", "attributeset", "equipment", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=5),
    max_leaves=12,
)


def assert_storable_or_refused(data, filename):
    with suppress(Refused):
        for draft in read_sheets(data, filename).drafts:
            assert draft.name
            taken = [place for piece in draft.pieces for place in places(piece.text)]
            assert len(taken) == len(set(taken))
            assert all(trait.name for trait in draft.traits)
            assert b"\\u0000" not in json.dumps(draft.as_json(), ensure_ascii=False, allow_nan=False).encode()


@quick
@given(soup, st.sampled_from(["", "Wren\nBow: Good\n", "Name,Bow\n", "Name,Type,Trait,Level\n"]))
@example("Mediocre: -", "Wren\nBow: Good\n")
@example("Good: (hard)", "Wren\nBow: Good\n")
@example("2, . ", "Wren\nBow: Good\n")
@example("Axe at 2 (Good)", "Wren\nBow: Good\n")
def test_any_text_is_read_or_refused(text, start):
    for filename in ("a.txt", "a.csv"):
        assert_storable_or_refused((start + text).encode(), filename)


@quick
@given(st.binary(max_size=60) | values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_or_json_are_read_or_refused(data):
    assert_storable_or_refused(data, "")


@quick
@given(soup, soup)
def test_any_note_is_read_or_listed(properties, text):
    vault = read_notes({"a.md": f"---\n{properties}\n---\n{text}".encode()})
    assert len(vault.notes) + len(vault.unread) == 1


@quick
@given(soup, soup, st.sampled_from(["", "Skills\n", "Gifts\n", "Gear\n", "Gifts: Lucky\n"]))
@example("", ":", "Skills\n")
@example("#", "", "Skills\n")
@example("", "Skills", "")
@example("Pools: Luck: 1/3", "", "")
@example("Fudge points: 1/3", "", "")
def test_no_line_is_dropped_in_silence(before, after, heading):
    with suppress(Refused):
        reading = read_sheets(f"Wren\nBow: Good\n{heading}{before} zebra {after}".encode())
        assert "zebra" in repr(reading)


@pytest.mark.parametrize(
    "unit", ["(", "a ", "a,", "*a ", ". ", "Good ", "Gifts: ", "a  ", "[[", "-", "a: b, "]
)
def test_a_repetitive_line_takes_no_long_time(unit):
    data = f"Wren\nBow: Good\n{unit * (9000 // len(unit))}".encode()
    started = time.process_time()
    assert_storable_or_refused(data, "")
    read_notes({"a.md": data})
    assert time.process_time() - started < 2


@pytest.mark.parametrize("unit", ["(a) ", "()", "a,", "a: 1, ", "a\t"])
def test_repetitive_text_of_the_largest_size_takes_no_long_time(unit):
    data = ("Wren\nBow: Good\n" + f"{unit * (9900 // len(unit))}\n" * 30).encode()
    started = time.process_time()
    assert_storable_or_refused(data, "")
    assert time.process_time() - started < 3
