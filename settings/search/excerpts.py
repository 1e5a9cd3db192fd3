"""The few words around a match."""

from itertools import groupby

from settings.search.words import words_of

WORDS_BEFORE, WORDS_SHOWN = 6, 24

#: Each run of words, and whether they were searched for.
Excerpt = tuple[tuple[str, bool], ...]


def excerpt(text: str, wanted: list[str]) -> Excerpt:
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
