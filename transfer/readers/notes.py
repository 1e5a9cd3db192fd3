"""Markdown notes, an Obsidian vault, Word documents and web pages, as articles in Penuche's own Markdown."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from campaigns.texts import version_of
from rules.errors import Refused
from rules.text import gettext as _
from settings import markup
from settings.lore.obsidian import CODE, SECRET, admonitions_as_callouts, as_plain_markdown
from transfer.readers import long_notes, word_and_html
from transfer.readers.decoding import decode, storable
from transfer.readers.front_matter import listed, split_front_matter
from transfer.readers.note_links import Links
from transfer.readers.secrets import as_passages

MAX_NOTES = 2000
MAX_NOTE_BYTES = 2**20
#: All the notes together. They are held in memory, where pictures are taken one at a time.
MAX_TEXT_BYTES = 20 * 2**20
#: Those inside Word documents and web pages, which are held in memory too.
MAX_HELD_PICTURE_BYTES = 100 * 2**20
#: No further document is begun after this long.
MAX_CONVERTING_SECONDS = 30
MAX_NAME = 100

NOTE_SUFFIXES = (".md", ".markdown", ".txt")

#: The properties that mark a note as one that Penuche exported, and say what the table had seen of it.
VERSION, REVEALED = "penuche-version", "penuche-revealed"
#: The properties of such a note that are an article's columns.
DETAILS = ("when", "order", "era", "star", "holder", "colour", "height", "length", "shape")
#: How it writes what would else be read as the start of a comment.
ESCAPES = {"%%": r"\%\%", "<!--": r"<\!--"}

_TAG = re.compile(rf"{CODE}|(?<!\S)#(?P<tag>[^\W\d][\w/-]{{0,39}})", re.M)
_EVENT = re.compile(r"events?|history|timeline", re.I)


@dataclass(slots=True)
class Note:
    path: str
    name: str
    text: str = ""
    #: The `type` property, or else the folder that held the note.
    kind: str = ""
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    #: Paths in the vault. The text shows the nth as `![caption|width](picture:n)`.
    pictures: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    #: Of `DETAILS`, those that it speaks of.
    details: dict[str, str] = field(default_factory=dict)
    #: What an export wrote into it.
    exported_as: str = ""
    revealed: list[str] = field(default_factory=list)
    picture_marks: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class Vault:
    notes: list[Note] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    #: The pictures that were inside documents, by the paths that their notes give them.
    held: dict[str, bytes] = field(default_factory=dict)


def read_notes(files: Mapping[str, bytes]) -> Vault:
    paths = sorted(path for path in files if path.lower().endswith(NOTE_SUFFIXES + word_and_html.SUFFIXES))
    if not paths:
        raise Refused(_("There are no notes in it. Notes are files that end in .md, .txt, .docx or .html."))
    if len(paths) > MAX_NOTES:
        raise Refused(_("One import takes up to %s notes. Import a folder at a time.") % MAX_NOTES)
    vault = Vault()
    notes = list(_opened(paths, files, vault))
    taken = _name_apart(notes)
    links = Links([*files, *vault.held], {note.path: note.name for note in notes})
    for note in notes:
        _rewrite(note, links)
        vault.notes += _in_parts(note, taken)
    used = {*paths, *(picture for note in vault.notes for picture in note.pictures)}
    vault.unread += [
        _("%s: left out, since it is not a note, nor a picture that a note shows") % storable(p)
        for p in sorted(files)
        if p not in used
    ]
    return vault


def _opened(paths: list[str], files: Mapping[str, bytes], vault: Vault) -> Iterator[Note]:
    room, seconds = MAX_TEXT_BYTES, 0.0
    for path in paths:
        note, began = Note(path, PurePosixPath(storable(path)).stem[:60]), time.monotonic()
        is_document = path.lower().endswith(word_and_html.SUFFIXES)
        try:
            if not is_document:
                _read_markdown(note, files[path])
            elif (
                seconds > MAX_CONVERTING_SECONDS
                or sum(map(len, vault.held.values())) > MAX_HELD_PICTURE_BYTES
            ):
                raise Refused(_("One import can't take so many documents. Import this one next."))
            else:
                vault.held |= _read_document(note, files[path])
            room -= len(note.text.encode())
            yield note
        except Refused as refusal:
            vault.unread.append(f"{storable(path)}: {refusal}")
        seconds += is_document * (time.monotonic() - began)
        if room < 0:
            message = _("One import takes up to %s MB of text. Import a folder at a time.")
            raise Refused(message % (MAX_TEXT_BYTES // 2**20))


def _refuse_if_long(data: bytes) -> None:
    if len(data) > MAX_NOTE_BYTES:
        raise Refused(_("A note can be up to %s MB.") % (MAX_NOTE_BYTES // 2**20))


def _read_document(note: Note, data: bytes) -> dict[str, bytes]:
    converted = word_and_html.convert(note.path, data, note.remarks)
    _refuse_if_long(converted.markdown.encode())
    title, text, scenes = word_and_html.outlined(converted.markdown)
    # A comment in the title would be published with the name.
    note.name = title[:MAX_NAME] if title and "%%" not in title else note.name
    note.kind = "scenario" if scenes > 1 else PurePosixPath(storable(note.path)).parent.name
    if scenes > 1:
        note.remarks.append(
            _("Its %s main headings become scenes. If it is no scenario, correct its kind.") % scenes
        )
    # Each document numbers its pictures from 1.
    prefix = version_of(note.path)
    note.text = (f"{title}\n" if "%%" in title else "") + text.replace("](picture-", f"]({prefix}-picture-")
    return {f"{prefix}-{path}": picture for path, picture in converted.pictures.items()}


def _read_markdown(note: Note, data: bytes) -> None:
    _refuse_if_long(data)
    properties, text = split_front_matter(decode(data, note.remarks), note.remarks)
    folder = PurePosixPath(storable(note.path)).parent.name
    note.kind = "".join(listed(properties.pop("type", ""))[:1]) or folder
    note.tags = [*listed(properties.pop("tags", "")), *listed(properties.pop("tag", ""))]
    note.aliases = [*listed(properties.pop("aliases", "")), *listed(properties.pop("alias", ""))]
    note.exported_as = _line(properties.pop(VERSION, ""))
    if note.exported_as:
        note.name = _line(properties.pop("name", "")) or note.name
        note.revealed = listed(properties.pop(REVEALED, ""))
        note.details = {name: _line(properties.pop(name, "")) for name in DETAILS}
    else:
        text = re.sub(rf"(?i)\A\s*# +{re.escape(note.name)} *(?:\n|\Z)", "", text)
        if _EVENT.fullmatch(note.kind) and (dated := next(filter(properties.get, ("when", "date")), None)):
            note.details["when"] = _line(properties.pop(dated))
    for styling in ("cssclass", "cssclasses"):
        properties.pop(styling, None)
    facts = "".join(_fact(name, value) for name, value in properties.items() if value)
    note.text = f"{facts}\n{text.strip()}"


def _fact(name: str, value: Any) -> str:
    fact = f"**{name}:** {', '.join(listed(value))}"
    return f"%%{fact.replace('%%', '%')}%%\n" if SECRET.match(name.replace("_", " ")) else f"- {fact}\n"


def _line(value: Any) -> str:
    return " ".join(storable(value).split()) if isinstance(value, str) else ", ".join(listed(value))


def _name_apart(notes: list[Note]) -> set[str]:
    """Articles are linked by name, so a second note of the same name takes on its folder's."""
    taken: set[str] = set()
    for number, note in enumerate(sorted(notes, key=lambda note: note.path.count("/")), 1):
        unfit = r"[\[\]|]" if note.exported_as else r"[\[\]|#]"
        stem, folder = (
            " ".join(re.sub(unfit, " ", each).split())
            for each in (note.name, PurePosixPath(storable(note.path)).parent.name)
        )
        stem = stem or _("Untitled")
        choices = (stem, f"{stem[:80]} ({folder[:30] or 2})", f"{stem[:80]} ({number})")
        note.name = next((name for name in choices if name.casefold() not in taken), choices[-1])
        taken.add(note.name.casefold())
    return taken


def _rewrite(note: Note, links: Links) -> None:
    # An admonition is written as code, where a comment wouldn't be looked for.
    text = as_passages(admonitions_as_callouts(note.text), by_label=not note.exported_as)
    if note.exported_as:
        text = max(as_passages(note.text), text, key=lambda each: each.count(":::secret"))
        for plain, escaped in ESCAPES.items():
            text = text.replace(escaped, plain)
    else:
        # A tag inside a comment is as secret as the comment.
        public = "\n".join(piece.text for piece in markup.split(text) if not piece.secret)
        tags = [*note.tags, *(match["tag"] for match in _TAG.finditer(public) if match["tag"])]
        note.tags = list(dict.fromkeys(word for tag in tags for word in re.split(r" *#", tag) if word))
        text = re.sub(r"\n{3,}", "\n\n", as_plain_markdown(text))
    text, found = links.followed(text, note.path, is_ours=bool(note.exported_as))
    note.text, note.pictures, note.picture_marks = text.strip(), found.pictures, found.marks
    note.remarks += found.remarks


def _in_parts(note: Note, taken: set[str]) -> list[Note]:
    texts = long_notes.parts_of(note.text)
    if len(texts) == 1:
        return [note]
    later = (_("%(name)s, part %(number)s") % {"name": note.name[:90], "number": n} for n in count(2))
    free = (name for name in later if name.casefold() not in taken)
    names = [note.name, *(next(free) for _text in texts[1:])]
    note.remarks.append(_("It is too much for one article, so it comes in %s parts.") % len(texts))
    onward = [*("\n\n" + _("Continued in [[%s]].") % name for name in names[1:]), ""]
    first, *others = (
        replace(note, name=name, text=text + link, exported_as="")
        for name, text, link in zip(names, texts, onward, strict=True)
    )
    return [
        first,
        *(replace(each, path=f"{note.path}#{n}", aliases=[], remarks=[]) for n, each in enumerate(others, 2)),
    ]
