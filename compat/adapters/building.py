"""The building pages' own list of the party."""

from campaigns.models import Member
from characters import queries
from characters.models import Character


def party(member: Member) -> list[Character]:
    return list(queries.party(member))
