"""An export, as a reply that a browser saves."""

from typing import IO

from django.http import FileResponse
from django.utils import timezone

from campaigns.models import Campaign, Member
from transfer.archive.exporting import export
from transfer.copying.vault import vault_of
from transfer.downloads import FileInPieces, file_name


def archive_for(member: Member) -> FileResponse:
    return as_download(export(member), member.campaign)


def as_download(archive: IO[bytes], campaign: Campaign) -> FileResponse:
    name = file_name(f"{campaign.name[:60]} {timezone.now():%Y-%m-%d}", "zip")
    return FileInPieces(archive, as_attachment=True, filename=name, content_type="application/zip")


def vault_for(member: Member) -> FileResponse:
    name = file_name(f"{member.campaign.name[:60]} vault", "zip")
    return FileInPieces(vault_of(member), as_attachment=True, filename=name, content_type="application/zip")
