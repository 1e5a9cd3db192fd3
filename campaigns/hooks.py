from typing import Any
from uuid import UUID

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import campaigns_asked, sessions_ended
from campaigns import wake
from campaigns.models import Member


@receiver(sessions_ended)
def end_streams(user: User, **_kwargs: Any) -> None:
    wake.user_signed_out(user.pk)


@receiver(campaigns_asked)
def name_campaigns(user: User, **_kwargs: Any) -> list[tuple[UUID, str]]:
    seats = Member.objects.filter(user=user).order_by("campaign__name")
    return list(seats.values_list("campaign_id", "campaign__name"))
