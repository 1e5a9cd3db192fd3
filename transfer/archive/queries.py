"""An imported campaign's empty seats, and who could fill them."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Entry, Member
from characters.models import Character


def empty_seats(member: Member) -> list[dict[str, Any]]:
    seats = Member.objects.visible_to(member).filter(user=None)
    owned = list(Character.objects.visible_to(member).filter(owner__in=seats).values_list("owner", "name"))
    return [
        {"id": seat.pk, "name": seat.name, "characters": [name for owner, name in owned if owner == seat.pk]}
        for seat in seats
    ]


def newcomers(member: Member) -> QuerySet[Member]:
    """Whoever has joined, and is not back in a seat of their own already."""
    handed_back = (
        Entry.objects.told_to(member).filter(kind="member.reseated").values_list("changes", flat=True)
    )
    seated = [change["id"] for changes in handed_back for change in changes]
    return Member.objects.visible_to(member).exclude(user=None).exclude(pk__in=[member.pk, *seated])
