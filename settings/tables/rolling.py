"""Rolling on a random table. A row may have a weight, and number ranges, dice and other tables inside it."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from django.utils.translation import gettext as _

from campaigns.folding import fold
from rules.errors import Refused
from settings.tables import dice, lookups

MAX_TABLE_DRAWS = 60
MAX_TABLE_RESULT = 4_000

_WEIGHTED = re.compile(r"(?P<weight>[1-9][0-9]{0,3}) ?[×x] (?P<text>.+)", re.DOTALL)
_SLOT = re.compile(r"\{([^{}]{1,120})\}")
_RANGE = re.compile(r" *([0-9]{1,12}) *[-–] *([0-9]{1,12}) *")


def weighed(row: str) -> tuple[int, str]:
    """ "3 × Wolves" comes up three times as often as "Bears"."""
    match = _WEIGHTED.fullmatch(row)
    return (int(match["weight"]), match["text"]) if match else (1, row)


def renamed(rows: str, old: str, new: str) -> str:
    """The rows, calling on a table by its new name."""
    return _SLOT.sub(lambda slot: f"{{{new}}}" if fold(slot[1]) == fold(old) else slot[0], rows)


def slots_in(rows: str) -> list[str]:
    return _SLOT.findall(rows)


def draw(name: str, tables: Mapping[str, Sequence[str]], generator: Random) -> str:
    by_name = {fold(table): rows for table, rows in tables.items()}
    draws = iter(range(MAX_TABLE_DRAWS))

    def roll(table: str) -> str:
        if next(draws, None) is None:
            raise Refused(_("“%(name)s” never stops rolling. Does a table name itself?") % {"name": name})
        if fold(table) not in by_name:
            raise Refused(
                _("There is no table called “%(name)s”. Add it, or mend the row.") % {"name": table}
            )
        if lookup := lookups.read(by_name[fold(table)]):
            return _SLOT.sub(fill, lookup.roll(generator))
        weights, texts = zip(*map(weighed, by_name[fold(table)]), strict=True)
        return _SLOT.sub(fill, generator.choices(texts, weights)[0])

    def fill(slot: re.Match[str]) -> str:
        if ends := _RANGE.fullmatch(slot[1]):
            number = generator.randint(*sorted(map(int, ends.groups())))
        elif (written := dice.PATTERN.fullmatch(slot[1].strip())) and fold(slot[1]) not in by_name:
            number = dice.Dice.of(written).roll(generator)
        else:
            return roll(slot[1])
        return f"{number:,}" if number > 9999 else str(number)

    return roll(name)[:MAX_TABLE_RESULT]
