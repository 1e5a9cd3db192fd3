"""A note that is too much for one article, cut into parts."""

import re
from collections.abc import Iterator

from settings import limits, markup
from settings.markup import Piece

#: With room for the links between the parts, and for edits.
PART = limits.MAX_ARTICLE_TEXT * 9 // 10
#: From this length on, a heading starts the next part.
_ENOUGH = PART * 3 // 4


def parts_of(text: str) -> list[str]:
    pieces = markup.split(text)
    if _fits(pieces, limits.MAX_ARTICLE_TEXT):
        return [text]
    parts: list[list[Piece]] = [[]]
    length, secrets, pictures = 0, 0, set[int]()
    for block in (each for piece in pieces for each in _blocks(piece)):
        size, placed = len(markup.join([block])) + 2, markup.placed_numbers(block.text)
        is_full = (
            length + size > (_ENOUGH if block.text.startswith("#") else PART)
            or secrets + block.secret > limits.MAX_SECRETS_IN_ARTICLE
            or len(pictures | placed) > limits.MAX_ARTICLE_PICTURES
        )
        if is_full and parts[-1]:
            parts.append([])
            length, secrets, pictures = 0, 0, set()
        parts[-1].append(block)
        length, secrets, pictures = length + size, secrets + block.secret, pictures | placed
    return [markup.join(part) for part in parts]


def _fits(pieces: list[Piece], length: int) -> bool:
    # Captions aren't stored in the text.
    text = markup.PICTURE.sub(lambda at: markup.place_for(int(at[1])), markup.join(pieces))
    return (
        len(text) <= length
        and sum(piece.secret for piece in pieces) <= limits.MAX_SECRETS_IN_ARTICLE
        and len(markup.placed_numbers(text)) <= limits.MAX_ARTICLE_PICTURES
    )


def _blocks(piece: Piece) -> Iterator[Piece]:
    """A secret stays whole if it can, and so does a paragraph with what is indented under it."""
    is_whole = piece.secret and _fits([piece], PART)
    for block in [piece.text] if is_whole else re.split(r"\n\n(?=\S)", piece.text):
        while not _fits([Piece(block[: 2 * PART])], PART):
            end = _cut(block)
            yield Piece(block[:end].strip(), piece.secret)
            block = block[end:].strip()
        yield Piece(block, piece.secret)


def _cut(block: str) -> int:
    """Never inside a link, whose name may be that of something hidden."""
    places = [at.start() for at in markup.PICTURE.finditer(block, 0, PART)]
    if len(places) > limits.MAX_ARTICLE_PICTURES:
        return places[limits.MAX_ARTICLE_PICTURES]
    ends = (block.rfind(gap, PART // 2, PART) for gap in ("\n", " "))
    end = next((end for end in ends if end > 0), PART)
    links = markup.LINK.finditer(block, end - 500, end + 500)
    return next((link.start() for link in links if link.start() < end < link.end()), end)
