"""Text as it is compared and sorted."""

import re
import unicodedata

#: Letters that Unicode doesn't take apart, and the apostrophe that phones type.
_PLAINER = str.maketrans(
    {"ø": "o", "đ": "d", "ð": "d", "ł": "l", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'", "\x00": ""}
)
_ACCENTS = re.compile("[\u0300-\u036f\ud800-\udfff]")


def fold(text: str) -> str:
    """Without case, accents or extra spaces. Done in Python, so that both databases agree."""
    if text.isascii():
        return " ".join(text.lower().replace("\x00", "").split())
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(unicodedata.normalize("NFC", bare).translate(_PLAINER).split())
