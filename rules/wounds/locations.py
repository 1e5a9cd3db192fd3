"""Where a hit lands. One table serves hit locations, armour by location and body-part wounds."""

from __future__ import annotations

from rules.chance import FUDGE_DIE, FaceSource
from rules.errors import Refused
from rules.options.locations import SIDES, Location
from rules.ruleset import Ruleset
from rules.text import gettext as _

_COIN = (0, 1)
_PLURALS = {"foot": "feet"}


def parts(rules: Ruleset) -> tuple[str, ...]:
    return tuple(part for row in rules.locations for part in row.parts)


def at_total(rules: Ruleset, total: int) -> Location:
    return next(row for row in rules.locations if total in row.totals)


def body(rules: Ruleset) -> str:
    """Where a hit goes when nothing sends it elsewhere."""
    return at_total(rules, 0).parts[0]


def random_location(rules: Ruleset, faces: FaceSource, *, sides: FaceSource | None = None) -> str:
    """Throws 4dF. Left or right comes from `sides`, so that typed-in dice need no coin."""
    row = at_total(rules, sum(faces.throw(FUDGE_DIE) for _die in range(4)))
    return row.parts[(sides or faces).throw(_COIN)] if row.paired else row.name


def row_of(rules: Ruleset, part: str) -> Location | None:
    return next((row for row in rules.locations if part == row.name or part in row.parts), None)


def parse_part(rules: Ruleset, text: str) -> str:
    wanted = " ".join(text.casefold().split())
    for row in rules.locations:
        for part in row.parts:
            if wanted in (part.casefold(), row.name.casefold()):
                return part
    raise Refused(
        _("There is no hit location called “%(name)s”. Choose one of: %(parts)s.")
        % {"name": text[:40], "parts": ", ".join(parts(rules))}
    )


def covers(covered: tuple[str, ...], part: str) -> bool:
    """Armour for "left arm", "arm" or "arms" protects the left arm. Armour that names no part fits all."""
    if not covered:
        return True
    part = part.casefold()
    side, _space, limb = part.partition(" ")
    name = limb if side in SIDES else part
    return any(word.casefold() in (part, name, _PLURALS.get(name, f"{name}s")) for word in covered)
