"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import unicodedata

from charset_normalizer import from_bytes

from rules.errors import Refused
from rules.text import gettext as _

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("cp1252", "mac_roman", "cp850")
_OTHERS = ["cp1250", "cp1251", "cp1253", "cp1254", "koi8_r", "cp932", "gb18030", "big5", "cp949"]
_WESTERN_LETTERS = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþßœ"
#: What a wrong Western encoding leaves: a capital or a symbol inside a word, or a run of accents.
_GARBLED = re.compile(
    rf"[a-z][À-ÞŒŽŠŸ]|[a-z][“‘„‚•]+[a-z]|[^\0-\x7f\s•·…–—]{{4}}|\s[À-Þ]\s|[a-z]”[a-z]"
    rf"|(?i:[^\0-\x7f{_WESTERN_LETTERS}‘’“”„«»–—…•·\xa0°½¼¾×©®™€£§¡¿±])"
)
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
    encoding = _declared(data) or _wide(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Refused(_("The file is damaged or cut off: it is not whole %s text.") % encoding) from None
        encoding = _guess(data)
        remarks.append(_("The file is not UTF-8, and was read as %s. Check accented letters.") % encoding)
        text = data.decode(encoding, "replace")
    if len(re.findall("[\0-\x08\x0e-\x1a]", text[:4000].rstrip("\0"))) > 2 + len(text[:4000]) // 100:
        raise Refused(_("This is not a text file. Save it as plain text, CSV, XLSX or JSON."))
    return storable(text)


def storable(text: str) -> str:
    """One kind of line end, and nothing that is invisible or that a database would refuse."""
    text = _LINE_END.sub("\n", _TERMINAL_COLOUR.sub("", text))
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def typed(text: str) -> str:
    """The text as a plain keyboard gives it, before a word processor curls quotes and stretches dashes."""
    text = re.sub("[—―](?=[0-9])", "-", storable(text).translate(_TYPOGRAPHY))
    return re.sub(" ?[—―] ?", " - ", text)


def _declared(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _wide(data: bytes) -> str | None:
    """UTF-16 without its mark shows as a zero in every other byte."""
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 4 > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _guess(data: bytes) -> str:
    """A sheet has too few accents for statistics, so try the usual encodings before asking for them."""
    for encoding in _WESTERN:
        if not _GARBLED.search(data.decode(encoding, "replace")):
            return encoding
    best = from_bytes(data, cp_isolation=[*_WESTERN, *_OTHERS]).best()
    return best.encoding if best else _WESTERN[0]
