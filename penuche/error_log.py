"""The error log in the data folder. No credential and no text of a campaign may reach it."""

import logging
import re
import sqlite3
import time
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest

from campaigns.file_locks import locked

MAX_BYTES = 2**20
MAX_OLD_FILES = 4
HIDDEN = "[hidden]"

#: Their messages speak of code, files and connections. Any other may quote what somebody wrote.
_SAFE_TO_QUOTE = (
    AttributeError,
    ArithmeticError,
    ImportError,
    InterfaceError,
    NameError,
    OSError,
    OperationalError,
    RecursionError,
    TypeError,
)
_CREDENTIALS = re.compile(
    r"""
    \b[a-z][a-z0-9+]*://[^\s'"]+                        # any address: a webhook's is its password
    | (?<=\bBearer\ )\S+
    | \b(?:penuche|whsec)_[\w+/=-]{20,}
    | (?:(?<=/join/)|(?<=/stage/)|(?<=/reset/)|(?<=/welcome/))[^\s'"<]{12,}
    | (?<=\?)\w+=[^\s'"]+                               # a query, as in a calendar feed's link
    """,
    re.VERBOSE,
)
_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{16,}")
#: Names in code, dated files and ids. A long word of any other shape may be a token.
_PLAIN_WORD = re.compile(
    r"(?:[_-]*+(?:[A-Z]?[a-z]{2,}+|[0-9]++))++|[A-Z_]+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
)
_HEADING = re.compile(r"(\S+Z) (?:ERROR|CRITICAL) (?:\[([0-9a-f]{8})\] )?(.*)")


def log_file() -> Path:
    return settings.DATA_DIR / "errors.log"


def _lock() -> AbstractContextManager[None]:
    return locked(settings.DATA_DIR / "errors.lock", wait=5)


class Formatter(logging.Formatter):
    """All but a record's first line are indented, so that no text in it can pass for another record."""

    def __init__(self, *, quotes_exceptions: bool) -> None:
        super().__init__()
        self._quotes_exceptions = quotes_exceptions

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        request = request if isinstance(request, HttpRequest) else None
        reference = getattr(record, "reference", "") or getattr(request, "error_reference", "")
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        words = [
            moment,
            record.levelname,
            reference and f"[{reference}]",
            _cleaned(record.getMessage(), request),
        ]
        lines = [" ".join(filter(None, words))]
        for error in reversed(list(_with_causes(record.exc_info[1] if record.exc_info else None))):
            lines += [*traceback.format_tb(error.__traceback__), self._summary(error, request)]
        return "\n  ".join(line for text in lines for line in text.splitlines())

    def _summary(self, error: BaseException, request: HttpRequest | None) -> str:
        is_quoted = self._quotes_exceptions or isinstance(error, _SAFE_TO_QUOTE)
        said = " ".join(_cleaned(str(error), request).split()) if is_quoted else ""
        return ": ".join(filter(None, [type(error).__name__, said]))


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen: list[BaseException] = []
    while error is not None and error not in seen:
        seen.append(error)
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _cleaned(text: str, request: HttpRequest | None) -> str:
    if request and len(request.path) > 1:
        # The route in place of the path, so that a new kind of link needs no rule here.
        match = request.resolver_match
        text = text.replace(request.path, f"{request.method} /{match.route}" if match else HIDDEN)
    for secret in filter(None, [settings.SECRET_KEY, settings.DATABASES["default"].get("PASSWORD")]):
        text = text.replace(str(secret), HIDDEN)
    text = _CREDENTIALS.sub(HIDDEN, text)
    return _LONG_WORD.sub(lambda word: word[0] if _PLAIN_WORD.fullmatch(word[0]) else HIDDEN, text)


class SharedFileHandler(RotatingFileHandler):
    """Several workers write to one file, and Windows can't rename a file that any of them has open.

    So it is open only for one record at a time, under a lock that all processes share.
    """

    def __init__(self) -> None:
        super().__init__(log_file(), "a", MAX_BYTES, MAX_OLD_FILES, "utf-8", True, "backslashreplace")

    def emit(self, record: logging.LogRecord) -> None:
        self.baseFilename = str(log_file())
        # A full or read-only disk is itself an error to report, and the console has the record too.
        with suppress(OSError, sqlite3.Error), _lock():
            try:
                super().emit(record)
            finally:
                self.close()

    def handleError(self, record: logging.LogRecord) -> None:
        """The usual one would print the record's arguments as they are."""


@dataclass(frozen=True)
class Logged:
    at: datetime
    reference: str
    message: str
    details: list[str]

    @property
    def cause(self) -> str:
        return self.details[-1] if self.details else ""


def recent_errors(most: int, *, reference: str = "") -> list[Logged]:
    """Newest first. Given a reference, only the error that has it."""
    found: list[Logged] = []
    for suffix in ("", *(f".{number + 1}" for number in range(MAX_OLD_FILES))):
        errors = reversed(list(_errors_in(Path(f"{log_file()}{suffix}"))))
        found += [each for each in errors if reference in ("", each.reference)]
        if len(found) >= most:
            break
    return found[:most]


def _errors_in(file: Path) -> Iterator[Logged]:
    text = ""
    if file.exists():
        with suppress(OSError, sqlite3.Error), _lock():
            text = file.read_text(encoding="utf-8", errors="replace")
    for record in re.split(r"\n(?! )", text):
        first, *details = record.split("\n  ")
        if heading := _HEADING.fullmatch(first):
            with suppress(ValueError):
                yield Logged(datetime.fromisoformat(heading[1]), heading[2] or "", heading[3], details)
