from django.db import models

from campaigns.models import Audience, Member, SecretRow
from characters.models import Character


class Whisper(SecretRow):
    """A line for its `chosen` members. One for the whole table is only a line of the log."""

    parents = ("speaker",)
    owner_path = "sender"
    is_record = True

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.CHOSEN)
    sender = models.ForeignKey(Member, models.CASCADE, related_name="+")
    #: The character whom the text names as saying it.
    speaker = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField()
    #: Who sent it to whom, by the names that they had then.
    label = models.TextField()
    #: Said aloud to a group, such as those in a scene, so it waits in no tray.
    is_aloud = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.label
