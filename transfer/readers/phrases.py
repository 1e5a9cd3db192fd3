"""Cutting text at punctuation, but never inside brackets."""

import re
import unicodedata
from functools import lru_cache

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
#: Matched against reversed text, since a search for the last one would start afresh at every bracket.
_BRACKET_BACKWARDS = re.compile(r"[)\]]([^()\[\]]*)[(\[]\s*")
_CARRIES_ON = re.compile(
    r"[+-][0-9]|[0-9]+ ?(?:ft|feet|m|'|lbs?|kg)\.?$|(?:but|especially"
    r"|which|who|even|except|so|unless|e\.g|etc"
    r"|[od]df|(?:offen|defen)sive|(?:damage|dmg|range)(?=:? [+0-9]))\b",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"(?:he|she|it|they|i|we|you|this|these|here|there|his|her|its|their|my)\b", re.I)
_SMALL = """
    a an the and but or of to in on at for from with by as is are was were be been has have had he she it they
    his her its their him them who that this when if not no will can i my you me we so up out into after
"""
_SMALL_WORDS = frozenset(_SMALL.split())


def masked(text: str) -> str:
    """The text at its own length, with whatever is in brackets blanked out."""
    text = str(text)
    for _depth in range(3 if "(" in text or "[" in text else 0):
        text = _BRACKETED.sub(lambda match: "\0" * len(match[0]), text)
    return text


def split(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for match in re.finditer(separator, masked(text)):
        parts.append(text[start : match.start()])
        start = match.end()
    return [stripped for part in (*parts, text[start:]) if (stripped := part.strip())]


def listed(text: str, *, is_list: bool) -> list[str]:
    """Gifts or gear. Commas part them where a list is expected, or where the text looks like one."""
    if len(parts := split(text, r";| [•·/] ")) != 1 or text.endswith(";"):
        return parts
    parts = []
    for part in split(text, r",(?![0-9]{3})"):
        if parts and _CARRIES_ON.match(part):
            parts[-1] += ", " + part
        else:
            parts.append(part[4:] if parts and part.startswith("and ") else part)
    described = [bool(re.search(": | - ", masked(part))) for part in parts]
    are_alike = len({part[0].isupper() for part in parts if part[0].isalpha()}) == 1
    if any(described[:1]) and not all(described) and not (is_list and are_alike):
        return [text]
    return parts if is_list or are_alike or len(parts) > 2 else [text]


def described(text: str) -> tuple[str, str]:
    """A name, and its cost or the sentence about it: "Huge [2 gifts]", "Hunted - the Guild wants her."

    A mere phrase, as in "Phobia: deep water", is part of the name.
    """
    if cost := re.fullmatch(r"(.+) \[([0-9][^\[\]]*)\]\.?", text):
        return cost[1], cost[2]
    joint = re.search(r" --? |: ", masked(text))
    is_sentence = joint and text.endswith(".") and len(text[joint.end() :].split()) > 2
    if joint and joint.start() and (is_sentence or joint[0] == " -- "):
        return trimmed(text[: joint.start()]), text[joint.end() :]
    return trimmed(text), ""


def is_prose(text: str) -> bool:
    """A sentence, as against a name, a label or a list."""
    words = re.findall(r"[^\W\d_][\w']*", masked(text))
    fillers = sum(word.casefold() in _SMALL_WORDS for word in words)
    is_closed = text.rstrip("\"')").endswith((".", "!", "?"))
    is_quoted = len(words) > 2 and bool(re.fullmatch(r'"[^"]*[.!?]?"(?: - .*)?', text) and " " in text)
    has_subject = len(words) > 2 and bool(_SUBJECT.match(text))
    if is_quoted or (is_closed and (has_subject or (bool(words) and text[-1] in "!?"))):
        return True
    return len(words) >= (5 if is_closed else 9) and fillers * 6 >= len(words)


def without_asides(text: str) -> tuple[str, list[str]]:
    """Take the brackets off the end: "Good (3) [racial]" gives "Good", and "3" and "racial"."""
    asides: list[str] = []
    text = text.strip()
    backwards, taken = text[::-1], 0
    while match := _BRACKET_BACKWARDS.match(backwards, taken):
        asides.append(match[1][::-1].strip())
        taken = match.end()
    return text[: len(text) - taken], asides[::-1]


def trimmed(text: str) -> str:
    return " ".join(text.split()).strip(" ;,:").removesuffix(".").strip()


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """A label as it is looked up: "Damage_Capacity:" and "damage capacity" are one."""
    return " ".join(re.sub(r"[\W_]+", " ", unicodedata.normalize("NFKC", text).casefold()).split())
