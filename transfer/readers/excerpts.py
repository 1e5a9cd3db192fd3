"""Text that remembers where in the source each of its letters stood, however it is cut and joined."""

import re
from collections.abc import Callable, Container, Sequence
from typing import SupportsIndex

#: The place of a letter that the reader put in, such as the colon between two cells.
_NOWHERE = -1


class Excerpt(str):
    """Slices, `+` and `strip` keep the places. Whatever else `str` can do gives plain text."""

    places: tuple[int, ...]

    def __new__(cls, text: str, places: Sequence[int] | None = None) -> "Excerpt":
        excerpt = super().__new__(cls, text)
        excerpt.places = tuple(range(len(text)) if places is None else places)
        return excerpt

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        text = super().__getitem__(key)
        return Excerpt(text, self.places[key]) if isinstance(key, slice) else text

    def __add__(self, other: str) -> str:
        return joined([self, other])

    def __radd__(self, other: str) -> str:
        return joined([other, self])

    def strip(self, chars: str | None = None, /) -> str:
        return self[len(self) - len(self.lstrip(chars)) : len(self.rstrip(chars))]


def places(text: str) -> list[int]:
    return [place for place in getattr(text, "places", ()) if place != _NOWHERE]


def start_of(text: str) -> int:
    return min(places(text), default=_NOWHERE)


def joined(parts: Sequence[str], between: str = "") -> str:
    found: list[int] = []
    for part in parts:
        found += getattr(part, "places", None) or [_NOWHERE] * len(part)
        found += [_NOWHERE] * len(between)
    text = between.join(parts)
    return Excerpt(text, found[: len(text)])


def group(match: re.Match[str], name: int | str) -> str:
    return match.string[match.start(name) : match.end(name)]


def replaced(
    text: str, pattern: str | re.Pattern[str], new: str | Callable[[re.Match[str]], str] = ""
) -> str:
    parts, start = [], 0
    for match in re.finditer(pattern, text):
        parts += [text[start : match.start()], new if isinstance(new, str) else new(match)]
        start = match.end()
    return joined([*parts, text[start:]]) if parts else text


def cut(text: str, pattern: str | re.Pattern[str]) -> list[str]:
    """Like `re.split`."""
    parts, start = [], 0
    for match in re.finditer(pattern, text):
        parts.append(text[start : match.start()])
        start = match.end()
    return [*parts, text[start:]]


def without(text: str, taken: Container[int]) -> list[str]:
    """The runs of the text that stand at none of these places."""
    marks = "".join(" " if at == _NOWHERE or at in taken else "x" for at in getattr(text, "places", ()))
    return [text[run.start() : run.end()] for run in re.finditer("x+", marks)]
