"""The few words around a match."""

import re
import unicodedata
from itertools import groupby

from settings.search.words import UNSPACED, words_of

WORDS_BEFORE, WORDS_SHOWN = 6, 24
CHARACTERS_BEFORE, CHARACTERS_SHOWN = 12, 60

#: Each run of words, and whether they were searched for.
Excerpt = tuple[tuple[str, bool], ...]


def excerpt(text: str, wanted: list[str]) -> Excerpt:
    if found := _unspaced(text, wanted):
        return found

    def matches(chunk: str) -> bool:
        if chunk.isascii() and not any(word in chunk.lower() for word in wanted):
            return False
        return any(word.startswith(tuple(wanted)) for word in words_of(chunk))

    chunks = text.split()
    start = max(0, next((at for at, chunk in enumerate(chunks) if matches(chunk)), 0) - WORDS_BEFORE)
    runs = groupby(chunks[start : start + WORDS_SHOWN], matches)
    shown = [(" ".join(chunk[:80] for chunk in run), is_match) for is_match, run in runs]
    dots = [("…", False)]
    return tuple(dots * (start > 0) + shown + dots * (start + WORDS_SHOWN < len(chunks)))


def _unspaced(text: str, wanted: list[str]) -> Excerpt:
    """In Chinese and Japanese, an excerpt is counted in characters."""
    sought = [word for word in wanted if UNSPACED.match(word)]
    if not sought:
        return ()
    text = unicodedata.normalize("NFKC", " ".join(text.split()))
    # A lone character is mostly the end of a longer word that was sought.
    sought = [word for word in sought if not any(word != other and word in other for other in sought)]
    places = (found.span(1) for found in re.finditer(f"(?=({'|'.join(sought)}))", text))
    marked = {at for start, end in places for at in range(start, end)}
    if not marked:
        return ()
    start = max(0, min(marked) - CHARACTERS_BEFORE)
    runs = groupby(range(start, min(start + CHARACTERS_SHOWN, len(text))), marked.__contains__)
    shown = [("".join(text[at] for at in run), is_match) for is_match, run in runs]
    dots = [("…", False)]
    return tuple(dots * (start > 0) + shown + dots * (start + CHARACTERS_SHOWN < len(text)))
