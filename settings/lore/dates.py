"""The date in an event's "When", as far as it can be made out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from campaigns import languages
from campaigns.folding import fold
from rules.calendar import REAL_MONTHS
from settings.limits import MAX_ORDER

_ANY_NUMBER = re.compile(r"(?<![\w])[-−]?[0-9][0-9,]{0,10}")
_NUMBER = re.compile(r"(?:(?<![\w-])-)?(?<![0-9])(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?![0-9])")
_TIME = re.compile(r"(?<![0-9])([0-9]{1,2}):([0-9]{2})(?::[0-9]{2}(?:\.[0-9]+)?)?(?: ?([ap])\.?m\b)?")
_ZONE = re.compile(r"(?<=:[0-9]{2})[-+][01][0-9]:[0-9]{2}(?<=[0-9]{2}:[0-9]{2}:[0-9]{2}.{6})")
_YEAR_FIRST = re.compile(
    r"(?<![\w/.-])(-?[0-9]{3,6}) ?[-/.年] ?(1[0-2]|0?[1-9])(?![0-9])(?: ?[-/.月] ?([0-9]{1,2})(?![0-9]))?"
)
_YEAR_LAST = re.compile(r"(?<![0-9])([0-9]{1,2})([-/.])([0-9]{1,2})\2([0-9]{2,6})(?![0-9])")
_BACKWARDS = re.compile(
    r"(?<![a-z])(?:b\.? ?c\.?(?:e\.?)?|bby|years? (?:ago|before))(?![a-z])|[紀纪]元前|公元前"
)
_BEFORE_A_YEAR = re.compile(r"\b(?:year|a\.?d\.?) ?$")
_AFTER_A_YEAR = re.compile(r" ?(?:a\.?d|c\.?e|b\.?c\.?e?|dr|years? ago)\b|(?:st|nd|rd|th) year|年")
_LARGE = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,3})?) (thousand|million|billion)")
_SIZES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_CENTURY = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th)?[ -]century")
_REAL = {
    **{"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12, "sept": 9},
    **{name.lower()[:cut]: number for number, name in enumerate(REAL_MONTHS, 1) for cut in (3, None)},
}
#: These count only at a table of their own language: in an English world, "300 A.C." may be after something.
_LOCAL_BACKWARDS = {
    "de": re.compile(r"(?<![a-z])(?:v\.? ?chr|vor christus)(?![a-z])"),
    "es": re.compile(r"(?<![a-z])(?:a\.? ?(?:de )?c|antes de cristo)(?![a-z])"),
    "fr": re.compile(r"(?<![a-z])av(?:\.|ant)? ?(?:j\.?-?c|jesus-christ)(?![a-z])"),
}
_LOCAL_SEASONS = {
    "de": {"Frühling": 3, "Frühjahr": 3, "Sommer": 6, "Herbst": 9},
    "es": {"primavera": 3, "verano": 6, "otoño": 9, "invierno": 12},
    "fr": {"printemps": 3, "été": 6, "automne": 9, "hiver": 12},
}
#: A number above this is no day of a month.
_LONGEST_MONTH = 31


class Moment(NamedTuple):
    """What isn't known is 0, so that "1204" comes before "March 1204"."""

    year: int
    month: int = 0
    day: int = 0
    minute: int = 0


def read(when: str, months: Sequence[str] = ()) -> Moment | None:
    """`months` are a world's own, in order. They never change which number is the year."""
    text = _ZONE.sub("", re.sub("[−–‑]", "-", fold(when)))
    minute = _minute(time) if (time := _TIME.search(text)) else 0
    text = _TIME.sub(" ", text)
    if not (found := _in_figures(text) or _in_words(text, months)) or abs(found.year) > MAX_ORDER:
        return None
    return found._replace(year=-abs(found.year) if _counts_back(text) else found.year, minute=minute)


def year_in(when: str) -> int | None:
    return moment.year if (moment := read(when)) else None


def gives(when: str, order: int | None) -> bool:
    """Whether this place may have come from the date. Release 0.1 took the date's last number."""
    last = [int(each.replace(",", "").replace("−", "-")) for each in _ANY_NUMBER.findall(when)[-1:]]
    return order in (None, year_in(when), *last)


def _counts_back(text: str) -> bool:
    return bool(_BACKWARDS.search(text) or _LOCAL_BACKWARDS.get(languages.active(), _BACKWARDS).search(text))


def _real_months() -> dict[str, int]:
    """Months and seasons, in English and in the table's language."""
    local = {gettext(name): number for number, name in enumerate(REAL_MONTHS, 1)}
    local |= _LOCAL_SEASONS.get(languages.active(), {})
    return _REAL | {fold(name): number for name, number in local.items()}


def _minute(time: re.Match[str]) -> int:
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return 60 * hour + int(time[2])


def _in_figures(text: str) -> Moment | None:
    if date := _YEAR_FIRST.search(text):
        return Moment(*(int(part or 0) for part in date.groups()))
    if not (date := _YEAR_LAST.search(text)):
        return None
    first, second, year = int(date[1]), int(date[3]), int(date[4])
    if second > 12:
        return Moment(year, first, second)
    # 01/02/1204 is in January or February, according to who wrote it, so only its year counts.
    return Moment(year, second, first) if first > 12 or first == second or date[2] == "." else Moment(year)


def _in_words(text: str, months: Sequence[str]) -> Moment | None:
    if large := _LARGE.search(text):
        return Moment(round(float(large[1]) * _SIZES[large[2]]))
    if century := _CENTURY.search(text):
        return Moment(100 * int(century[1]) if _counts_back(text) else 100 * int(century[1]) - 99)
    numbers = {found: int(found[0].replace(",", "")) for found in _NUMBER.finditer(text)}
    if not numbers:
        return None

    def likeness_to_a_year(found: re.Match[str]) -> tuple[bool, bool, int]:
        is_called = _BEFORE_A_YEAR.search(text, 0, found.start()) or _AFTER_A_YEAR.match(text, found.end())
        return bool(is_called), abs(numbers[found]) > _LONGEST_MONTH, found.start()

    year = numbers.pop(max(numbers, key=likeness_to_a_year))
    month = _month_in(text, {fold(name): number for number, name in enumerate(months, 1)} or _real_months())
    is_counted = month or re.search(r"\bday\b", text)
    return Moment(year, month, abs(next(iter(numbers.values()), 0)) if is_counted else 0)


def _month_in(text: str, numbers: dict[str, int]) -> int:
    """The longest name wins, so that "Late Thaw" isn't taken for "Thaw"."""
    named = (name for name in numbers if name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
    return numbers.get(max(named, key=len, default=""), 0)
