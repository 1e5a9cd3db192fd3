"""The catalogues on disk: a `.po` to edit, and beside it the `.mo` that the server reads."""

from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, mofile, pofile
from django.conf import settings

from rules.text import ENGLISH

_HEADER = "# Penuche in %s. Translated by a language model: see docs/languages.md for how to mend it."
_ABOUT: dict[str, Any] = {"project": "Penuche", "version": "main"} | dict.fromkeys(
    ("msgid_bugs_address", "last_translator", "language_team"), "none"
)


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != ENGLISH]


def path_of(language: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], language, "LC_MESSAGES", "django.po")


def read(language: str) -> Catalog:
    if not (path := path_of(language)).exists():
        header = _HEADER % Catalog(language).locale.english_name  # type: ignore[union-attr]
        return Catalog(language, header_comment=header, fuzzy=False, **_ABOUT)
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(buffer := BytesIO(), catalogue)
    return buffer.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    path = path_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))
