"""Where a hit lands. One table serves hit locations, armour by location and body-part wounds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.chance import FUDGE_DIE, FaceSource
from rules.errors import Refused
from rules.text import gettext as _
from rules.text import gettext_noop

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

SIDES = ("left", "right")
_COIN = (0, 1)
_PLURALS = {"foot": "feet"}

Total = Annotated[int, Field(ge=-4, le=4)]


class Location(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)] = Field(
        title=gettext_noop("Part")
    )
    lowest: Total | None = Field(None, title=gettext_noop("4dF from"))
    highest: Total | None = Field(None, title=gettext_noop("4dF to"))
    called: int = Field(2, ge=0, le=9, title=gettext_noop("Degree when called"))
    paired: bool = Field(False, title=gettext_noop("Left and right"))
    vital: bool = Field(False, title=gettext_noop("Vital"))

    @property
    def totals(self) -> range:
        if self.lowest is None:
            return range(0)
        return range(self.lowest, (self.lowest if self.highest is None else self.highest) + 1)

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(f"{side} {self.name}" for side in SIDES) if self.paired else (self.name,)


HUMAN = (
    Location(name="head", lowest=3, highest=4, called=3, paired=False, vital=True),
    Location(name="torso", lowest=-1, highest=1, called=1, paired=False, vital=True),
    Location(name="arm", lowest=2, highest=2, called=2, paired=True, vital=False),
    Location(name="hand", lowest=-3, highest=-3, called=3, paired=True, vital=False),
    Location(name="leg", lowest=-2, highest=-2, called=2, paired=True, vital=False),
    Location(name="foot", lowest=-4, highest=-4, called=3, paired=True, vital=False),
)


def faults(table: tuple[Location, ...]) -> Iterable[str]:
    if sorted(total for row in table for total in row.totals) != list(range(-4, 5)):
        yield _("Each 4dF total from −4 to +4 must lead to exactly one hit location.")
    names = [part.casefold() for row in table for part in row.parts]
    if len(set(names)) < len(names):
        yield _("Each hit location needs a name of its own.")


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
