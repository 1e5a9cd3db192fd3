"""The wound tracks that a campaign can choose, or write for itself."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.text import gettext as _
from rules.text import gettext_noop


class TrackRow(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)] = Field(
        title=gettext_noop("Wound")
    )
    damage: int = Field(ge=1, le=200, title=gettext_noop("From damage"))
    boxes: int = Field(ge=1, le=8, title=gettext_noop("Boxes"))
    penalty: int = Field(ge=-9, le=0, title=gettext_noop("Penalty"))


_NAMES = (
    gettext_noop("Scratch"),
    gettext_noop("Hurt"),
    gettext_noop("Very Hurt"),
    gettext_noop("Incapacitated"),
    gettext_noop("Near Death"),
)

_PENALTIES = (0, -1, -2, -2, -2)

_BOXES = {"standard": (3, 1, 1, 1, 1), "cinematic": (4, 2, 1, 1, 1), "epic": (3, 2, 2, 1, 1)}


@cache
def ready_made(shape: str, *, doubled: bool) -> tuple[TrackRow, ...]:
    damage = (1, 2, 4, 6, 7) if shape == "epic" else (1, 4, 7, 10, 13) if doubled else (1, 3, 5, 7, 9)
    return tuple(
        TrackRow(name=name, damage=least, boxes=boxes, penalty=penalty)
        for name, least, boxes, penalty in zip(_NAMES, damage, _BOXES[shape], _PENALTIES, strict=True)
    )


STANDARD_TRACK = ready_made("standard", doubled=False)


def faults(track: tuple[TrackRow, ...]) -> Iterable[str]:
    if any(worse.damage <= lesser.damage for lesser, worse in pairwise(track)):
        yield _("Each wound on the track must take more damage than the one before it.")
    if any(worse.penalty > lesser.penalty for lesser, worse in pairwise(track)):
        yield _("A worse wound can’t have a lighter penalty than the one before it.")
