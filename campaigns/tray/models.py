from django.db import models
from django.db.models import Q

from campaigns.models import Audience, Member, SecretRow
from campaigns.tray.kinds import KINDS


def kinds() -> list[tuple[str, str]]:
    return [(key, key) for key in KINDS]


class Delivery(SecretRow):
    """A row that was put in one member's tray."""

    owner_path = "member"
    is_record = True

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=30, choices=kinds)
    #: A row of its kind's model, which may belong to any app.
    row_id = models.UUIDField()
    dismissed = models.BooleanField(default=False)
    #: The GM who sent it, while they wait for it to be looked at.
    awaited_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["created"]
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["campaign"], condition=Q(dismissed=False), name="deliveries_undismissed")
        ]

    def __str__(self) -> str:
        return self.kind
