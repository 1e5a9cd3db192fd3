"""An item with its damage factors: "Spear (ODF +3)", "Hides, +1 DDF", or "Mail (+2)" under Armour."""

import re
from typing import Any

from transfer.readers.phrases import split, trimmed, without_asides
from transfer.readers.vocabulary import ARMOUR_WORD, WEAPON_WORD, Section

_NUMBER = r"[+-]?[0-9]{1,2}(?!\w)"
_STATED = r"(?:[od]df|(?:offen|defen)(?:sive(?: damage)?(?: factors?)?|[sc]e))\b"
#: These mean a factor only beside a weapon or an attack. In a gift they can mean anything.
_LOOSE = r"(?:(?:damage|dmg)(?: bonus| factor)?|armou?r|protection)\b"
#: In "+1 ODF +2" the label goes with the second number, but not in "+1 ODF +2 DDF".
_UNCLAIMED = rf"(?![ :=]*{_NUMBER}(?! ?{_STATED}))"
_STATED_FACTOR = rf"\b{_STATED}[ :=]*{_NUMBER}|(?<![\w+-]){_NUMBER} ?(?:to (?=[od]df))?{_STATED}{_UNCLAIMED}"
FACTOR = (
    rf"{_STATED_FACTOR}|(?<![\w+-])\+[0-9]{{1,2}} ?(?:to (?=da))?{_LOOSE}(?! ?[^\W\d])"
    r"|\b(?:damage|dmg):? \+[0-9]{1,2}(?!\w)"
    rf"|(?:(?<![\w ])|(?<=[,;:)-] )){_LOOSE}[ :=]*\+?[0-9]{{1,2}}(?!\w)"
)
_ANY = re.compile(rf"{FACTOR}|\bshield size[ :=]*[0-9]\b", re.IGNORECASE)
#: A gift's "+1 ODF when Hurt" is for the table to apply.
_ALWAYS = re.compile(
    rf"(?:{_STATED_FACTOR})(?![ \w]* (?:when|while|if|vs|against|with|in|only)\b)", re.IGNORECASE
)
_SUM = re.compile(rf"(?:.*= ?)?({_NUMBER})(?:[,;] (.+))?")
_LEFT_OVER = re.compile(r" ?[(\[][ ,;/]*[)\]]|(?<=[(\[])[ ,;/]+|[ ,;/]+(?=[)\]])|(?<=[,;:-]) *[,;]")
_COUNTED = (
    r"(?P<name>.+?) \(?[x×] ?(?P<count>[0-9]{1,6})\)?",
    r"(?P<count>[0-9]{1,6}) ?[x×] (?P<name>.+)",
    r"(?P<name>.+?)(?: \(|: )(?P<count>[0-9]{1,6})\)?",
)


def factors_in(text: str, *, only_stated: bool = False) -> dict[str, int]:
    found = {}
    for match in (_ALWAYS if only_stated else _ANY).finditer(text):
        words = match[0].lower()
        name = "shield" if "shield" in words else "ddf" if re.search("ddf|def|arm|prot", words) else "odf"
        found[name] = int(re.sub(r"[^0-9+-]", "", words))
    return found


def read_gear(text: str, section: Section) -> dict[str, Any]:
    factors = factors_in(text)
    name = _tidy(_LEFT_OVER.sub("", _ANY.sub("", text))) or trimmed(text)
    item: dict[str, Any] = {}
    head, *rest = split(name, " - |: " if factors else r" - |: (?=(?:\S+ ){3})") or [name]
    if rest and not re.fullmatch(_NUMBER, rest[0]):
        name, item["description"] = _tidy(head), _tidy(name[len(head) :])
    if not factors and (factor := factor_of(name, section)):
        name, factors = _with_number(name, factor, needs_sign=section is Section.GEAR)
    if counted := next(filter(None, (re.fullmatch(pattern, name) for pattern in _COUNTED)), None):
        name, item["quantity"] = counted["name"], int(counted["count"])
    return {"name": re.sub(r"^\(([^()]+)\)$", r"\1", name), **item, **factors}


def _tidy(text: str) -> str:
    return re.sub(r"[,:] (?=\()", " ", trimmed(trimmed(text).strip("-/= ")).replace(" ,", ","))


def factor_of(name: str, section: Section = Section.GEAR) -> str | None:
    """Which factor a number with no label would be."""
    if section is Section.ARMOUR or ARMOUR_WORD.search(name):
        return "ddf"
    return "odf" if section is Section.WEAPONS or WEAPON_WORD.search(name) else None


def _with_number(text: str, factor: str, *, needs_sign: bool) -> tuple[str, dict[str, int]]:
    name, asides = without_asides(text)
    for at, aside in enumerate(asides):
        if name and (match := _SUM.fullmatch(aside)) and (match[1][0] in "+-" or not needs_sign):
            others = filter(None, [*asides[:at], match[2], *asides[at + 1 :]])
            return " ".join([name, *(f"({other})" for other in others)]), {factor: int(match[1])}
    if match := re.fullmatch(r"(.+?)(?:[:,]| -)? ([+-][0-9]{1,2})", name):
        return " ".join([match[1], *(f"({aside})" for aside in asides)]), {factor: int(match[2])}
    return text, {}
