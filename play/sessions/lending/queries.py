from typing import NamedTuple
from uuid import UUID

from campaigns.live.presence import connected_among
from campaigns.models import Member
from characters.models import Character


class Borrower(NamedTuple):
    id: UUID
    name: str
    is_connected: bool


def borrowers(member: Member, character: Character) -> list[Borrower]:
    """Whoever could take it, with the connected first and the GMs last."""
    seats = Member.objects.visible_to(member).exclude(pk__in=character.holder_ids()).exclude(user=None)
    connected = connected_among([each.pk for each in seats])
    in_order = sorted(seats, key=lambda each: (each.is_gm, each.pk not in connected))
    return [Borrower(each.pk, each.name, each.pk in connected) for each in in_order]
