from collections.abc import Iterator, Sequence

from campaigns.models import Member
from campaigns.tray.kinds import KINDS, Item, Kind
from play.messages import queries
from play.messages.forms import MAX_MESSAGE
from play.messages.models import Whisper


def present(member: Member, rows: Sequence[Whisper]) -> Iterator[Item]:
    seated = queries.members(member.viewer)
    for whisper in rows:
        values = {"reply": queries.reply_values(member, whisper, seated), "most": MAX_MESSAGE}
        yield Item(whisper.pk, f"{whisper.label}\n{whisper.text}", values=values)


KINDS.add("whisper", Kind(Whisper, "message", present, template="messages/reply.html#in-tray", order=30))
