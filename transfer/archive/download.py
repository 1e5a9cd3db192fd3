"""An export, as a reply that a browser saves."""

from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import sync_to_async
from django.http import FileResponse
from django.utils import timezone

from campaigns.models import Member
from transfer.archive.exporting import export
from transfer.copying.vault import vault_of
from transfer.downloads import file_name


class _FileInPieces(FileResponse):
    """Under ASGI, Django would read the whole file into memory before sending any of it."""

    block_size = 2**18

    async def __aiter__(self) -> AsyncIterator[Any]:
        pieces = iter(self)
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece


def archive_for(member: Member) -> FileResponse:
    name = file_name(f"{member.campaign.name[:60]} {timezone.now():%Y-%m-%d}", "zip")
    return _FileInPieces(export(member), as_attachment=True, filename=name, content_type="application/zip")


def vault_for(member: Member) -> FileResponse:
    name = file_name(f"{member.campaign.name[:60]} vault", "zip")
    return _FileInPieces(vault_of(member), as_attachment=True, filename=name, content_type="application/zip")
