from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import campaigns_asked, sessions_ended
from campaigns import wake
from campaigns.journal import OpenEntry, after_entry_saved, before_entry_saved
from campaigns.log import subjects
from campaigns.models import Member, Row
from campaigns.readers import EVERYONE

after_entry_saved.add(subjects.keep_up)


@receiver(sessions_ended)
def end_streams(user: User, **_kwargs: Any) -> None:
    wake.user_signed_out(user.pk)


@receiver(campaigns_asked)
def name_campaigns(user: User, **_kwargs: Any) -> list[tuple[UUID, str]]:
    seats = Member.objects.filter(user=user).order_by("campaign__name")
    return list(seats.values_list("campaign_id", "campaign__name"))


def tell_of_a_new_look(entry: OpenEntry, _rows: Sequence[Row]) -> None:
    """Open pages then change their theme, whether the GM, a pack or an undo changed it."""
    if entry.wrote(entry.campaign, "theme", "accent"):
        entry.invalidate(["look"], EVERYONE)


before_entry_saved.add(tell_of_a_new_look)
