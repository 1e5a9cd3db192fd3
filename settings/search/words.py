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

#: Chinese characters and kana, which are written without spaces.
UNSPACED = re.compile(
    "[\u3005-\u3007\u3041-\u3096\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U000323af]+"
)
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
    spaced = text.lower() if text.isascii() else UNSPACED.sub(_in_pairs, fold(text))
    return list(dict.fromkeys(word[:MAX_WORD] for word in _WORD.findall(spaced)))


def _in_pairs(run: re.Match[str]) -> str:
    """Nothing shows where a word starts, so each character starts one, which takes in the next."""
    return " " + " ".join(run[0][at : at + 2] for at in range(len(run[0]))) + " "


def shelved(words: list[str], shelf: Shelf, campaign_id: UUID) -> list[str]:
    return [f"{shelf}{campaign_id.hex[:4]}{word}" for word in words]


def has_all(text: str, wanted: list[str]) -> bool:
    words = words_of(text)
    return all(any(word.startswith(start) for word in words) for start in wanted)
