"""The GM's articles as an Obsidian vault, which reads back as the same articles."""

import json
import re
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from itertools import count
from typing import IO, Any

from campaigns.access import require_gm
from campaigns.models import Audience, Member, Picture
from settings import markup
from settings.lore.contents import SHELVES
from settings.models import Article, Illustration
from settings.vocabulary import key_of
from transfer import versions
from transfer.readers.notes import DETAILS, ESCAPES, REVEALED, VERSION

#: What Obsidian's links or some system's file names can't hold.
_UNFIT = re.compile(r'[\\/:*?"<>|#^\x00-\x1f]|%%')
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\..*)?", re.IGNORECASE)
_MAX_STEM = 60


def vault_of(member: Member) -> IO[bytes]:
    require_gm(member)
    articles = versions.stored(Article.objects.visible_to(member).filter(owner=None)).values()
    stems = _stems([each.article.name for each in articles])
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the reply closes it.
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for each in articles:
            archive.writestr(
                f"{SHELVES[each.article.kind]}/{stems[each.article.folded]}.md", _note(each, stems)
            )
            for shown in each.illustrations:
                data = Picture.objects.values_list("data", flat=True).get(pk=shown.picture_id)
                archive.writestr(_path_of(shown), bytes(data), zipfile.ZIP_STORED)
    file.seek(0)
    return file


def _stems(names: list[str]) -> dict[str, str]:
    """By folded name. A name that can be a file's own has first claim on it."""
    fitted = {name: " ".join(_UNFIT.sub(" ", name).split())[:_MAX_STEM].strip(". ") or "_" for name in names}
    stems, taken = {}, set()
    for name in sorted(names, key=lambda name: fitted[name] != name):
        stem = f"_{fitted[name]}" if _RESERVED.fullmatch(fitted[name]) else fitted[name]
        tries = (f"{stem[: _MAX_STEM - 5]} {number}" if number > 1 else stem for number in count(1))
        stems[key_of(name)] = free = next(each for each in tries if key_of(each) not in taken)
        taken.add(key_of(free))
    return stems


def _path_of(shown: Illustration) -> str:
    return f"Pictures/{shown.pk.hex[-12:]}.webp"


def _note(stored: versions.Stored, stems: Mapping[str, str]) -> str:
    article = stored.article
    properties = {
        "name": "" if stems[article.folded] == article.name else article.name,
        "type": article.kind,
        "tags": article.tags,
        "aliases": article.aliases,
        **stored.details(DETAILS),
        VERSION: stored.version(DETAILS),
        REVEALED: list(_revealed(stored)),
    }
    head = "".join(f"{name}: {_yaml(value)}\n" for name, value in properties.items() if value or value == 0)
    return f"---\n{head}---\n" + "\n\n".join(_blocks(stored, stems)) + "\n"


def _yaml(value: Any) -> str:
    """JSON is YAML too. An import takes " #" in a property for the start of a tag."""
    return json.dumps(value, ensure_ascii=False).replace("#", r"\u0023")


def _revealed(stored: versions.Stored) -> Iterator[str]:
    """What is revealed to some players only is left out, since another table has other players."""
    if stored.article.audience == Audience.TABLE:
        yield "article"
    for place, passage in enumerate((each for each in stored.passages if each.piece().secret), 1):
        if passage.audience == Audience.TABLE:
            yield f"secret {place}"


def _blocks(stored: versions.Stored, stems: Mapping[str, str]) -> Iterator[str]:
    pictures = {each.number: each for each in stored.illustrations}

    def picture(place: re.Match[str]) -> str:
        return _embed(pictures[int(place[1])], markup.width_at(place[0])) if int(place[1]) in pictures else ""

    def link(found: re.Match[str]) -> str:
        stem = stems.get(key_of(found["name"]), found["name"])
        if key_of(stem) == key_of(found["name"]):
            return found[0]
        return f"[[{stem}{found.string[found.end('name') : found.end() - 2] or '|' + found['name']}]]"

    placed = markup.placed_numbers(stored.text)
    yield from (_embed(each, None, "unplaced") for number, each in pictures.items() if number not in placed)
    for piece in markup.split(stored.text):
        text = markup.PICTURE.sub(picture, markup.LINK.sub(link, piece.text))
        for plain, escaped in ESCAPES.items():
            text = text.replace(plain, escaped)
        lines = ["[!secret]", *text.split("\n")]
        yield "\n".join(f"> {line}" if line else ">" for line in lines) if piece.secret else text


def _embed(shown: Illustration, width: int | None, *marks: str) -> str:
    title = " ".join([*marks, *(["hidden"] if shown.audience != Audience.TABLE else [])])
    label = versions.caption_in_a_note(shown.caption) + (f"|{width}" if width else "")
    return f"![{label}](../{_path_of(shown)}" + (f' "{title}")' if title else ")")
