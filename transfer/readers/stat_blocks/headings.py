"""Lines that open a part of a sheet: "Gifts", "Skills: Bow Good", "Combat Skills (3 points)"."""

import re
from dataclasses import dataclass

from transfer.readers.levels import Levels
from transfer.readers.phrases import key, masked, without_asides
from transfer.readers.ratings import read_value
from transfer.readers.vocabulary import Section, section_called

_GROUP = re.compile(r"((?:[\w/&'-]+ ){1,3})skills", re.IGNORECASE)
_POINTS = re.compile(r"[0-9]+ (?:points?|pts?)\b.*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Heading:
    section: Section
    #: What follows on the same line.
    rest: str = ""
    group: str = ""
    is_plural: bool = True
    #: In brackets after the label.
    aside: str = ""


def read_heading(text: str, levels: Levels) -> Heading | None:
    match = re.match(r"([^:\0]{1,60}?) ?(\0[\0 ]*|:|$| - )[: ]*", masked(text))
    if not match:
        return None
    label, rest = match[1].strip(), text[match.end() :]
    aside = text[match.end(1) : match.end()].strip(" :-")
    section, group = section_called(label), _GROUP.fullmatch(label)
    has_points = any(map(_POINTS.fullmatch, without_asides(text[: match.end()].rstrip(": "))[1]))
    # "Animal Skills: Fair" and "Power (Good)" are traits; "Faults: Poor" is a want of money.
    rating = read_value(label, rest or text[len(label) :].strip(" ():"), levels)
    is_rated = rating and (rest or rating.level.is_word) and not has_points
    if is_rated and section not in (Section.GIFTS, Section.FAULTS) and key(label) != "skills":
        return None
    if section:
        return Heading(
            section, rest, is_plural=key(label).endswith("s") or section is Section.GEAR, aside=aside
        )
    if group and not levels.read(label.split()[0]):
        return Heading(Section.SKILLS, rest, group[1].strip(), aside=aside)
    if has_points and not rest and not levels.read(label.split()[-1] if label else ""):
        return Heading(Section.SKILLS, group=label, aside=aside) if re.search(r"[^\W\d]", label) else None
    return None
