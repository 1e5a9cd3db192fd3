"""Cutting text at punctuation, but never inside brackets."""

import re
import unicodedata

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
#: Matched against reversed text, since a search for the last one would start afresh at every bracket.
_BRACKET_BACKWARDS = re.compile(r"[)\]]([^()\[\]]*)[(\[]\s*")


def masked(text: str) -> str:
    """The text at its own length, with whatever is in brackets blanked out."""
    for _depth in range(3):
        text = _BRACKETED.sub(lambda match: "\0" * len(match[0]), text)
    return text


def split(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for match in re.finditer(separator, masked(text)):
        parts.append(text[start : match.start()])
        start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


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


def key(text: str) -> str:
    """A label as it is looked up: "Damage_Capacity:" and "damage capacity" are one."""
    return " ".join(re.sub(r"[\W_]+", " ", unicodedata.normalize("NFKC", text).casefold()).split())
