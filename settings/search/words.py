"""Text as the full-text index holds it.

Every word is prefixed with its shelf and campaign. A search then reads only the index entries that it could
want, however large other campaigns, or the log, have grown.
"""

import re
from enum import StrEnum
from uuid import UUID

from campaigns.folding import fold

MAX_WORD = 40
MAX_SEARCH_WORDS = 8

_WORD = re.compile(r"[^\W_]+")


class Shelf(StrEnum):
    NAMES = "n"
    PASSAGES = "p"
    CHARACTERS = "c"
    TRAITS = "t"
    GEAR = "g"
    NOTES = "o"
    SESSIONS = "r"
    LOG = "l"


def words_of(text: str) -> list[str]:
    return list(
        dict.fromkeys(
            word[:MAX_WORD] for word in _WORD.findall(text.lower() if text.isascii() else fold(text))
        )
    )


def shelved(words: list[str], shelf: Shelf, campaign_id: UUID) -> list[str]:
    return [f"{shelf}{campaign_id.hex[:4]}{word}" for word in words]


def has_all(text: str, wanted: list[str]) -> bool:
    words = words_of(text)
    return all(any(word.startswith(start) for word in words) for start in wanted)
