from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models import Member


def jobs_folder() -> Path:
    return settings.DATA_DIR / "jobs"


class Job(models.Model):
    """It is its user's alone, and no part of a campaign."""

    class State(models.TextChoices):
        UNFINISHED = "unfinished"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    #: The seat from which it was asked for, if it concerns a campaign.
    member = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=30)
    arguments = models.JSONField(default=dict)
    language = models.CharField(max_length=10)
    #: A digest of its request's `Idempotency-Key`, if that had one.
    request_key = models.CharField(max_length=64, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.UNFINISHED)
    #: How often it has been taken up. Only the latest to take it may end it.
    attempt = models.PositiveSmallIntegerField(default=0)
    #: Whoever is running it keeps moving this on. Once it has passed, anyone may take it up.
    leased_until = models.DateTimeField(default=timezone.now)
    percent = models.PositiveSmallIntegerField(default=0)
    #: What came of it, or why it failed.
    message = models.TextField(blank=True)
    result = models.JSONField(default=dict)
    #: Its user has had what it made, or has read why it failed.
    collected = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return f"{self.kind}, {self.state}"

    @property
    def is_unfinished(self) -> bool:
        return self.state == self.State.UNFINISHED

    @property
    def has_failed(self) -> bool:
        return self.state == self.State.FAILED

    @property
    def file(self) -> Path:
        """What it was sent, or what it has made."""
        return jobs_folder() / self.pk.hex
