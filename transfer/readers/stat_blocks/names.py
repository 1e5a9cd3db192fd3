"""What could be a character's name, and what it says."""

import re

from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.gear import factors_in
from transfer.readers.phrases import is_prose, key, masked, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form
from transfer.readers.stat_blocks.headings import read_heading
from transfer.readers.stat_blocks.lists import PAUSE, is_detail, level_label, pieces
from transfer.readers.vocabulary import NAME_LABEL, SKILL_GROUP, WOUND_WORD, is_label

_SHEET = (
    r"(?:(?:my|an?|the|new) )?(?:fudge )?(?:(?:player )?character|n?pc|creature"
    r"|stat)(?: (?:record|sheet|block|profile))*"
)
#: What stands round a name in a banner: "Character sheet: Runa", "NPC 2 - Runa", "Runa's character sheet".
_DRESSING = re.compile(
    rf"^(?:{_SHEET}(?: #?[0-9]+)?(?: ?:| -| for) |\[\w+\] )|(?:'s| -|:) {_SHEET}$", re.IGNORECASE
)
_TITLE = re.compile(
    r"\b(?:fudge|sheets?|characters|npcs|pcs|pre-?gens?|villains|party"
    r"|bestiary|campaign|session|chapter|roster"
    r"|monsters|creatures|encounters?|appendix|cast|page [0-9]+|posted|wrote"
    r"|says|thread|hi|hello|hey|greetings)\b"
    r"|[0-9]:[0-9]{2}|[@/]\w|^(?:re|my|here)\b|^!\[",
    re.IGNORECASE,
)


def labelled_name(text: str) -> str | None:
    match = re.match(r"(.{1,30}?)(?: #?[0-9]+)? ?(?::| [-=] )", text)
    if match and (NAME_LABEL.fullmatch(key(match[1])) or re.fullmatch(_SHEET, key(match[1]))):
        return text[match.end() :].strip()
    return None


def christen(draft: ParsedCharacter, text: str, filler: Filler) -> None:
    """Both "Ash, Hunter" and "Ash (Hunter)" give a name and a concept. After "Name:", all is the name."""
    label = text.partition(":")[0]
    if key(label).endswith("name") and (name := labelled_name(text)):
        draft.name = re.sub(r'^"([^"]*)"$', r"\1", without_scale(draft, name, filler))
        return
    text = _DRESSING.sub("", labelled_name(text) or text)
    body, asides = without_asides(trimmed(without_scale(draft, text, filler)))
    name, *rest = split(body, rf", | - |: |{PAUSE}") or [""]
    name, more = without_asides(name)
    draft.name = name
    draft.concept = ", ".join(filter(None, map(trimmed, [*more, *rest, *asides, draft.concept])))


def without_scale(draft: ParsedCharacter, text: str, filler: Filler) -> str:
    """A Scale beside the name or the concept goes on the sheet."""
    if scale := SCALE.search(text):
        filler.scale(draft, scale[0], scale[0])
        return trimmed(re.sub(r"\( *\)", "", text.replace(scale[0], "")))
    return text


def could_be_name(text: str, filler: Filler) -> bool:
    """A name can be "Great White Shark", but not "Great Strength" or "Sword: Great"."""
    head = next(iter(split(without_asides(text)[0], rf", | - |: |{PAUSE}")), "")
    if (
        len(text) > 200
        or not re.search(r"[^\W\d_]", head)
        or len(head.split()) > 8
        or is_prose(head)
        or re.search(r" (?:is|was) (?:an?|the) |^!\[", text)
    ):
        return False
    if is_prose(text) and head.split()[-1].islower():
        return False
    if is_label(head) or is_detail(text, filler) or read_heading(text, filler.levels) or factors_in(text):
        return False
    ratings = [rating for piece in pieces(text, filler) if (rating := filler.rating(piece))]
    is_trait = len(ratings) > 1 or any(
        filler.is_attribute(r.name)
        or r.form is Form.LABELLED
        or (r.form is Form.BRACKETED and r.level.is_word)
        for r in ratings
    )
    is_wounds = WOUND_WORD.match(text) or re.fullmatch(r"[OoXx\W0-9]+", text)
    return not (
        is_trait
        or is_wounds
        or level_label(text, filler)
        or (SKILL_GROUP.fullmatch(key(head)) and key(head) != "merchant")
    )


def is_page_title(text: str) -> bool:
    """Such as "My villains", or the head of a forum post."""
    head = split(without_asides(_DRESSING.sub("", text))[0] + " .", ", | - (?!.*[0-9]:)")[0]
    return bool(_TITLE.search(without_asides(head)[0]))


def one_liner(text: str, filler: Filler) -> tuple[str, str] | None:
    """The name and the traits of "Thug: Strength Good, Club Fair"."""
    matches = list(re.finditer(rf": | - |, |{PAUSE}", masked(text[:200])))[:3]
    for match in sorted(matches, key=lambda match: match[0] != ": "):
        name, rest = text[: match.start()], text[match.end() :]
        if ":" in masked(name) or not could_be_name(name, filler):
            continue
        parts = pieces(rest, filler)
        first = filler.rating(parts[0]) if parts else None
        is_traits = first and (len(parts) > 1 or (filler.is_attribute(first.name) and match[0] != ", "))
        is_traits = is_traits or (len(parts) > 1 and bool(SCALE.match(parts[0])))
        if is_traits and not filler.levels.read(without_asides(parts[0])[0]):
            return None if match[0] != ": " and filler.rating(name) else (name, rest)
    return None
