"""Sheets as one member may see them, for copying and printing."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns.models import Member
from characters.documents.writing import documents_of
from characters.models import Character, Status
from characters.queries import in_play
from transfer.outlines import Outline, outline


def party(member: Member) -> QuerySet[Character]:
    return in_play(member).filter(is_npc=False, status__in=[Status.ACTIVE, Status.AWAY])


def outlines(member: Member, characters: Sequence[Character]) -> list[Outline]:
    return [outline(document, member.rules) for document in documents_of(member, characters).values()]
