"""Take off what Markdown, forums, wikis and box drawing add to a text, and note what it said."""

import html
import re
from dataclasses import dataclass

from transfer.readers.excerpts import cut, group, replaced
from transfer.readers.vocabulary import PROSE, is_label, section_called

_FORUM_TAGS = (
    "[biu]|size|colou?r|font|center|centre|left|right|indent|list|[ou]l|li|quote|code|pre|url|table|tr"
    "|spoiler"
)
#: Patterns, in order, with what stands in their place. A number keeps that group of the match.
_REWRITES: tuple[tuple[str, str | int], ...] = (
    (r"[│┃║┆┊╎]", "|"),
    (r"[─━┄┈╌]", "-"),
    (r"═", "="),
    (r"[┌-╋╒-╰]", "+"),
    (r"(?i)\[/?b\]|</?(?:b|strong)>|'''", "**"),
    (r"(?i)\[\*\]|\[li\]|<li>", "\n- "),
    (r"(?i)\[/t[dh]\]\s{0,20}\[t[dh]\]| (?:\|\||!!) ", " | "),
    (r"(?i)\[/?t[dh]\]|(?m:^! )", "|"),
    (r"(?i)(?<=\[/tr\])(?=\[tr\])|\[hr\]", "\n"),
    (r"(?i)\[h[1-6]?\]", "## "),
    (r'(?i)\[spoiler="?([^\]\n"]{1,60})"?\]', 1),
    (rf"(?i)\[/?(?:{_FORUM_TAGS}|h[1-6]?)(?:=[^\]\n]{{0,200}})?\]", ""),
    (
        r"(?i)</?(?:i|u|em|p|span|div|li|ul|center|small|details|summary)"
        r"(?: [^<>\n]{0,200})?>|''(?=\w)|(?<=\w)''",
        "",
    ),
    (r"(?m)^(?:\{\|.*|\|\}|(?:```|~~~)[\w-]{0,20} *)$", ""),
    (r"(?<!!)\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]", 1),
    (r"(?<![!\\])\[([^\[\]\n]{1,200})\]\((?:https?:|[/#.])[^()\s]{0,500}\)", 1),
    (r"(?<=[\w*])::(?= )", ":"),
    # Obsidian's highlights, block ids, and tags beside a title.
    (r"(?<=[^=] )==(?=\w)([^=\n]{1,100})==(?!=)", 1),
    (r"(?m) \^[\w-]{1,40}$", ""),
    (r"(?m)^(#{1,6} [^#\n]{1,200})(?: #[^\W\d][\w/-]*){1,10}$", 1),
    (r"(?m)\\$|\ufe0f", ""),
)
_SECRET = re.compile(r"%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.DOTALL)
_QUOTE = re.compile(r" {0,3}(?:> ?)+(?!>)")
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]+)[^\]]*\][+-]? *")
_EMPHASIS = re.compile(r"(?<![\\\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,300}?)(?<=[^\s\\_])\1(?!\w)")
_BOLD_LABEL = re.compile(r"^((?:[-*•] )?\*\*[^*:]{1,40}?(?<![.,\s]))\.?\*\*\.? (?=[A-Z0-9+])")
_LEADER = re.compile(r"(?<=[^.·_ -]):? ?(?:(?:[.·_] ?){3,}+|-{3,}+ ?|\.\. ?)(?=[\w+(\[-])")
#: What is left of a form's blank on either side of the answer.
_BLANK = re.compile(r"(?<!\w)_++(?=\w)|(?<=[^\W_])_++(?!\w)")
_BANNER = re.compile(
    r"([-=~*#+_<>/:.░▒▓█★☆✦◆♦]{2,}+(?: ?[\[<(])?|[~=]|\[ |-=+) *(\w.*?)[ \]>]*[-=~*#+_<>/░▒▓█★☆✦◆♦\]]+:?"
)
_FRAMED = re.compile(r"[\[{<【«/-] ?(\w[\w &/]{1,40}?) ?[\]}>】»/-]:?")
#: Of an outline. Before anything but a label, it is an initial.
_NUMERAL = re.compile(r"(?:[IVX]{1,4}|[A-H])[.)] ")
_PICTURE = "\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d"
_BULLET = re.compile(
    rf"(?:[•◦‣⁃·»{_PICTURE}\uf0a7\uf0b7]+ ?|(?:[-*+]|\*\*+|->)(?: \[[ xX]\](?! (?:Scratch"
    r"|Hurt|Very|Incap|Near)))? (?![0-9]+$)|o (?=[A-Z])"
    r"|\(?[a-h]\) |[a-h]\. |[0-9]{1,2}[.)] |[-*+](?=[^\W\d])|:[a-z_]+: )+"
)


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    #: A callout's title.
    is_title: bool = False
    #: Quoted below a heading for notes, and so never a heading or a trait.
    is_verbatim: bool = False
    is_secret: bool = False


@dataclass(frozen=True, slots=True)
class Marked:
    text: str
    bullet: str = ""
    #: How it stands out, if it does: "##", "bold", or a banner's first sign.
    style: str = ""


def rows_of(text: str) -> list[Row]:
    secrets = [group(match, match.lastindex or 0) for match in _SECRET.finditer(text)]
    waiting = iter(secrets)
    rows: list[Row] = []
    quoting = ""
    for row in cut(replaced(text, _SECRET, "\1"), "\n"):
        hidden = [next(waiting) for _mark in range(row.count("\1"))]
        row = replaced(row, "\1")
        quote = _QUOTE.match(row)
        quoting = (
            (quoting or _quoting(rows)) if quote else "secret" if quoting == "secret" and row.strip() else ""
        )
        body = row[quote.end() :] if quote else row
        if callout := _CALLOUT.match(body) if quote else None:
            is_secret = quoting == "secret" or re.match(r"(?i)secret|[gd]m|spoiler|hidden", callout["kind"])
            quoting, body = "secret" if is_secret else "text", body[callout.end() :]
        if quoting in ("secret", "notes"):
            kept = row[row.index(">") + 1 :] if quoting == "notes" else body
            rows.append(Row(replaced(kept, "^ "), is_verbatim=True, is_secret=quoting == "secret"))
        elif row.strip() != "|-" and (row.strip() or not hidden):
            parts = cut(_rewritten(body), "\n" if "|" in body else r"(?i)\n|<br ?/?>")
            rows += [Row(part, is_title=bool(callout)) for part in parts if part.strip() or len(parts) == 1]
        rows += [Row(secret.strip(), is_verbatim=True, is_secret=True) for secret in hidden]
    return rows


def _quoting(rows: list[Row]) -> str:
    above = next((row.text for row in reversed(rows[-2:]) if row.text.strip()), "")
    return "notes" if section_called(above) in PROSE else "text"


def _rewritten(text: str) -> str:
    for pattern, new in _REWRITES if re.search(r"[^\w ,.()+-]|''", text) else ():
        text = replaced(text, pattern, new if isinstance(new, str) else lambda match: group(match, 1))
    return text


def plain(cell: str) -> Marked:
    cell, style = replaced(cell.strip(), r"\s{2,}", " "), ""
    if title := re.match(r"(#{1,6})(?: +|(?=[A-Z][a-z]+$))", cell):
        cell, style = cell[title.end() :].strip(" #"), title[1]
    elif wiki := re.fullmatch(r"(={2,6}) ?([^=]+?) ?\1", cell):
        cell, style = group(wiki, 2), "#" * len(wiki[1])
    elif re.fullmatch(rf"[{_PICTURE} ]*(\*\*|__)[^*]+\1[:{_PICTURE} ]*", cell):
        style = "bold"
    cell = replaced(cell, _BOLD_LABEL, lambda match: group(match, 1) + "**: ")
    for _depth in range(2):
        cell = replaced(cell, _EMPHASIS, lambda match: group(match, 2))
    if len(cell) < 200 and (
        banner := _BANNER.fullmatch(cell) or re.fullmatch(r"(\[)([A-Z][A-Z &]+)\]", cell)
    ):
        cell, style = group(banner, 2), style or banner[1][0]
    elif (framed := _FRAMED.fullmatch(cell)) and section_called(framed[1]):
        cell, style = group(framed, 1), style or cell[0]
    if (numeral := _NUMERAL.match(cell)) and is_label(cell[numeral.end() :].partition(":")[0]):
        cell = cell[numeral.end() :]
    bullet = _BULLET.match(cell)
    cell = replaced(
        cell[bullet.end() if bullet else 0 :], rf"(?<!\\)\*\*|(?<=[\w)]) ?(?![●○■□★☆])[{_PICTURE}]+$"
    )
    cell = replaced(replaced(cell, _LEADER, ": "), r"\\(?=[^\w\s])|:? ?_{3,}$")
    cell = replaced(cell, _BLANK)
    cell = replaced(cell, r"&#?\w{2,8};", lambda match: html.unescape(match[0]))
    return Marked(cell.strip(), "" if style or not bullet else bullet[0].strip(), style)
