import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Refused
from settings.models import RandomTable
from settings.packs.shipped import shipped
from settings.tables import actions
from settings.tables.rolling import draw


def test_weights_set_how_often_a_row_comes_up():
    generator = Random(1)
    counts = Counter(draw("A", {"A": ["3 x wolves", "bear"]}, generator) for _ in range(2000))
    assert counts["wolves"] / counts["bear"] == pytest.approx(3, abs=0.4)


def test_a_row_rolls_numbers_and_other_tables():
    generator, tables = Random(1), {"A": ["{3-2} {beast}"], "Beast": ["elk"]}
    assert {draw("A", tables, generator) for _ in range(40)} == {"2 elk", "3 elk"}


@pytest.mark.parametrize(("row", "cause"), [("{A}{A}", "never stops"), ("{Nope}", "no table called “Nope”")])
def test_a_broken_table_is_refused(row, cause):
    with pytest.raises(Refused, match=cause):
        draw("A", {"A": [row]}, Random(1))


@pytest.mark.parametrize("world", shipped())
def test_every_shipped_table_rolls(world):
    generator, tables = Random(1), {each.name: each.rows for each in shipped()[world].tables}
    results = [draw(name, tables, generator) for name in tables for _ in range(30)]
    assert results
    assert [result for result in results if "{" in result or not result.strip()] == []


def test_colonies_follow_the_settings_populations_and_franchises():
    generator, tables = Random(1), {each.name: each.rows for each in shipped()["jumpstrike"].tables}
    colonies = [draw("Colony", tables, generator) for _ in range(400)]
    people = [int(re.search(r"([\d,]+) people", each)[1].replace(",", "")) for each in colonies]
    assert 75_000 <= min(people) < max(people) <= 10_000_000
    assert sum(people) / len(people) == pytest.approx(5_000_000, rel=0.1)
    assert len({re.search(r"Franchise:\*\* (\S+ \S+)", each)[1] for each in colonies}) == 9


def test_a_result_is_secret_and_can_be_kept_as_an_article(table):
    actions.save_table(table.gm, None, name="Colony", rows="Naxos: a rock", is_part=False)
    result = actions.roll_table(table.gm, RandomTable.objects.get().pk)
    kept = [actions.keep_result(table.gm, result.pk) for _ in "ab"]
    assert [(each.name, each.kind) for each in kept] == [("Naxos", "place"), ("Naxos 2", "place")]
    assert "Colony → Naxos: a rock" in table.log()
    assert table.log(table.player) == ["The Long Thaw begins."]


def test_a_tables_links_follow_a_rename(table, write, edit):
    actions.save_table(table.gm, None, name="Road", rows="A [[Wolf]]", is_part=False)
    edit(write("Wolf"), name="Dire wolf")
    assert RandomTable.objects.get().rows == "A [[Dire wolf]]"


def test_other_tables_follow_a_table_that_is_renamed(table):
    actions.save_table(table.gm, None, name="Beast", rows="elk", is_part=True)
    actions.save_table(table.gm, None, name="Tracks", rows="{2-2} {beast}", is_part=False)
    beast, tracks = RandomTable.objects.all()
    actions.save_table(table.gm, beast.pk, name="Game", rows="elk", is_part=True)
    assert actions.roll_table(table.gm, tracks.pk).text == "2 elk"


TERRAIN = (
    "| Roll 4dF | Terrain |\n| --- | --- |\n| -4 to -2 | marsh |\n| -1 to 1 | heath |\n| 2 to 4 | crag |"
)
BY_4DF = {"marsh": 15 / 81, "heath": 51 / 81, "crag": 15 / 81}


@pytest.mark.parametrize(
    ("rows", "odds"),
    [
        (TERRAIN, BY_4DF),
        (f"## The moor\n```md\n{TERRAIN}\n| | |\n```\n^moor", BY_4DF),
        ("| Terrain | 4dF |\n|-|-|\n| marsh | -4 to -2 |\n| heath | -1 to 1 |\n| crag | 2+ |", BY_4DF),
        ('"Roll 4dF";Terrain\n-4 to -2;marsh\n-1 to 1;"heath"\n2 to 4;crag', BY_4DF),
        ("d2,Who\n1,Ann\n2,Bo", {"Ann": 0.5, "Bo": 0.5}),
        ("Die, fool\nRun, now", None),
        ("4dF\tTerrain\n≤ −2\tmarsh\n-1, 0, +1\theath\n2+\tcrag", BY_4DF),
        ("-4--2: marsh\n-1–1: heath\n+2 to +4: crag", BY_4DF),
        ("1-5 Nothing\n6 Wyvern", {"Nothing": 5 / 6, "Wyvern": 1 / 6}),
        ("2-6 low\n7 seven\n8-12 high", {"low": 15 / 36, "seven": 6 / 36, "high": 15 / 36}),
        ("Weather (d%)\n01-75 dry\n76-00 wet", {"dry": 0.75, "wet": 0.25}),
        ("11-26 a\n31-66 b", None),
        ("d66\n11-26 a\n31-66 b", {"a": 1 / 3, "b": 2 / 3}),
        (
            "d2 | Who | Mood\n-|-|-\n1 | [[A|b]] | sad\n2 | c |",
            {"Who: [[A|b]]; Mood: sad": 0.5, "Who: c": 0.5},
        ),
        ("| Name |\n|---|\n| Ann |\n| Bo |", {"Ann": 0.5, "Bo": 0.5}),
        ("1. Ann\n2. Bo", {"Ann": 0.5, "Bo": 0.5}),
        ("1-3 wolves\n2-5 bears", None),
        ("1 wolf\n2 bears", None),
        ("2d6 wolves\n3 bears\n4 elk", None),
        ("a | b\n[[c|d]]", None),
    ],
)
def test_a_lookup_table_rolls_its_own_dice_and_a_list_stays_a_list(rows, odds):
    generator, lines = Random(1), rows.split("\n")
    counts = Counter(draw("A", {"A": lines}, generator) for _ in range(600))
    expected = odds or dict.fromkeys(lines, 1 / len(lines))
    assert {text: count / 600 for text, count in counts.items()} == pytest.approx(expected, abs=0.06)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (TERRAIN.replace("2 to 4", "3 to 4"), "4dF can roll 2, which has no result"),
        (TERRAIN.replace("2 to 4", "1 to 4"), "A roll of 1 has two results"),
        (TERRAIN.replace("2 to 4", "Great"), "“Great | crag” has none"),
        ("1-2 a\n3-4 b\n6 c", "d6 can roll 5"),
        ("1-2\ta\n3+\tb", "Say which dice"),
    ],
)
def test_a_lookup_table_with_a_fault_is_not_saved(table, rows, cause):
    with pytest.raises(Refused, match=re.escape(cause)):
        actions.save_table(table.gm, None, name="Land", rows=rows, is_part=False)
    assert not RandomTable.objects.exists()


@pytest.mark.parametrize(
    ("dice", "totals"),
    [
        ("2d6", range(2, 13)),
        ("3d2", range(3, 7)),
        ("D4 - 1", range(4)),
        ("dF", range(-4, 5)),
        ("d3x10", [10, 20, 30]),
    ],
)
def test_a_result_rolls_dice(dice, totals):
    generator = Random(1)
    results = {draw("A", {"A": [f"{{{dice}}} wolves"]}, generator) for _ in range(500)}
    assert results == {f"{total} wolves" for total in totals}


def test_a_table_that_is_named_like_dice_is_still_rolled_on():
    assert draw("A", {"A": ["{d6}"], "D6": ["elk"]}, Random(1)) == "elk"


@given(st.lists(st.text("0123-+|d6F \t:.,<a", min_size=1, max_size=9), min_size=1, max_size=4))
def test_any_rows_roll_or_are_refused(rows):
    with suppress(Refused):
        assert isinstance(draw("A", {"A": rows}, Random(1)), str)
