"""A Word document or a web page, as the Markdown of one note."""

import re

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers import converting
from transfer.readers.decoding import decode, storable
from transfer.readers.secrets import without_secret_elements

MAX_DOCUMENT_BYTES = 20 * 2**20
SUFFIXES = (".docx", ".html", ".htm")

_HEADING = re.compile(r"^(#{1,6}) +(\S.*)$", re.MULTILINE)
_TICK_BOX = re.compile(r"^(?:\\?- )?(?:☐|\\\[ ?\\\]) *", re.MULTILINE)
_LINK = re.compile(r"\\\[\\\[(.{1,400}?)\\\]\\\]")
_ESCAPE = re.compile(r"\\([^\w\s])")


def convert(path: str, data: bytes, remarks: list[str]) -> converting.Converted:
    if len(data) > MAX_DOCUMENT_BYTES:
        raise Refused(_("A document can be up to %s MB.") % (MAX_DOCUMENT_BYTES // 2**20))
    if path.lower().endswith(".docx"):
        converted = converting.markdown_of_word(data)
    else:
        page = without_secret_elements(decode(data, remarks), _as_comment)
        converted = converting.markdown_of_html(page)
        if len(re.findall(r"(?i)<img\b", page)) > len(converted.pictures):
            remarks.append(_("Pictures that the page only links to are left out. Add them to the article."))
    # What is typed as in an article means the same here, though the conversion escaped it.
    text = _LINK.sub(lambda link: "[[" + _ESCAPE.sub(r"\1", link[1]) + "]]", storable(converted.markdown))
    text = re.sub(r"(?m)^\\>", ">", _TICK_BOX.sub("- [ ] ", text))
    if not text.strip():
        raise Refused(_("It has no text."))
    return converting.Converted(text, converted.pictures)


def _as_comment(secret: str) -> str:
    """A second comment inside would end this one, and the conversion makes one of each secret section."""
    return "%%" + re.sub(r"(?i)<(/?)section\b", r"<\1div", secret).replace("%%", "%") + "%%"


def outlined(text: str) -> tuple[str, str, int]:
    """The title, the rest with its main headings at the level of scenes, and how many those are."""
    text, title = text.strip(), ""
    levels = [len(heading[1]) for heading in _HEADING.finditer(text)]
    if (first := _HEADING.match(text)) and all(level > levels[0] for level in levels[1:]):
        title, text, levels = _words(first[2]), text[first.end() :], levels[1:]
    top = min(levels, default=2)
    text = _HEADING.sub(lambda at: f"{'#' * min(len(at[1]) - top + 2, 6)} {_words(at[2])}", text)
    return title, text, levels.count(top)


def _words(heading: str) -> str:
    return _ESCAPE.sub(r"\1", heading.replace("**", "")).strip()
