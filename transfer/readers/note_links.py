"""A note's links and pictures, followed through its vault."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import unquote

from rules.text import gettext as _
from settings.lore.obsidian import CODE
from transfer.readers.decoding import storable

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")

_LINK = re.compile(
    rf"{CODE}|(?P<embed>!)?(?:\[\[(?P<target>[^\[\]|\n]{{1,300}}?)(?:\\?\|(?P<label>[^\[\]\n]{{0,300}}))?\]\]"
    r"|\[(?P<text>[^\[\]\n]{0,300})\]\(<?(?P<address>[^()<>\n]{1,300}?)>?"
    r"(?: \"(?P<title>[^\"\n]{0,300})\")?\))",
    re.M,
)
_IMG = re.compile(rf"{CODE}|(?i:<img\s)(?P<attributes>[^<>]{{1,1000}})>", re.M)
_ATTRIBUTE = re.compile(r"""\b(src|alt|width) ?= ?(?:"([^"]*)"|'([^']*)'|([^\s"']+))""", re.I)
_SIZE = re.compile(r"([0-9]{1,4})(?:x[0-9]{1,4}|px)?")
#: What popular themes read in a picture's label.
_STYLE = re.compile(
    r"(?:(?:cover|left|right|center|ctr|locl|locr|banner|circle|clear|inline|p\+\w+"
    r"|[hw]-?(?:micro|tiny|small|s-?med|sm|med|m-?tall|m-?tl|tall|full))(?: +|$))+"
)


@dataclass(slots=True)
class Found:
    """What one note's links came to."""

    #: Paths in the vault. The text shows the nth as `![caption|width](picture:n)`.
    pictures: list[str] = field(default_factory=list)
    #: The words of each one's title, which is where an export says "hidden" or "unplaced".
    marks: dict[str, list[str]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


class Links:
    """Finds a file as Obsidian does: beside the note, or by any ending of its path."""

    def __init__(self, files: Iterable[str], names: dict[str, str]) -> None:
        self.names = names
        self._paths: dict[str, str] = {}
        for path in sorted(files, key=lambda path: (path.count("/"), path)):
            parts = storable(path).casefold().split("/")
            for at in range(len(parts)):
                self._paths.setdefault("/".join(parts[at:]), path)

    def followed(self, text: str, source: str, *, is_ours: bool) -> tuple[str, Found]:
        """In a note that Penuche exported, a link that needs no change stays exactly as it was written."""
        found = Found()
        text = _IMG.sub(lambda tag: tag["code"] or _as_markdown(tag["attributes"]), text)
        return _LINK.sub(lambda link: self._rewritten(link, source, found, is_ours), text), found

    def _find(self, target: str, source: str) -> str | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(storable(source)), target))
        tried = (f"{path}{end}".casefold() for path in (beside, target.lstrip("/")) for end in (".md", ""))
        return next((self._paths[path] for path in tried if path in self._paths), None)

    def _rewritten(self, link: re.Match[str], source: str, found: Found, is_ours: bool) -> str:
        if link["code"] or re.match(r"[a-z][a-z0-9+.-]*:", link["address"] or "", re.IGNORECASE):
            return link[0]
        whole = link["target"] or unquote(link["address"])
        target, _hash, heading = whole.partition("#")
        target, label = storable(target).strip(), (link["label"] or link["text"] or "").strip()
        path = self._find(target, source) if target else None
        if path and path.lower().endswith(PICTURE_SUFFIXES):
            found.pictures += [] if path in found.pictures else [path]
            found.marks[path] = [*found.marks.get(path, []), *(link["title"] or "").split()]
            return f"![{_caption_and_width(label, is_ours)}](picture:{found.pictures.index(path)})"
        name = self.names.get(path or "")
        if is_ours and not link["embed"] and (not name or name.casefold() == whole.strip().casefold()):
            return link[0]
        if not target:
            return label or heading.removeprefix("^")
        if not name:
            found.remarks.append(_("It links to “%s”, which is no note or picture in this import.") % target)
        name = name or posixpath.basename(target).removesuffix(".md")
        return f"[[{name}|{label}]]" if label and label != name else f"[[{name}]]"


def _as_markdown(attributes: str) -> str:
    given = {name.lower(): "".join(values) for name, *values in _ATTRIBUTE.findall(attributes)}
    label = re.sub(r"[\[\]]", "", given.get("alt", ""))
    width = f"|{given['width']}" if _SIZE.fullmatch(given.get("width", "")) else ""
    return f"![{label}{width}]({given['src']})" if given.get("src") else label


def _caption_and_width(label: str, is_ours: bool) -> str:
    parts = [part.strip() for part in re.split(r"\\?\|", label)]
    sizes = [size for part in parts if (size := _SIZE.fullmatch(part))]
    words = [part for part in parts if not _SIZE.fullmatch(part) and (is_ours or not _STYLE.fullmatch(part))]
    caption = " ".join(filter(None, words))
    return f"{caption}|{sizes[-1][1]}" if sizes else caption
