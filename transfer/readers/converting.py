"""Word documents and HTML as Markdown, and PDFs as text.

A small file can make a library run for hours or fill the memory, so each is converted in a process
of its own, which can be ended.
"""

import io
import os
import pickle
import re
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from rules.errors import Refused
from rules.text import gettext as _

MAX_SECONDS = 10
MAX_MEMORY = 400 * 2**20
MAX_PAGES = 100

_WORKER = "transfer.readers.conversion_worker"
_PACKAGES = Path(__file__).parents[2]
_HTML = re.compile(
    r"(?is)\s*(?:<\?xml.{0,200}?>\s*|<!--.{0,500}?-->\s*)*<(?:!doctype html"
    r"|html|head|body|meta|table|div|h1|h2|p)\b"
)
_running = threading.BoundedSemaphore(2)


@dataclass(frozen=True, slots=True)
class Converted:
    markdown: str
    #: Those that the file itself holds, by the path that the Markdown gives each.
    pictures: dict[str, bytes]


def is_word(data: bytes) -> bool:
    with (
        suppress(zipfile.BadZipFile, OSError, ValueError, NotImplementedError),
        zipfile.ZipFile(io.BytesIO(data)) as file,
    ):
        return any(name.startswith("word/document") for name in file.namelist())
    return False


def is_html(text: str) -> bool:
    """Markdown can start with a tag too, but has headings or lists of its own."""
    is_page = re.search(r"(?i)<(?:html|body)\b", text[:5000])
    return bool(_HTML.match(text[:5000]) and (is_page or not re.search(r"(?m)^(?:#+|[-*]) ", text)))


def markdown_of_word(data: bytes, *, as_lines: bool = False) -> Converted:
    """With `as_lines`, short paragraphs follow each other with no gap, as the lines of a sheet do."""
    damaged = _("This is no whole Word document. Save it again as DOCX.")
    return Converted(*_converted("word", damaged, data, as_lines))


def markdown_of_html(text: str, *, as_lines: bool = False) -> Converted:
    return Converted(
        *_converted("html", _("This HTML can't be read. Paste its text instead."), text, as_lines)
    )


def text_of_pdf(data: bytes) -> str:
    """With its columns kept apart by spaces."""
    damaged = _("This PDF is damaged, or locked with a password. Paste its text instead.")
    text = _converted("pdf", damaged, data, MAX_PAGES)
    if text is None:
        raise Refused(
            _("A PDF can have up to %s pages. Save the pages with characters on their own.") % MAX_PAGES
        )
    if not re.search(r"\w", text):
        raise Refused(_("This PDF is a scan, or a picture: it has no text to read. Type or paste the sheet."))
    return text


def _converted(kind: str, damaged: str, *arguments: Any) -> Any:
    if not _running.acquire(timeout=MAX_SECONDS):
        raise Refused(_("Other documents are being read. Try again in a few seconds."))
    try:
        answer = _answer(pickle.dumps((kind, arguments)))
    finally:
        _running.release()
    if not answer:
        raise Refused(damaged)
    return pickle.loads(answer)


def _answer(question: bytes) -> bytes:
    # -P and the path keep a stray module in the working directory from shadowing ours.
    path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
    with tempfile.TemporaryFile() as asked, tempfile.TemporaryFile() as answered:
        asked.write(question)
        asked.seek(0)
        command = [sys.executable, "-P", "-m", _WORKER]
        environment = os.environ | {"PYTHONPATH": path}
        worker = psutil.Popen(
            command, stdin=asked, stdout=answered, stderr=subprocess.DEVNULL, env=environment
        )
        _watch(worker)
        answered.seek(0)
        return b"" if worker.returncode else answered.read()


def _watch(worker: psutil.Popen) -> None:
    """Processor time is counted, so that a busy server refuses no more than an idle one."""
    deadline = time.monotonic() + 6 * MAX_SECONDS
    while worker.poll() is None:
        with suppress(psutil.NoSuchProcess):
            # On Windows, a virtual environment's Python is a launcher for the real one.
            family = [worker, *(worker.children() if psutil.WINDOWS else [])]
            seconds, memory = (
                sum(sum(p.cpu_times()[:2]) for p in family),
                sum(p.memory_info().rss for p in family),
            )
            if seconds > MAX_SECONDS or memory > MAX_MEMORY or time.monotonic() > deadline:
                for process in reversed(family):
                    process.kill()
                worker.communicate()
                raise Refused(
                    _("This document is too large or too intricate to read. Save a part of it on its own.")
                )
        time.sleep(0.02)
