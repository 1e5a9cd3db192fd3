"""What deleting an account would do to the campaigns that it sits at."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Member, Role
from campaigns.people.queries import others_beside


class Fate(StrEnum):
    #: Another GM runs it, and it stays whole.
    STAYS = "stays"
    #: Nobody else is in it, so it goes with the account.
    GOES = "goes"
    DELETED = "deleted"
    #: Others play in it, and would be left without a GM.
    NEEDS_A_GM = "needs a gm"


@dataclass(frozen=True)
class Seat:
    campaign_id: UUID
    name: str
    fate: Fate


def seats_of(user: User) -> list[Seat]:
    seats = Member.objects.filter(user=user).select_related("campaign").order_by("-created")
    return [Seat(each.campaign_id, each.campaign.name, _fate(each)) for each in seats]


def _fate(seat: Member) -> Fate:
    if seat.campaign.deleted_at:
        return Fate.DELETED
    roles = set(others_beside(seat).values_list("role", flat=True))
    if not seat.is_gm or Role.GM in roles:
        return Fate.STAYS
    return Fate.NEEDS_A_GM if roles else Fate.GOES


def obstacles(user: User, seats: list[Seat]) -> Iterator[str]:
    """What they must settle before the account can go."""
    others = User.objects.exclude(pk=user.pk)
    if user.is_admin and others.exists() and not others.filter(is_admin=True, deleted_at=None).exists():
        yield _("You are this server’s only admin. Make someone else an admin first, under “This server”.")
    for seat in seats:
        if seat.fate is Fate.NEEDS_A_GM:
            yield _(
                "You are the only GM of %(campaign)s. Make someone else a GM there, or delete it first."
            ) % {"campaign": seat.name}
