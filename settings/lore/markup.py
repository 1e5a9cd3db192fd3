"""The two things that articles add to Markdown: `[[links]]` and `:::secret` passages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from settings.limits import MAX_LINE
from settings.vocabulary import key_of

#: Inside a Markdown table the bar has to be written `\|`.
LINK = re.compile(
    rf"\[\[(?P<name>[^\[\]|\n]{{1,{MAX_LINE}}}?)(?:\\?\|(?P<label>[^\[\]\n]{{0,{MAX_LINE}}}))?\]\]"
)
#: Generous on purpose, in case, spacing and place: a fence that is nearly right must not publish the secret.
_FENCE = re.compile(
    r"(?<!:):{3,}+(?P<opens>[ \t]{0,9}secrets?\b(?: #(?P<number>[0-9]{1,6})\b)?)?", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    secret: bool = False
    #: Ties a secret to its row, so that it stays revealed to the same people through an edit.
    number: int | None = None


def split(source: str) -> list[Piece]:
    """An article's passages, in order. A secret that is never closed runs to the end."""
    return [piece for piece in _pieces(source.replace("\r\n", "\n").replace("\0", "")) if piece.text]


def _pieces(source: str) -> Iterator[Piece]:
    parts: list[str] = []
    depth, start, number = 0, 0, None
    for fence in _FENCE.finditer(source):
        if not (depth or fence["opens"]):
            continue
        parts.append(source[start : fence.start()])
        was_secret, start = depth > 0, fence.end()
        depth += 1 if fence["opens"] else -1
        if was_secret != (depth > 0):
            yield _piece(parts, secret=was_secret, number=number)
            parts, number = [], int(fence["number"]) if fence["number"] else None
    yield _piece([*parts, source[start:]], secret=depth > 0, number=number)


def _piece(parts: list[str], *, secret: bool, number: int | None) -> Piece:
    return Piece("\n\n".join(filter(None, map(str.strip, parts))), secret, number)


def join(pieces: Iterable[Piece]) -> str:
    return "\n\n".join(_fenced(piece) if piece.secret else piece.text for piece in pieces)


def _fenced(piece: Piece) -> str:
    number = "" if piece.number is None else f" #{piece.number}"
    return f":::secret{number}\n{piece.text}\n:::"


def linked_names(text: str) -> set[str]:
    return {key_of(link["name"]) for link in LINK.finditer(text)} - {""}


def retarget(text: str, *, old: str, new: str) -> str:
    """The text with its links to one name pointed at another. Their labels stay."""

    def renamed(link: re.Match[str]) -> str:
        if key_of(link["name"]) != key_of(old):
            return link[0]
        return f"[[{new}{link.string[link.end('name') : link.end()]}"

    return LINK.sub(renamed, text)
