"""Bytes to text, however an editor or a spreadsheet saved them."""

import re
import unicodedata

import chardet

from rules.errors import Refused
from rules.text import gettext as _

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = ("cp1252", "mac-roman", "cp850")
_OTHERS = ("cp1250", "cp1251", "cp1253", "cp1254", "koi8-r", "cp932", "gb18030", "big5hkscs", "cp949")
_ENCODINGS = (*_UNICODE, *_WESTERN, *_OTHERS)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛′", "'"),
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("−–‐‑‒", "-"),
        **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
        "…": "...",
        "ﬁ": "fi",
        "ﬂ": "fl",
    }
)


def decode(data: bytes, remarks: list[str]) -> str:
    # All of it is examined, since a long file's only accent may be near its end.
    found = chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=len(data) + 1)
    # Chardet names no encoding for bytes with control codes in them, such as a terminal's colours.
    encoding = found["encoding"] or "utf-8"
    if encoding not in _UNICODE and not data.isascii():
        remarks.append(_("The file is not UTF-8, and was read as %s. Check accented letters.") % encoding)
    try:
        return storable(data.decode(encoding))
    except UnicodeDecodeError:
        if not found["encoding"]:
            raise Refused(_("This is not a text file. Save it as plain text, CSV, XLSX or JSON.")) from None
        raise Refused(_("The file is damaged or cut off: it is not whole %s text.") % encoding) from None


def storable(text: str) -> str:
    """One kind of line end, and nothing that is invisible or that a database would refuse."""
    text = _LINE_END.sub("\n", _TERMINAL_COLOUR.sub("", text))
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def typed(text: str) -> str:
    """The text as a plain keyboard gives it, before a word processor curls quotes and stretches dashes."""
    text = re.sub("[—―](?=[0-9])", "-", storable(text).translate(_TYPOGRAPHY))
    return re.sub(" ?[—―] ?", " - ", text)
