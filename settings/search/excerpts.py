"""The few words around a match."""

from settings.search.words import words_of

WORDS_BEFORE, WORDS_SHOWN = 6, 24

#: Each word, and whether it is one that was searched for.
Excerpt = tuple[tuple[str, bool], ...]


def excerpt(text: str, wanted: list[str]) -> Excerpt:
    def matches(chunk: str) -> bool:
        return any(word.startswith(tuple(wanted)) for word in words_of(chunk))

    chunks = text.split()
    start = max(0, next((at for at, chunk in enumerate(chunks) if matches(chunk)), 0) - WORDS_BEFORE)
    shown = [(chunk[:80], matches(chunk)) for chunk in chunks[start : start + WORDS_SHOWN]]
    dots = [("…", False)]
    return tuple(dots * (start > 0) + shown + dots * (start + WORDS_SHOWN < len(chunks)))
