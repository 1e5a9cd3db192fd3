from django.db import models

from campaigns.models import SecretRow
from characters.models import Character


class Report(SecretRow):
    """What befell one character during one advance of the clock."""

    parents = ("character",)
    owner_path = "character__owner"
    is_record = True

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    summary = models.CharField(max_length=300)
    #: Each has `at`, `text` and `working`.
    events = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.summary


class Destination(SecretRow):
    """The time that an advance was bound for when it stopped early, so that the GM can go on."""

    until = models.BigIntegerField()
    activity = models.CharField(max_length=80, blank=True)

    def __str__(self) -> str:
        return str(self.until)
