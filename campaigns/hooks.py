from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import sessions_ended
from campaigns import wake


@receiver(sessions_ended)
def end_streams(user: User, **_kwargs: Any) -> None:
    wake.user_signed_out(user.pk)
