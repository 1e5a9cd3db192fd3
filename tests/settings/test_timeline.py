from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from settings.lore import dates
from settings.lore.dates import Moment
from settings.lore.timeline import timeline
from tests.settings.test_crossings import edited, written

IN_ORDER = ["500 BC", "44 BC", "AD 410", "1066-10-14", "1204-03-02", "12 March 1300", "1492 DR, Hammer 3"]


def names(table):
    return [event["article"].name for event in timeline(table.gm)]


@pytest.mark.parametrize(
    ("when", "moment"),
    [
        ("Oct 14th, 1066 at 9:30 pm", (1066, 10, 14, 1290)),
        ("1066-10-14T09:00:00-05:00", (1066, 10, 14, 540)),
        ("-0044-03-15", (-44, 3, 15)),
        ("15 March 44 B.C.", (-44, 3, 15)),
        ("AD 9, 12 May", (9, 5, 12)),
        ("14/10/1066", (1066, 10, 14)),
        ("10/14/1066", (1066, 10, 14)),
        ("01/02/1204", (1204,)),
        ("1204年3月2日", (1204, 3, 2)),
        ("1204–1210", (1210,)),
        ("Spring 1204", (1204, 3)),
        ("Year 3, day 40", (3, 0, 40)),
        ("5th century BCE", (-500,)),
        ("About 10,000 years ago", (-10_000,)),
        ("2.5 million years ago", (-2_500_000,)),
        ("−300", (-300,)),
        ("Day 8", (8,)),
    ],
)
def test_a_date_is_read_as_people_write_it(when, moment):
    assert dates.read(when) == Moment(*moment)


@given(
    st.dates(date(100, 1, 1)),
    st.sampled_from(["{y}-{m:02}-{d:02}", "{d} {M} {y}", "{M} {d}, {y}", "{d}.{m}.{y}"]),
)
def test_any_day_is_read_back(day, layout):
    when = layout.format(y=day.year, m=day.month, d=day.day, M=f"{day:%B}")
    assert dates.read(when) == Moment(day.year, day.month, day.day)


def test_a_worlds_own_months_order_its_year():
    assert dates.read("1492 DR, Late Thaw 3", ["Thaw", "Late Thaw"]) == Moment(1492, 2, 3)


def test_events_are_in_the_order_of_their_dates(table):
    for when in ["Long ago", *reversed(IN_ORDER)]:
        written(table, name=when, kind="event", when=when)
    assert names(table) == [*IN_ORDER, "Long ago"]


def test_a_place_that_the_gm_gave_holds_even_if_it_is_in_the_date(table):
    written(table, name="Sack", kind="event", when="AD 410")
    flood = written(table, name="Flood", kind="event", when="1204-03-02", order="2")
    edited(table, flood, tags="water")
    assert names(table) == ["Flood", "Sack"]
    edited(table, flood, order="")
    assert names(table) == ["Sack", "Flood"]


def test_a_place_that_was_taken_from_the_last_number_now_follows_the_date(table, write):
    for when, order in [("1204-03-02", 2), ("44 BC", 44), ("1066-10-14", 14), ("1300-01-01", 20)]:
        write(when, kind="event", when=when, order=order)
    assert names(table) == ["44 BC", "1300-01-01", "1066-10-14", "1204-03-02"]
