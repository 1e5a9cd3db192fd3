"""The table of hit locations that a campaign can write for itself."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.text import gettext as _
from rules.text import gettext_noop, pgettext

SIDES = ("left", "right")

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
        return sides_of(self.name) if self.paired else (self.name,)


def sides_of(name: str) -> tuple[str, ...]:
    sides = pgettext("body part", "left %(part)s"), pgettext("body part", "right %(part)s")
    return tuple(side % {"part": name} for side in sides)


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
