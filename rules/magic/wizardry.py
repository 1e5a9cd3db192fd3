"""Tech and Wizardry: levels for worlds, devices and people."""

from enum import StrEnum

from rules.errors import Refused
from rules.explained import Explained, Step
from rules.ruleset import Ruleset
from rules.sheets import Sheet
from rules.text import gettext as _
from rules.text import gettext_noop

EDGE = 3
MAX_RATING = 10
LEVELS = range(-EDGE, EDGE + 1)

#: By level, from Terrible to Superb: what its Tech and its Wizardry are like.
AGES = (
    (gettext_noop("stone age"), gettext_noop("works by luck, wastefully")),
    (gettext_noop("classical to Renaissance"), gettext_noop("practised without theory")),
    (gettext_noop("early industry"), gettext_noop("codified and safe")),
    (gettext_noop("the 20th century"), gettext_noop("researched")),
    (gettext_noop("first settlements in space"), gettext_noop("makes matter")),
    (gettext_noop("mature spacefaring"), gettext_noop("bends space; gates; in everyday use")),
    (
        gettext_noop("instruments that measure %(magic)s"),
        gettext_noop("nearly anything, given power and time"),
    ),
)

#: Rows are Wizardry and columns are Id, each from Terrible to Superb. It follows no formula.
_MAGIC_POINTS = (
    (1, 6, 11, 16, 21, 26, 31),
    (7, 12, 17, 22, 27, 32, 37),
    (13, 18, 23, 28, 33, 38, 43),
    (15, 20, 25, 30, 35, 40, 45),
    (16, 21, 26, 32, 37, 42, 47),
    (19, 24, 31, 38, 43, 48, 53),
    (22, 27, 37, 44, 49, 54, 59),
)
_GIFTS_FOR_SUM = (-2, -1, -1, 0, 1, 1, 2)


class Gravity(StrEnum):
    ZERO = "zero"
    LOW = "low"
    STANDARD = "standard"


def _index(level: int) -> int:
    return min(max(level, -EDGE), EDGE) + EDGE


def level_from_rating(rating: int) -> int:
    """Old ratings convert by threes."""
    if abs(rating) > MAX_RATING:
        raise Refused(_("Old ratings run from -10 to +10."))
    return round(rating / 3)


def ratings_at(level: int) -> tuple[int, int]:
    return 3 * level - 1, 3 * level + 1


def homeworld_cost(*, tech: int, wizardry: int, gravity: Gravity) -> Explained[int]:
    """In gifts; a negative cost is that many faults."""
    weight = {Gravity.ZERO: -1, Gravity.LOW: 0, Gravity.STANDARD: 1}[gravity]
    return Explained.sum(
        Step(_("Tech and Wizardry"), _GIFTS_FOR_SUM[_index(tech + wizardry)]), Step(_("Gravity"), weight)
    )


def magic_points(*, id_level: int, wizardry: int) -> int:
    return _MAGIC_POINTS[_index(wizardry)][_index(id_level)]


def magic_points_of(sheet: Sheet, rules: Ruleset) -> int:
    usual = sheet.overall_level or 0
    return magic_points(
        id_level=sheet.level(rules.id_trait, default=usual),
        wizardry=sheet.level(rules.wizardry_trait, default=usual),
    )


def magical_effect(id_level: int) -> int:
    return -id_level


def needs_on_device(*, id_level: int, tech: int) -> int | None:
    """The natural total that makes a spell work on a device; None when it works with no roll."""
    short = tech - magical_effect(id_level)
    return short if short > 0 else None
