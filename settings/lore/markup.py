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
#: Generous on purpose: a fence that is nearly right must not publish the secret.
_OPENS = re.compile(r"[\s>*+-]*:{3,}\s*secrets?\b(?: #(?P<number>[0-9]{1,6})\b)?(?P<rest>.*)", re.IGNORECASE)
_CLOSES = re.compile(r"[\s>]*:{3,}\s*")


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    secret: bool = False
    #: Ties a secret to its row, so that it stays revealed to the same people through an edit.
    number: int | None = None


def split(source: str) -> list[Piece]:
    """An article's passages, in order. A secret that is never closed runs to the end."""
    return [piece for piece in _pieces(source) if piece.text]


def _pieces(source: str) -> Iterator[Piece]:
    lines: list[str] = []
    depth, number = 0, None
    for line in source.replace("\x00", "").splitlines():
        if opening := _OPENS.fullmatch(line):
            if not depth:
                yield Piece(_trimmed(lines))
                lines, number = [], int(opening["number"]) if opening["number"] else None
            rest = opening["rest"].strip()
            depth += not rest.endswith(":::")
            lines.append(rest.strip(": "))
        elif depth and _CLOSES.fullmatch(line):
            depth -= 1
        else:
            lines.append(line)
            continue
        if not depth:
            yield Piece(_trimmed(lines), True, number)
            lines = []
    yield Piece(_trimmed(lines), True, number) if depth else Piece(_trimmed(lines))


def _trimmed(lines: list[str]) -> str:
    return "\n".join(lines).rstrip().lstrip("\n")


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
