"""A countdown, as a scenario writes it: "The tide comes in, 6, hidden, every 10 minutes"."""

import re
from dataclasses import dataclass

from rules.calendar import Every, Unit

MAX_SIZE = 100
USUAL_SIZE = 4

_SIZE = re.compile(r"([0-9]{1,3})(?: (?:steps|ticks|segments|boxes))?")
_PACE = re.compile(rf"(?:every|each) (?:([1-9][0-9]{{0,2}}) )?({'|'.join(Unit)})s?")
_LAST_TERM = re.compile(r"(.*[^\s,(])\s*[,(]\s*([^,()]+)\)?")


@dataclass(frozen=True, slots=True)
class Written:
    name: str
    size: int = USUAL_SIZE
    hidden: bool = False
    every: Every | None = None


def read_countdown(text: str) -> Written:
    """Terms are taken from the end, in any order, so that a name can hold commas."""
    name, size, hidden, every = text[:500].strip(" ."), None, False, None
    while found := _LAST_TERM.fullmatch(name):
        term = found[2].strip().lower()
        if size is None and (sized := _SIZE.fullmatch(term)) and 1 <= int(sized[1]) <= MAX_SIZE:
            size = int(sized[1])
        elif term in ("hidden", "secret"):
            hidden = True
        elif paced := _PACE.fullmatch(term):
            every = Every(int(paced[1] or 1), Unit(paced[2]))
        else:
            break
        name = found[1]
    return Written(name, size or USUAL_SIZE, hidden, every)
