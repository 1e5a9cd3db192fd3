"""An item with its damage factors: "Spear (ODF +3)", "Hides, +1 DDF", or "Mail (+2)" under Armour."""

import re
from typing import Any

from transfer.readers.phrases import trimmed, without_asides
from transfer.readers.vocabulary import Section

_NUMBER = r"[+-]?[0-9]{1,2}(?![0-9])"
_FACTOR = re.compile(
    rf"\b(?P<label>[od]df|shield(?= size))(?: size)?[ :=]*(?P<after>{_NUMBER})"
    rf"|(?<![\w+-])(?P<before>{_NUMBER}) ?(?P<unit>[od]df)\b",
    re.IGNORECASE,
)
_SUM = re.compile(rf"(?:.*= ?)?({_NUMBER})")
_BARE = re.compile(r"(.+?):? ([+-][0-9]{1,2})")
_LEFT_OVER = re.compile(r" ?[(\[][ ,;/]*[)\]]|(?<=\()[ ,;]+|[ ,;]+(?=\))")


def read_gear(text: str, section: Section) -> dict[str, Any]:
    factors = {
        (match["label"] or match["unit"]).lower(): int(match["after"] or match["before"])
        for match in _FACTOR.finditer(text)
    }
    name = trimmed(_LEFT_OVER.sub("", _FACTOR.sub("", text))).rstrip(" -") or trimmed(text)
    if not factors and section is not Section.GEAR:
        name, number = _with_number(name)
        if number is not None:
            factors["odf" if section is Section.WEAPONS else "ddf"] = number
    counted = re.fullmatch(r"(.+) [x×] ?([0-9]{1,6})", name)
    return (
        {"name": counted[1], "quantity": int(counted[2]), **factors} if counted else {"name": name, **factors}
    )


def _with_number(text: str) -> tuple[str, int | None]:
    name, asides = without_asides(text)
    if name and asides and (match := _SUM.fullmatch(asides[-1])):
        return " ".join([name, *(f"({aside})" for aside in asides[:-1])]), int(match[1])
    if match := _BARE.fullmatch(text):
        return match[1], int(match[2])
    return text, None
