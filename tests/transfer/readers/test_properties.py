"""Seeded random sheets, in many layouts and with noise between their parts, read back whole."""

import re
from random import Random

import pytest

from tests.transfer.readers import rendering
from transfer.readers.excerpts import places
from transfer.readers.pieces import Fate, stretches
from transfer.readers.sheets import read_sheets

SEEDS = range(150)
#: The only words that are layout, and so belong to no piece.
MARKUP = {"b", "size", "5", "note", "Level", "Mod"}


def written(seed, *, with_junk=False):
    random = Random(seed)
    layout = rendering.Layout(random)
    party = [
        rendering.character(random, name) for name in random.sample(rendering.NAMES, random.randint(1, 3))
    ]
    sheets = [layout.sheet(each, random.choice(rendering.JUNK) if with_junk else "") for each in party]
    text = random.choice(["\n\n", "\n\n---\n\n"]).join(sheets)
    return party, text, read_sheets(text.replace("\n", random.choice(["\n", "\r\n"])).encode())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_party_reads_back_whole(seed):
    party, text, reading = written(seed)
    found = [draft.as_json() for draft in reading.drafts]
    assert [{key: each.get(key) for key in party[0]} for each in found] == party, text
    assert [each["unread"] for each in found] == [[]] * len(party), text


@pytest.mark.parametrize("seed", SEEDS)
def test_every_letter_has_one_fate_and_junk_is_never_placed_in_silence(seed):
    party, text, reading = written(seed, with_junk=True)
    pieces = [piece for draft in reading.drafts for piece in draft.pieces]
    taken = [place for piece in pieces for place in places(piece.text)]
    assert len(taken) == len(set(taken)), text
    rest = "".join(
        " " if at in owned else letter for owned in [set(taken)] for at, letter in enumerate(reading.source)
    )
    assert set(re.findall(r"\w+", rest)) <= MARKUP, text
    assert "".join(run for run, _piece in stretches(reading.source, pieces)) in reading.source

    junk = [piece for piece in pieces if "zzyzx" in piece.text.lower()]
    assert len(junk) == len(party), text
    assert all(piece.fate is not Fate.PLACED or piece.is_remarked for piece in junk), text
    for draft, wanted in zip(reading.drafts, party, strict=True):
        found = draft.as_json()
        is_right = all(found.get(key) == value for key, value in wanted.items())
        assert is_right or found["unread"] or found["remarks"], text
