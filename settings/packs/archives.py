"""Reads a ZIP archive from a stranger, within bounds and without touching the disk."""

import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from types import TracebackType
from typing import IO, Self

from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from rules.errors import Refused

MAX_ARCHIVE_FILES = 5_000
MAX_ARCHIVE_FILE_BYTES = 10 * 2**20
MAX_ARCHIVE_BYTES = 100 * 2**20
MAX_PATH_LENGTH = 400

_ARCHIVE_SUFFIXES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar")
_ESCAPE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_UTF8_FLAG = 0x800
_END_RECORD = b"PK\x05\x06"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class Limits:
    files: int = MAX_ARCHIVE_FILES
    file_bytes: int = MAX_ARCHIVE_FILE_BYTES
    total_bytes: int = MAX_ARCHIVE_BYTES


class Archive(Mapping[str, bytes]):
    """Paths to contents. Opening checks the whole directory; a file is unpacked only when asked for."""

    def __init__(self, source: bytes | IO[bytes], limits: Limits | None = None) -> None:
        limits = limits or Limits()
        stream = BytesIO(source) if isinstance(source, bytes) else source
        _refuse_a_huge_directory(stream, limits)
        try:
            self._zip = zipfile.ZipFile(stream)
        except _DAMAGE:
            raise Refused(
                _("This is not a ZIP archive, or it was cut off. Try uploading it again.")
            ) from None
        self._files = _checked(self._zip.infolist(), limits)

    def step_into_folder_of(self, name: str) -> None:
        """Safari unpacks a download, and zipping it again puts everything inside a folder."""
        roots = [path.removesuffix(name) for path in self._files if f"/{path}".endswith(f"/{name}")]
        if len(roots) == 1:
            inside = ((path, info) for path, info in self._files.items() if path.startswith(roots[0]))
            self._files = {path.removeprefix(roots[0]): info for path, info in inside}

    def __getitem__(self, path: str) -> bytes:
        info = self._files[_composed(path)]
        try:
            with self._zip.open(info) as file:
                # A sized read, so that a file which understates its size never inflates in memory.
                return file.read(info.file_size + 1)
        except _DAMAGE:
            raise Refused(_("“%(path)s” is damaged or cut off in the archive.") % {"path": path}) from None

    def __contains__(self, path: object) -> bool:
        return isinstance(path, str) and _composed(path) in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._zip.close()


def _refuse_a_huge_directory(stream: IO[bytes], limits: Limits) -> None:
    """`zipfile` builds an object for every entry before anyone can count them."""
    size = stream.seek(0, 2)
    stream.seek(max(0, size - 2**16 - 22))
    tail = stream.read()
    at = tail.rfind(_END_RECORD)
    directory_bytes = int.from_bytes(tail[at + 12 : at + 16], "little") if at >= 0 else 0
    if limits.files * 2 * MAX_PATH_LENGTH < directory_bytes <= size:
        raise _too_many(limits)


def _too_many(limits: Limits) -> Refused:
    return Refused(_("The archive holds more than %(most)s files.") % {"most": limits.files})


def _checked(infos: list[zipfile.ZipInfo], limits: Limits) -> dict[str, zipfile.ZipInfo]:
    files: dict[str, zipfile.ZipInfo] = {}
    for info in infos:
        path = _name_of(info).replace("\\", "/").removeprefix("./")
        if _ESCAPE.search(path) or stat.S_ISLNK(info.external_attr >> 16):
            raise Refused(_("“%(path)s” points outside the archive.") % {"path": _shown(path)})
        if not path or path.endswith("/") or _is_clutter(path):
            continue
        if fault := _fault(path, info, limits) or (path in files and _("“%(path)s” is there twice.")):
            raise Refused(fault % {"path": _shown(path), "most": filesizeformat(limits.file_bytes)})
        files[path] = info
    if len(files) > limits.files:
        raise _too_many(limits)
    if sum(info.file_size for info in files.values()) > limits.total_bytes:
        most = filesizeformat(limits.total_bytes)
        raise Refused(_("Unpacked, the archive is larger than %(most)s.") % {"most": most})
    return files


def _name_of(info: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so, which `zipfile` takes for the format's old code page."""
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return _composed(name)


def _composed(path: str) -> str:
    """A Mac keeps an accent apart from its letter in a file's name, and not in text."""
    return unicodedata.normalize("NFC", path)


def _fault(path: str, info: zipfile.ZipInfo, limits: Limits) -> str:
    if len(path) > MAX_PATH_LENGTH:
        return _("The path “%(path)s” is too long.")
    if path.lower().endswith(_ARCHIVE_SUFFIXES):
        return _("“%(path)s” is an archive inside the archive. Unpack or remove it first.")
    if info.flag_bits & 1:
        return _("“%(path)s” is locked with a password. Make the archive without one.")
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return _("“%(path)s” is packed in an unusual way. Make an ordinary ZIP archive.")
    if info.file_size > limits.file_bytes:
        return _("“%(path)s” is larger than %(most)s.")
    return ""


def _is_clutter(path: str) -> bool:
    """What file managers and editors add: `.DS_Store`, `__MACOSX/`, `.git/`, `.obsidian/`."""
    return any(part.startswith(".") or part == "__MACOSX" for part in path.split("/"))


def _shown(path: str) -> str:
    return "".join(letter for letter in path[:80] if letter.isprintable())
