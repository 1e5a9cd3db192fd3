from typing import Any
from uuid import UUID

from django.http import FileResponse
from ninja import Router, Schema

from campaigns.access import member_of
from campaigns.jobs.running import run_to_the_end
from campaigns.models import Campaign
from transfer.archive import jobs
from transfer.archive.download import archive_for

router = Router(tags=["Transfer"])

_ZIP = {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}


class ImportedCampaign(Schema):
    id: UUID
    name: str


@router.get("/campaigns/{campaign_id}/export", openapi_extra={"responses": {200: _ZIP}})
def export_campaign(request: Any, campaign_id: UUID) -> FileResponse:
    """The campaign as a ZIP archive: all of it for a GM, and what they may see for a player."""
    return archive_for(member_of(request.auth, campaign_id))


@router.post(
    "/campaigns/import", response=ImportedCampaign, openapi_extra={"requestBody": {**_ZIP, "required": True}}
)
def import_archive(request: Any) -> Campaign:
    """Make a new campaign from an exported archive, sent as the body. The caller is its GM."""
    job = run_to_the_end(jobs.start_import(request.auth, request, request))
    return member_of(request.auth, job.result["id"]).campaign
