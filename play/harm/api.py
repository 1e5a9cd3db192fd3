from typing import Annotated, Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_through
from characters.documents.schema import CharacterOut
from characters.documents.writing import reply_for
from characters.models import Character
from play.harm.actions.damage import hurt, strike
from rules.wounds.health import MAX_DAMAGE

router = Router(tags=["Damage"])

Part = Annotated[str | None, Field(max_length=40, description="By default the house rules choose it.")]


class DamageIn(Schema):
    points: Annotated[int, Field(ge=0, le=MAX_DAMAGE, strict=True, description="After armour.")]
    location: Part = None
    stun: bool = False


class HitIn(Schema):
    attacker: UUID
    relative_degree: Annotated[int, Field(strict=True, description="0 is a standoff, and 1 a graze.")]
    weapon: Annotated[str | None, Field(max_length=120, description="By default, bare hands.")] = None
    location: Part = None
    stun: bool = False
    faces: Annotated[list[int] | None, Field(max_length=4, description="Real damage dice.")] = None


@router.post("/characters/{character_id}/damage", response=CharacterOut)
def deal_damage(request: Any, character_id: UUID, damage: DamageIn) -> dict[str, Any]:
    """Take points of damage through the campaign's wound system."""
    member = member_through(request.auth, Character, character_id)
    (character,) = hurt(member, [character_id], **damage.model_dump())
    return reply_for(member, character)


@router.post("/characters/{character_id}/hits", response=CharacterOut)
def land_hit(request: Any, character_id: UUID, hit: HitIn) -> dict[str, Any]:
    """Work a hit out from both sheets, and apply its wound."""
    member = member_through(request.auth, Character, character_id)
    how = hit.model_dump(exclude={"attacker", "weapon"})
    character = strike(member, character_id, attacker_id=hit.attacker, weapon=hit.weapon or "", **how)
    return reply_for(member, character)
