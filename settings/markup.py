"""What articles add to Markdown: `[[links]]`, `:::secret` passages and places for their pictures."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from settings.limits import MAX_LINE
from settings.vocabulary import key_of

#: Inside a Markdown table the bar has to be written `\|`.
LINK = re.compile(
    rf"\[\[(?P<name>[^\[\]|\n]{{1,{MAX_LINE}}}?)(?:\\?\|(?P<label>[^\[\]\n]{{0,{MAX_LINE}}}))?\]\]"
)
#: Where an article's picture of that number goes. It has its own caption, so the brackets hold only a width.
PICTURE = re.compile(rf"!\[[^\[\]\n]{{0,{MAX_LINE}}}\]\(picture:([0-9]{{1,6}})\)")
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
    """A secret inside a numbered one stands apart, since the outer one may be revealed already."""
    parts: list[str] = []
    #: The number of each secret that is open, outermost first.
    within: list[int | None] = []
    start = 0
    for fence in _FENCE.finditer(source):
        if not (within or fence["opens"]):
            continue
        parts.append(source[start : fence.start()])
        start, before = fence.end(), within[-1:]
        if fence["opens"]:
            # Inside a secret that is new, a pasted number claims nothing.
            within.append(int(fence["number"]) if fence["number"] and before != [None] else None)
        else:
            within.pop()
        if not before == within[-1:] == [None]:
            yield _piece(parts, secret=bool(before), number=before[0] if before else None)
            parts = []
    yield _piece([*parts, source[start:]], secret=bool(within), number=within[-1] if within else None)


def _piece(parts: list[str], *, secret: bool, number: int | None) -> Piece:
    return Piece("\n\n".join(filter(None, map(str.strip, parts))), secret, number)


def join(pieces: Iterable[Piece]) -> str:
    return "\n\n".join(_fenced(piece) if piece.secret else piece.text for piece in pieces)


def _fenced(piece: Piece) -> str:
    number = "" if piece.number is None else f" #{piece.number}"
    return f":::secret{number}\n{piece.text}\n:::"


def linked_names(text: str) -> set[str]:
    return {key_of(link["name"]) for link in LINK.finditer(text)} - {""}


def pointed_at(link: re.Match[str], name: str) -> str:
    """A match of `LINK`, leading to this name instead. Its label stays."""
    return f"[[{name}{link.string[link.end('name') : link.end()]}"


def retarget(text: str, *, old: str, new: str) -> str:
    """The text with its links to one name pointed at another. Their labels stay."""

    def renamed(link: re.Match[str]) -> str:
        return pointed_at(link, new) if key_of(link["name"]) == key_of(old) else link[0]

    return LINK.sub(renamed, text)


def place_for(number: int, width: int | None = None) -> str:
    return f"![{width or ''}](picture:{number})"


def width_at(place: str) -> int | None:
    """In pixels, as Obsidian writes it: `![300](picture:1)`."""
    return int(sized[1]) if (sized := re.match(r"!\[([1-9][0-9]{0,3})\]", place)) else None


def placed_numbers(text: str) -> set[int]:
    return set(map(int, PICTURE.findall(text)))


def renumbered(text: str, numbers: Mapping[int, int]) -> str:
    """The text with its pictures' new numbers, and no place for one that has none."""
    return PICTURE.sub(
        lambda at: place_for(numbers[int(at[1])], width_at(at[0])) if int(at[1]) in numbers else "", text
    )
