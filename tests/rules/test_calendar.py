from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.calendar import Calendar, Date, DayCount, Every, Month, Unit, read_months
from rules.countdowns import Written, read_countdown
from rules.errors import Refused
from rules.wounds.health import DAY

MOONS = Calendar(year=412, era="AR", months=read_months("Thaw, 28\nHigh Sun: 40 days\n\nDark"))
MONTHLY = Every(1, Unit.MONTH)


@given(st.dates(max_value=date(5000, 1, 1)), st.integers(0, 1_400_000))
def test_the_real_calendar_agrees_with_pythons(start, days):
    calendar, end = Calendar(year=start.year, month=start.month, day=start.day), start + timedelta(days)
    assert calendar.date_at(days * DAY + 5) == (end.year, end.month, end.day)


@given(st.sampled_from([MOONS, Calendar(year=-10_000), Calendar(year=40_000)]), st.integers(0, 10**6))
def test_a_date_leads_back_to_its_day(calendar, days):
    assert calendar.minutes_at(calendar.date_at(days * DAY)) == days * DAY


def test_a_world_has_its_own_months():
    assert MOONS.months[2] == Month(name="Dark", days=30)
    assert [MOONS.date(day * DAY) for day in (0, 28, 98)] == [
        "1 Thaw 412 AR",
        "1 High Sun 412 AR",
        "1 Thaw 413 AR",
    ]


def test_today_can_be_named_in_the_middle_of_a_campaign():
    now = 500 * DAY + 75
    assert MOONS.making_it(Date(3, 2, 40), now=now).moment(now) == "40 High Sun 3 AR, 01:15"


def test_the_31st_comes_back_after_a_short_month():
    calendar, at, seen = Calendar(year=2024, day=31), 0, []
    for _month in range(3):
        at = calendar.next_time(0, MONTHLY, after=at)
        seen.append(calendar.date(at))
    assert seen == ["29 February 2024", "31 March 2024", "30 April 2024"]


@given(st.integers(0, 10**6), st.integers(0, 10**8), st.integers(1, 50), st.sampled_from(Unit))
def test_the_next_time_is_the_first_that_lies_ahead(first, now, count, unit):
    every = Every(count, unit)
    at = DayCount().next_time(first, every, after=now)
    assert at > now and (at - first) % every.minutes == 0 and (at == first or at - every.minutes <= now)


def test_a_day_that_the_month_lacks_is_refused():
    with pytest.raises(Refused, match="Thaw run from 1 to 28"):
        MOONS.minutes_at(Date(412, 1, 29))
    with pytest.raises(Refused, match="“Thaw, 0” is no month"):
        read_months("Thaw, 0")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("The ritual, 6", Written("The ritual", 6)),
        ("The ritual (8 steps).", Written("The ritual", 8)),
        ("Run, rabbit", Written("Run, rabbit")),
        ("Room 12, 3, Hidden", Written("Room 12", 3, hidden=True)),
        ("Air (6, every 2 hours)", Written("Air", 6, every=Every(2, Unit.HOUR))),
        ("Tide, each day, 0", Written("Tide, each day, 0")),
    ],
)
def test_a_countdown_is_read_from_prose(text, written):
    assert read_countdown(text) == written
