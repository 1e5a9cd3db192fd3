"""Text as Discord reads it: users' words stay words, and no message is too long."""

import re
from collections.abc import Iterator
from typing import Any

from markdownify import ATX, MarkdownConverter

#: A bare link is matched first and left alone, since a backslash would become part of it.
_MARKUP = re.compile(
    r"(?P<link>https?://[\w./?=&%#:+-]+)|[\\*_~`|<>\[\]@]|^[ \t]*(?:[#+-]|\d+\.(?= ))",
    re.MULTILINE,
)
_RESERVED = re.compile(r"(?i)dis(?=cord)|cl(?=yde)|^every(?=one$)|^he(?=re$)|`(?=``)")
MAX_NAME = 80


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: found["link"] or f"{found[0][:-1]}\\{found[0][-1]}", text)


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        return escaped(text or "")


def from_html(html: str) -> str:
    """Links are dropped: most lead to pages that need a sign-in, at an address that only the table knows."""
    return _Converter(heading_style=ATX, bullets="-", strip=["a", "img"]).convert(html).strip()


def length(text: str) -> int:
    """In UTF-16 units, the larger of the ways in which a limit in characters may be counted."""
    return len(text.encode("utf-16-le")) // 2


def _head(text: str, limit: int) -> str:
    head = text[:limit].encode("utf-16-le")[: limit * 2].decode("utf-16-le", errors="ignore")
    splits_an_escape = (len(head) - len(head.rstrip("\\"))) % 2
    return head[:-1] if splits_an_escape else head


def shortened(text: str, limit: int) -> str:
    return text if length(text) <= limit else _head(text, limit - 1) + "…"


def pieces(text: str, limit: int) -> Iterator[str]:
    """Cut between paragraphs, lines or words, if that leaves a piece at least half full."""
    while length(text := text.strip()) > limit:
        head = _head(text, limit)
        cuts = (head.rfind(gap, len(head) // 2) for gap in ("\n\n", "\n", " "))
        cut = next((each for each in cuts if each > 0), len(head))
        yield text[:cut].rstrip()
        text = text[cut:]
    if text:
        yield text


def sender_name(name: str) -> str:
    """Discord refuses a few words in a name, so a dot breaks them: Cl·yde."""
    return shortened(_RESERVED.sub(r"\g<0>·", " ".join(name.split())), MAX_NAME) or "Penuche"
