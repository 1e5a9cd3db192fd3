"""Reads a pack's files into a checked `Pack`. Nothing here touches the database."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any, TypeVar, get_args

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from rules.complaints import of_a_field
from rules.errors import Refused
from rules.ladder import Ladder
from rules.ruleset import Ruleset
from settings import limits
from settings.packs import text
from settings.packs.definitions import DefinitionEntry, read_definitions
from settings.packs.format import (
    ArticleEntry,
    CharacterEntry,
    Manifest,
    MapEntry,
    Pack,
    PackSheet,
    Role,
    StarEntry,
    TableEntry,
)
from settings.packs.references import check_references

MANIFEST = "world.yaml"

Files = Mapping[str, bytes]
M = TypeVar("M", bound=BaseModel)


def read_pack(files: Files) -> Pack:
    folder = _Folder(files)
    with naming(MANIFEST):
        manifest = Manifest.model_validate(text.from_yaml(folder.text(MANIFEST)))
        ladder = Ruleset.of(manifest.rules).ladder
    articles = tuple(_article(folder, path) for path in folder.under("articles", ".md", limits.MAX_ARTICLES))
    maps = _list(folder, "maps.yaml", MapEntry, limits.MAX_PACK_LIST)
    shown = [picture.file for each in articles for picture in each.pictures] + [each.picture for each in maps]
    characters = tuple(_characters(folder, ladder))
    shown += [each.sheet.portrait for each in characters if each.sheet.portrait]
    shown += [manifest.cover] if manifest.cover else []
    if len(shown) > limits.MAX_PACK_LIST:
        raise Refused(_("A pack can show %(most)s pictures at most.") % {"most": limits.MAX_PACK_LIST})
    pack = Pack(
        manifest=manifest,
        articles=articles,
        characters=characters,
        tables=_list(folder, "tables.yaml", TableEntry, limits.MAX_PACK_LIST),
        maps=maps,
        stars=_list(folder, "stars.csv", StarEntry, limits.MAX_STARS),
        pictures={path: folder.content(path) for path in shown},
        definitions=tuple(_definitions(folder)),
    )
    check_references(pack)
    return pack


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Say which file a refusal is about."""
    try:
        yield
    except ValidationError as error:
        raise Refused(f"{path}: {' '.join(map(_reason, error.errors()[:3]))}") from None
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from None


def _reason(error: Mapping[str, Any]) -> str:
    place = ".".join(str(step)[:40] for step in error["loc"]).encode(errors="replace").decode()
    message = of_a_field(error)
    return f"{place}: {message}." if place else f"{message}."


class _Folder:
    """The pack's files, whether they were zipped loose or inside a folder."""

    def __init__(self, files: Files) -> None:
        manifests = [path for path in files if PurePosixPath(path).name == MANIFEST]
        if not manifests:
            raise Refused(_("This is not a world pack: it has no world.yaml."))
        if len(manifests) > 1:
            raise Refused(_("This archive holds more than one world.yaml. Upload one world at a time."))
        self._files = files
        self._root = manifests[0].removesuffix(MANIFEST)

    def __contains__(self, path: str) -> bool:
        return self._root + path in self._files

    def content(self, path: str) -> bytes:
        if path not in self:
            raise Refused(_("The pack names “%(path)s”, but has no such file.") % {"path": path})
        return self._files[self._root + path]

    def text(self, path: str) -> str:
        return text.decoded(self.content(path))

    def under(self, folder: str, suffix: str | tuple[str, ...], most: int) -> list[str]:
        start = f"{self._root}{folder}/"
        paths = sorted(path for path in self._files if path.startswith(start) and path.endswith(suffix))
        if len(paths) > most:
            raise Refused(_("%(folder)s holds more than %(most)s files.") % {"folder": folder, "most": most})
        return [path.removeprefix(self._root) for path in paths]


def _article(folder: _Folder, path: str) -> ArticleEntry:
    with naming(path):
        values = text.from_markdown(folder.text(path))
        return ArticleEntry.model_validate({"name": PurePosixPath(path).stem} | values)


def _characters(folder: _Folder, ladder: Ladder) -> Iterator[CharacterEntry]:
    for role in get_args(Role):
        for path in folder.under(f"characters/{role}", ".json", limits.MAX_PACK_CHARACTERS):
            with naming(path):
                sheet = PackSheet.model_validate(text.from_json(folder.text(path)))
            yield CharacterEntry(role, _in_numbers(sheet, ladder))


def _definitions(folder: _Folder) -> Iterator[DefinitionEntry]:
    for path in folder.under("rules", (".yaml", ".yml"), limits.MAX_RULE_FILES):
        with naming(path):
            yield from read_definitions(text.from_yaml(folder.text(path)))


def _in_numbers(sheet: PackSheet, ladder: Ladder) -> PackSheet:
    """A pack's words are those of its own ladder, whichever one the campaign goes on to use."""

    def numbers(levels: Mapping[str, int | str]) -> dict[str, int | str]:
        found = {name: ladder.find(str(level)) for name, level in levels.items()}
        return {name: levels[name] if level is None else level for name, level in found.items()}

    return sheet.model_copy(update={"attributes": numbers(sheet.attributes), "skills": numbers(sheet.skills)})


def _list(folder: _Folder, path: str, model: type[M], most: int) -> tuple[M, ...]:
    if path not in folder:
        return ()
    with naming(path):
        items = (text.from_csv if path.endswith(".csv") else text.from_yaml)(folder.text(path)) or []
        if not isinstance(items, list) or len(items) > most:
            raise Refused(_("It should be a list of %(most)s entries at most.") % {"most": most})
        return tuple(model.model_validate(item) for item in items)
