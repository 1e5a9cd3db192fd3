"""Where a hit lands. One table serves hit locations, armour by location and body-part wounds."""

from __future__ import annotations

from rules.chance import FUDGE_DIE, FaceSource
from rules.errors import Refused
from rules.localising import BODY_PART
from rules.options.locations import HUMAN, SIDES, Location, sides_of
from rules.ruleset import Ruleset
from rules.text import gettext as _
from rules.text import pgettext

_COIN = (0, 1)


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
    translated = {english: local.casefold() for local, english in human_parts().items()}.get(wanted)
    for row in rules.locations:
        for part in row.parts:
            if {wanted, translated} & {part.casefold(), row.name.casefold()}:
                return part
    raise Refused(
        _("There is no hit location called “%(name)s”. Choose one of: %(parts)s.")
        % {"name": text[:40], "parts": ", ".join(parts(rules))}
    )


def human_parts() -> dict[str, str]:
    """The English for each of the usual parts, by its name at this table."""
    found = {}
    for row in HUMAN:
        found[local := pgettext(BODY_PART, row.name)] = row.name
        found |= zip(sides_of(local), (f"{side} {row.name}" for side in SIDES), strict=True)
    return found


def covers(covered: tuple[str, ...], part: str) -> bool:
    """Armour for "left arm", "arm" or "arms" protects the left arm. Armour that names no part fits all."""
    if not covered:
        return True
    singulars = _singulars()
    # A world's gear, and a sheet from a file, may name the parts in English.
    words = (each.casefold() for word in covered for each in (word, pgettext(BODY_PART, word.casefold())))
    names = (name for word in words for name in (word, singulars.get(word, word.removesuffix("s"))))
    return any(part.casefold() == each.casefold() for name in names for each in (name, *sides_of(name)))


def _singulars() -> dict[str, str]:
    plurals = {
        pgettext("body part", "arms"): "arm",
        pgettext("body part", "hands"): "hand",
        pgettext("body part", "legs"): "leg",
        pgettext("body part", "feet"): "foot",
    }
    return {plural.casefold(): pgettext(BODY_PART, name) for plural, name in plurals.items()}
