"""Dates for game time: the real calendar, or a world's own months."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from rules.errors import Refused
from rules.text import gettext as _
from rules.text import gettext_noop as noop
from rules.text import ngettext
from rules.wounds.health import DAY, HOUR

MAX_MONTHS = 50
MAX_DAYS_IN_MONTH = 1000
MAX_YEAR = 999_999
MAX_WORD = 30
#: The length of a month that is given none, and of any month when there is no calendar.
USUAL_MONTH = 30

REAL_MONTHS = (
    *(noop("January"), noop("February"), noop("March"), noop("April"), noop("May"), noop("June")),
    *(noop("July"), noop("August"), noop("September"), noop("October"), noop("November"), noop("December")),
)
#: Leap years repeat in this cycle, which lets any year borrow one that `datetime` knows.
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097
_MONTH_LINE = re.compile(r"(.*[^\s,:])[\s,:]+([0-9]{1,9})(?: days?)?")

_Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_WORD, pattern=r"^[^\x00]*$")]


class Unit(StrEnum):
    MINUTE = "minute"
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


_MINUTES = {
    Unit.MINUTE: 1,
    Unit.HOUR: HOUR,
    Unit.DAY: DAY,
    Unit.WEEK: 7 * DAY,
    Unit.MONTH: USUAL_MONTH * DAY,
    Unit.YEAR: 365 * DAY,
}


@dataclass(frozen=True, slots=True)
class Every:
    count: int
    unit: Unit

    @property
    def minutes(self) -> int:
        """With no calendar to say how long a month or a year is."""
        return self.count * _MINUTES[self.unit]

    def __str__(self) -> str:
        count = self.count
        return {
            Unit.MINUTE: ngettext("every minute", "every %(count)s minutes", count),
            Unit.HOUR: ngettext("every hour", "every %(count)s hours", count),
            Unit.DAY: ngettext("every day", "every %(count)s days", count),
            Unit.WEEK: ngettext("every week", "every %(count)s weeks", count),
            Unit.MONTH: ngettext("every month", "every %(count)s months", count),
            Unit.YEAR: ngettext("every year", "every %(count)s years", count),
        }[self.unit] % {"count": count}


class Date(NamedTuple):
    year: int
    #: These two count from 1.
    month: int
    day: int


class Month(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    name: Annotated[_Word, Field(min_length=1)]
    days: int = Field(default=USUAL_MONTH, ge=1, le=MAX_DAYS_IN_MONTH)


class DayCount:
    """How a campaign without a calendar names its days."""

    def date(self, minutes: int) -> str:
        return _("Day %(day)s") % {"day": minutes // DAY + 1}

    def moment(self, minutes: int) -> str:
        hour, minute = divmod(minutes % DAY, HOUR)
        return _("%(date)s, %(time)s") % {"date": self.date(minutes), "time": f"{hour:02}:{minute:02}"}

    def later(self, minutes: int, span: Every) -> int:
        return minutes + span.minutes

    def next_time(self, first: int, every: Every, *, after: int) -> int:
        """Each is counted from the first, so that the 31st comes back after a short month."""

        def nth(times: int) -> int:
            return self.later(first, Every(every.count * times, every.unit))

        if first > after:
            return first
        passed, ahead = 0, 1
        while nth(ahead) <= after:
            passed, ahead = ahead, 2 * ahead
        while ahead - passed > 1:
            middle = (passed + ahead) // 2
            passed, ahead = (middle, ahead) if nth(middle) <= after else (passed, middle)
        return nth(ahead)


class Calendar(BaseModel, DayCount):
    """`year`, `month` and `day` are the date on which the campaign began."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    year: int = Field(ge=-10 * MAX_YEAR, le=MAX_YEAR)
    month: int = Field(default=1, ge=1)
    day: int = Field(default=1, ge=1)
    #: With none, it is the real calendar, leap years and all.
    months: tuple[Month, ...] = Field(default=(), max_length=MAX_MONTHS)
    #: Follows the year, as in "412 AR".
    era: _Word = ""

    @model_validator(mode="after")
    def _begins_on_a_date(self) -> Self:
        try:
            self._ordinal(Date(self.year, self.month, self.day))
        except Refused as refusal:
            raise ValueError(str(refusal)) from None
        return self

    @property
    def month_names(self) -> list[str]:
        return [each.name for each in self.months] or [_(name) for name in REAL_MONTHS]

    def date_at(self, minutes: int) -> Date:
        return self._from_ordinal(self._start + minutes // DAY)

    def minutes_at(self, when: Date) -> int:
        """The game time at which that day begins."""
        return (self._ordinal(when) - self._start) * DAY

    def making_it(self, today: Date, *, now: int) -> "Calendar":
        """The same months, counted so that game time `now` falls on this date."""
        start = self._from_ordinal(self._ordinal(today) - now // DAY)
        return Calendar(months=self.months, era=self.era, **start._asdict())

    def date(self, minutes: int) -> str:
        year, month, day = self.date_at(minutes)
        words = {"day": day, "month": self.month_names[month - 1], "year": f"{year} {self.era}".strip()}
        return _("%(day)s %(month)s %(year)s") % words

    def later(self, minutes: int, span: Every) -> int:
        if span.unit not in (Unit.MONTH, Unit.YEAR):
            return super().later(minutes, span)
        was, in_year = self.date_at(minutes), len(self.months or REAL_MONTHS)
        years, index = divmod(
            was.month - 1 + span.count * (in_year if span.unit is Unit.YEAR else 1), in_year
        )
        year, month = was.year + years, index + 1
        return self.minutes_at(Date(year, month, min(was.day, self._days_in(year, month)))) + minutes % DAY

    @property
    def _start(self) -> int:
        return self._ordinal(Date(self.year, self.month, self.day))

    def _days_in(self, year: int, month: int) -> int:
        if self.months:
            return self.months[month - 1].days
        return monthrange((year - 1) % _CYCLE_YEARS + 1, month)[1]

    def _ordinal(self, when: Date) -> int:
        """Days since year 1 began."""
        year, month, day = when
        if not 1 <= month <= (count := len(self.months or REAL_MONTHS)):
            raise Refused(_("Choose a month from 1 to %(count)s.") % {"count": count})
        if not 1 <= day <= (days := self._days_in(year, month)):
            words = {"month": self.month_names[month - 1], "days": days}
            raise Refused(_("The days of %(month)s run from 1 to %(days)s.") % words)
        if self.months:
            lengths = [each.days for each in self.months]
            return (year - 1) * sum(lengths) + sum(lengths[: month - 1]) + day - 1
        cycles, within = divmod(year - 1, _CYCLE_YEARS)
        return cycles * _CYCLE_DAYS + date(within + 1, month, day).toordinal() - 1

    def _from_ordinal(self, ordinal: int) -> Date:
        if not self.months:
            cycles, within = divmod(ordinal, _CYCLE_DAYS)
            real = date.fromordinal(within + 1)
            return Date(cycles * _CYCLE_YEARS + real.year, real.month, real.day)
        years, day = divmod(ordinal, sum(each.days for each in self.months))
        index = 0
        while day >= self.months[index].days:
            day, index = day - self.months[index].days, index + 1
        return Date(years + 1, index + 1, day + 1)


def read_months(text: str) -> tuple[Month, ...]:
    """One to a line, as "Thaw, 28"."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MAX_MONTHS:
        raise Refused(_("A year can have %(most)s months at most.") % {"most": MAX_MONTHS})
    return tuple(map(_month, lines))


def _month(line: str) -> Month:
    found = _MONTH_LINE.fullmatch(line[:100])
    name, days = (found[1], int(found[2])) if found else (line, USUAL_MONTH)
    if len(name) > MAX_WORD or not 1 <= days <= MAX_DAYS_IN_MONTH:
        raise Refused(
            _("“%(line)s” is no month. Give a name of up to %(letters)s letters, and 1 to %(days)s days.")
            % {"line": line[:40], "letters": MAX_WORD, "days": MAX_DAYS_IN_MONTH}
        )
    return Month(name=name, days=days)
