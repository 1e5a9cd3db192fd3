import secrets

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext

from campaigns.models import Audience, SecretRow


def new_stage_code() -> str:
    return secrets.token_urlsafe(15)


class StageLink(SecretRow):
    """Opens the stage without a sign-in. Archiving it revokes it."""

    unjournalled = frozenset({"code"})

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    code = models.CharField(max_length=32, unique=True, default=new_stage_code)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=Q(archived=False), name="one_stage_link")
        ]

    def __str__(self) -> str:
        return gettext("the stage's link")
