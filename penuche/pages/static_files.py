"""Serves `static/` from memory, compressed once, so that an installation needs no `collectstatic`."""

import gzip
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# Not `mimetypes`: on Windows it trusts the registry, which often calls JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


@require_safe
def serve(request: HttpRequest, version: str, name: str) -> HttpResponse:
    if settings.DEBUG:
        _files.cache_clear()
    file = _files().get(name)
    if file is None:
        raise Http404
    # A page from before an upgrade still gets its file, but must not keep it under the old version.
    lasting = version == settings.STATIC_VERSION and not settings.DEBUG
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "Content-Type": CONTENT_TYPES.get(file.suffix, "text/plain; charset=utf-8"),
        "Vary": "Accept-Encoding",
    }
    if lasting and "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(_compressed(file), headers={**headers, "Content-Encoding": "gzip"})
    return HttpResponse(file.read_bytes(), headers=headers)


@cache
def _files() -> dict[str, Path]:
    folder = settings.STATIC_DIR
    return {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)
