from uuid import UUID

from campaigns.models import Member
from play.messages.queries import voices


def speakers(member: Member) -> list[tuple[UUID, str]]:
    return [(voice.id, voice.name) for voice in voices(member)]
