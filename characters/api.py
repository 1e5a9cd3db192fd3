from typing import Any
from uuid import UUID

from ninja import Router

from campaigns.access import member_of, member_through, visible
from campaigns.web.paging import Listing, PageNumber, paged
from characters.cast import actions
from characters.documents.schema import CharacterIn, CharacterOut
from characters.documents.writing import replies_for, reply_for
from characters.models import Character
from characters.queries import in_play

router = Router(tags=["Characters"])


@router.get("/campaigns/{campaign_id}/characters", response=Listing[CharacterOut])
def list_characters(request: Any, campaign_id: UUID, page: PageNumber = 1) -> dict[str, Any]:
    """The characters that the caller may see, by name."""
    member = member_of(request.auth, campaign_id)
    listing = paged(in_play(member), page)
    return listing | {"items": replies_for(member, listing["items"])}


@router.post("/campaigns/{campaign_id}/characters", response=CharacterOut)
def post_character(request: Any, campaign_id: UUID, character: CharacterIn) -> dict[str, Any]:
    """Make a character: the player's own when a player posts it, and otherwise an NPC."""
    member = member_of(request.auth, campaign_id)
    return reply_for(member, actions.post_character(member, character))


@router.get("/characters/{character_id}", response=CharacterOut)
def read_character(request: Any, character_id: UUID) -> dict[str, Any]:
    """One character, with its wounds, pools and the rolls that it owes."""
    member = member_through(request.auth, Character, character_id)
    return reply_for(member, visible(Character, member, character_id))
