"""Lines that open a part of a sheet: "Gifts", "Skills: Bow Good", "Combat Skills (3 points)"."""

import re
from dataclasses import dataclass

from transfer.readers.excerpts import replaced
from transfer.readers.levels import Levels
from transfer.readers.phrases import key, masked, without_asides
from transfer.readers.ratings import Form, read_rating, read_value
from transfer.readers.vocabulary import CARRIED, Section, section_called

_LABEL = re.compile(r"([^:\0]{1,60}?)(?: #?[0-9])? ?(\0[\0 ]*(?:- )?|:|$| [-=] )[: ]*")
#: "SKILLS Bow Good" needs no colon.
_CAPITALS = re.compile(r"([A-Z]{3,}S) ()(?=[A-Z][a-z])")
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
    #: All that stands before `rest`.
    label: str = ""


def read_heading(text: str, levels: Levels) -> Heading | None:
    mask = masked(text)
    match = _CAPITALS.match(mask) or _LABEL.match(mask)
    if not match:
        return None
    label, rest = match[1].strip(), text[match.end() :]
    aside = str(text[match.start(2) : match.end()]).strip(" :-=")
    head = text[: match.end()].strip()
    section, group = section_called(label), _GROUP.fullmatch(label)
    has_points = any(map(_POINTS.fullmatch, without_asides(aside)[1]))
    if not (section or group or has_points) or (
        not has_points and _is_trait(text, label, rest, aside, levels)
    ):
        return None
    if section:
        is_plural = key(label).endswith("s") or section is Section.GEAR
        return Heading(section, _unbracketed(rest), is_plural=is_plural, aside=aside, label=head)
    if group and not levels.read(label.split()[0]):
        return Heading(Section.SKILLS, rest, group[1].strip(), aside=aside, label=head)
    if has_points and not rest and label and not levels.read(label.split()[-1]):
        return (
            Heading(Section.SKILLS, group=label, aside=aside, label=head)
            if re.search(r"[^\W\d]", label)
            else None
        )
    return None


def _is_trait(text: str, label: str, rest: str, aside: str, levels: Levels) -> bool:
    """So are "Animal Skills: Fair" and "Power (Good)", but "Faults: Poor" is a want of money."""
    section = section_called(label)
    if section in (Section.GIFTS, Section.FAULTS) or key(label) == "skills":
        return False
    rating = read_value(label, rest or aside, levels) or read_value(label, re.split("[,;] ", rest)[0], levels)
    whole = read_rating(text, levels) if section is Section.NOTES else None
    if whole and whole.level.is_word and whole.form is not Form.TRAILING and len(whole.name.split()) < 5:
        return True
    if section is Section.NOTES and (first := read_rating(re.split("[,;] ", rest)[0], levels)):
        # As in "Lore: Dragons: Good", or "Languages: Elvish (Good)".
        rating = rating or (first if first.form in (Form.LABELLED, Form.BRACKETED) else None)
    if rating is None or rating.strange_word:
        return False
    return rating.level.is_word or bool(rest and (section not in CARRIED or levels.value(str(rest))))


def _unbracketed(rest: str) -> str:
    """YAML writes a list as `["Lucky", "Rich"]`."""
    if re.fullmatch(r"\[[^\[\]]*\]|\{[^{}]*\}", rest):
        return replaced(rest[1:-1], '"').strip()
    return rest
