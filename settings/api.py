from typing import Any
from uuid import UUID

from ninja import Field, Router, Schema

from rules.presets import DEFAULT_PRESET
from settings.founding.actions import start_campaign
from settings.packs.shipped import shipped_pack

router = Router(tags=["World"])


class CampaignIn(Schema):
    name: str = Field(max_length=100)
    preset: str | None = Field(None, max_length=100)
    world: str | None = Field(None, max_length=100)
    rules: dict[str, Any] | None = None


class NewCampaignOut(Schema):
    id: UUID
    name: str
    rules: dict[str, Any]


@router.post("/campaigns", response=NewCampaignOut)
def create_campaign(request: Any, body: CampaignIn) -> dict[str, Any]:
    """Start a campaign with the caller as its GM. `rules` go over the world's, and those over the preset's."""
    pack = shipped_pack(body.world) if body.world else None
    gm = start_campaign(
        request.auth, name=body.name, preset=body.preset or DEFAULT_PRESET, pack=pack, rules=body.rules
    )
    return {"id": gm.campaign_id, "name": gm.campaign.name, "rules": gm.campaign.house_rules}
