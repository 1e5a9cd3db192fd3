from typing import Annotated, Any
from uuid import UUID

from ninja import Router, Schema
from pydantic import StringConstraints

from campaigns.access import member_of
from campaigns.api import EntryOut
from campaigns.log import reading
from play.messages import actions
from play.messages.forms import MAX_MESSAGE

router = Router(tags=["Messages"])


class MessageIn(Schema):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE)]
    #: Members' ids. Without it, the whole table reads the text, unless that begins with `/w NAME`.
    to: list[UUID] | None = None
    #: The id of a character to speak as.
    speaker: UUID | None = None
    #: For the GM: the speaker is shown as "A voice".
    unnamed: bool = False


@router.post("/campaigns/{campaign_id}/messages", response=EntryOut)
def send_message(request: Any, campaign_id: UUID, body: MessageIn) -> reading.Shown:
    """Say or whisper something. The reply is its entry in the log."""
    member = member_of(request.auth, campaign_id)
    return reading.show([actions.say(member, **body.model_dump())], member)[0]
