from typing import Annotated, Any
from uuid import UUID

from ninja import Field, Router, Schema

from campaigns.access import member_through, visible
from characters.documents.schema import CharacterOut
from characters.documents.writing import reply_for
from characters.models import Character
from play.tracks import actions
from rules.own_rules.definitions import Count, Name

router = Router(tags=["Own rules"])


class MarkIn(Schema):
    track: Annotated[Name, Field(description="Its name or its id.")]
    change: Annotated[Count, Field(description="Signed. The track stops at its bounds.")]


@router.post("/characters/{character_id}/tracks", response=CharacterOut)
def mark_track(request: Any, character_id: UUID, body: MarkIn) -> dict[str, Any]:
    """Change one of a character's tracks, or through them the party's. The reply is the character."""
    member = member_through(request.auth, Character, character_id)
    actions.mark_track(member, character_id, body.track, by=body.change)
    return reply_for(member, visible(Character, member, character_id))
