import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.creation import lists, pasting
from rules.errors import Refused


def read(listing, text):
    return [row.model_dump(mode="json", exclude_defaults=True) for row in pasting.read(listing, text)]


def test_skills_come_in_groups_with_their_difficulties():
    text = "\ufeffLore (herbs, fungi)\r\n\r\n**Spacecraft:**\r\n"
    text += "- Astrogation (Very hard), Piloting\r\n2. Gunnery\teasy"
    assert read("skills", text) == [
        {"name": "Lore (herbs, fungi)"},
        {"name": "Astrogation", "group": "Spacecraft", "difficulty": "very_hard"},
        {"name": "Piloting", "group": "Spacecraft"},
        {"name": "Gunnery", "group": "Spacecraft", "difficulty": "easy"},
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Near-blind: -2 on sight rolls; Big, soft shapes.",
        "Near-blind\tBig, soft shapes.\t−2 to sight rolls\t",
        "* Near-blind (-2 on sight rolls) — Big, soft shapes.",
        "Near-blind -2 on sight rolls | Big, soft shapes.",
    ],
)
def test_a_fault_reads_the_same_however_it_is_written(line):
    fault = {
        "name": "Near-blind",
        "description": "Big, soft shapes.",
        "modifier": -2,
        "applies_to": "sight rolls",
    }
    assert read("faults", line) == [fault]


def test_gear_brings_its_figures():
    assert read(
        "gear", "Weapons:\nBow: ODF +2, ranged, skill Archery, price 1,200\nMail (defence +3), Rope"
    ) == [
        {"name": "Bow", "odf": 2, "skill": "Archery", "ranged": True, "price": 1200},
        {"name": "Mail", "ddf": 3},
        {"name": "Rope"},
    ]


@pytest.mark.parametrize(
    ("listing", "text", "complaint"),
    [
        ("gear", "Rope\nSword: shiny", "Line 2: “shiny” isn't an offence"),
        ("gear", "Sword: offence +500", "Line 1: Sword, odf: "),
        ("skills", "x" * 81, "Line 1: x+, name: "),
    ],
)
def test_a_bad_line_is_named(listing, text, complaint):
    with pytest.raises(Refused, match=complaint):
        pasting.read(listing, text)


@given(st.sampled_from(list(lists.ROWS)), st.text("ab :;,|\t\n()+-#*19", max_size=40))
def test_any_text_gives_named_rows_or_a_refusal(listing, text):
    try:
        rows = pasting.read(listing, text)
    except Refused as refusal:
        assert str(refusal).startswith("Line ")
    else:
        assert all(row.name.strip() for row in rows)
