import re
from collections import Counter
from random import Random

import pytest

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
