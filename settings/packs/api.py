from typing import Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_of, require_gm
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped_rule_pack

router = Router(tags=["Own rules"])


class PackIn(Schema):
    name: str = Field(max_length=100, examples=["horror"])


class PackOut(Schema):
    id: UUID = Field(description="The log entry's, by which it is undone.")
    name: str
    added: dict[str, list[str]] = Field(description="Names, by kind: `tracks`, `moves`, `kits` and so on.")
    clashes: dict[str, list[str]] = Field(description="Names that were taken. The campaign's own stay.")


@router.post("/campaigns/{campaign_id}/packs", response=PackOut)
def add_pack(request: Any, campaign_id: UUID, body: PackIn) -> dict[str, Any]:
    """For the GM: add `fudge-magic`, `miracles`, `psi`, `fantasy`, `horror` or `aspects`."""
    member = member_of(request.auth, campaign_id)
    require_gm(member)
    done = import_pack(member, pack=shipped_rule_pack(body.name))
    entry_id = member.last_entry and member.last_entry.pk
    return {"id": entry_id, "name": body.name, "added": done.new, "clashes": done.clashes}
