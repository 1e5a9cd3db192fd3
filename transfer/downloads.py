"""Replies that a browser saves as a file."""

from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import sync_to_async
from django.http import FileResponse, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


class FileInPieces(FileResponse):
    """Under ASGI, Django would read the whole file into memory before sending any of it."""

    block_size = 2**18

    async def __aiter__(self) -> AsyncIterator[Any]:
        pieces = iter(self)
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece


def file_name(title: str, suffix: str) -> str:
    return f"{slugify(title, allow_unicode=True)[:80] or 'penuche'}.{suffix}"


def text_file(text: str, *, name: str, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type=f"{content_type}; charset=utf-8", headers=headers)
