"""Markdown notes, or an Obsidian vault, as articles in Penuche's own Markdown."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote

from rules.errors import Refused
from rules.text import gettext as _
from transfer.readers.decoding import decode, storable
from transfer.readers.front_matter import listed, split_front_matter
from transfer.readers.secrets import CODE, as_passages

MAX_NOTES = 2000
MAX_NOTE_BYTES = 2**20
#: All the notes together. They are held in memory, where pictures are taken one at a time.
MAX_TEXT_BYTES = 20 * 2**20
MAX_NAME = 100

NOTE_SUFFIXES = (".md", ".markdown", ".txt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")

_LINK = re.compile(
    rf"{CODE}|(?P<embed>!)?(?:\[\[(?P<target>[^\[\]|\n]{{1,300}}?)(?:\\?\|(?P<label>[^\[\]\n]{{0,300}}))?\]\]"
    r"|\[(?P<text>[^\[\]\n]{0,300})\]\(<?(?P<address>[^()<>\n]{1,300}?)>?(?: \"[^\"\n]{0,300}\")?\))",
    re.M,
)
_CALLOUT = re.compile(r"^((?:> ?){1,9})\[!([\w-]{1,30})\][+-]? *(.*)$", re.M)
_TAG = re.compile(rf"{CODE}|(?<!\S)#(?P<tag>[^\W\d][\w/-]{{0,39}})", re.M)
_BLOCK_ID = re.compile(r" \^[A-Za-z0-9-]+$", re.M)


@dataclass(slots=True)
class Note:
    path: str
    name: str
    text: str = ""
    #: The `type` property, or else the folder that held the note.
    kind: str = ""
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    #: Paths in the vault. The text shows the nth as `![…](picture:n)`.
    pictures: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Vault:
    notes: list[Note] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read_notes(files: Mapping[str, bytes]) -> Vault:
    paths = sorted(path for path in files if path.lower().endswith(NOTE_SUFFIXES))
    if not paths:
        raise Refused(_("There are no notes in it. Notes are files that end in .md or .txt."))
    if len(paths) > MAX_NOTES:
        raise Refused(_("One import takes up to %s notes. Import a folder at a time.") % MAX_NOTES)
    vault, links = Vault(), _Links(files, _names(paths))
    room = MAX_TEXT_BYTES
    for path in paths:
        try:
            vault.notes.append(_note(path, data := files[path], links))
            room -= len(data)
        except Refused as refusal:
            vault.unread.append(f"{storable(path)}: {refusal}")
        if room < 0:
            message = _("One import takes up to %s MB of text. Import a folder at a time.")
            raise Refused(message % (MAX_TEXT_BYTES // 2**20))
    used = {*paths, *(picture for note in vault.notes for picture in note.pictures)}
    vault.unread += [
        _("%s: left out, since it is not a note, nor a picture that a note shows") % storable(p)
        for p in sorted(files)
        if p not in used
    ]
    return vault


def _names(paths: list[str]) -> dict[str, str]:
    """Articles are linked by name, so a second note of the same name takes on its folder's."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for path in sorted(paths, key=lambda path: path.count("/")):
        place = PurePosixPath(re.sub(r"[\[\]|#]", " ", storable(path)))
        stem = " ".join(place.stem.split())[:60] or _("Untitled")
        choices = (stem, f"{stem} ({place.parent.name[:30] or 2})", f"{stem} ({len(names) + 1})")
        names[path] = next((name for name in choices if name.casefold() not in taken), choices[-1])
        taken.add(names[path].casefold())
    return names


def _note(path: str, data: bytes, links: "_Links") -> Note:
    if len(data) > MAX_NOTE_BYTES:
        raise Refused(_("A note can be up to %s MB.") % (MAX_NOTE_BYTES // 2**20))
    note = Note(path, links.names[path])
    properties, text = split_front_matter(decode(data, note.remarks), note.remarks)
    note.kind = "".join(listed(properties.pop("type", ""))[:1]) or PurePosixPath(storable(path)).parent.name
    tags = [*listed(properties.pop("tags", "")), *listed(properties.pop("tag", ""))]
    note.aliases = [*listed(properties.pop("aliases", "")), *listed(properties.pop("alias", ""))]
    facts = "".join(
        f"- **{name}:** {', '.join(listed(value))}\n" for name, value in properties.items() if value
    )
    text = re.sub(rf"(?i)\A\s*# +{re.escape(note.name)} *(?:\n|\Z)", "", text)
    text = as_passages(f"{facts}\n{text.strip()}")
    # A tag inside a comment is as secret as the comment.
    public = re.sub(r"(?ms)^:::secret$.*?^:::$", "", text)
    tags += [match["tag"] for match in _TAG.finditer(public) if match["tag"]]
    note.tags = list(dict.fromkeys(word for tag in tags for word in re.split(r" *#", tag) if word))
    text = _CALLOUT.sub(
        lambda match: f"{match[1]}**{match[3].strip() or match[2].title()}**\n{match[1].rstrip()}", text
    )
    text = _LINK.sub(lambda match: links.rewritten(match, note), _BLOCK_ID.sub("", text))
    note.text = re.sub(r"\n{3,}", "\n\n", text).strip()
    return note


class _Links:
    """Finds a file as Obsidian does: beside the note, or by any ending of its path."""

    def __init__(self, files: Mapping[str, bytes], names: dict[str, str]) -> None:
        self.names = names
        self._paths: dict[str, str] = {}
        for path in sorted(files, key=lambda path: (path.count("/"), path)):
            parts = storable(path).casefold().split("/")
            for at in range(len(parts)):
                self._paths.setdefault("/".join(parts[at:]), path)

    def _find(self, target: str, note: Note) -> str | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(storable(note.path)), target))
        tried = (f"{path}{end}".casefold() for path in (beside, target.lstrip("/")) for end in (".md", ""))
        return next((self._paths[path] for path in tried if path in self._paths), None)

    def rewritten(self, match: re.Match[str], note: Note) -> str:
        if match["code"] or re.match(r"[a-z][a-z0-9+.-]*:", match["address"] or "", re.IGNORECASE):
            return match[0]
        target, _hash, heading = (match["target"] or unquote(match["address"])).partition("#")
        target, label = storable(target).strip(), (match["label"] or match["text"] or "").strip()
        if not target:
            return label or heading
        path = self._find(target, note)
        if path and path.lower().endswith(PICTURE_SUFFIXES):
            note.pictures += [] if path in note.pictures else [path]
            caption = "" if re.fullmatch(r"[0-9x]+", label) else label
            return f"![{caption}](picture:{note.pictures.index(path)})"
        if path not in self.names:
            note.remarks.append(_("It links to “%s”, which is no note or picture in this import.") % target)
        name = self.names.get(path or "") or posixpath.basename(target).removesuffix(".md")
        return f"[[{name}|{label}]]" if label and label != name else f"[[{name}]]"
