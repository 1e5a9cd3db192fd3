from django.db import models

from campaigns.models import Audience, SecretRow
from story.scenes.models import FromScenario


class Haul(FromScenario, SecretRow):
    """One thing of a scene's loot that has been handed out, so that it isn't offered twice."""

    is_record = True

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    name = models.CharField(max_length=120)

    def __str__(self) -> str:
        return self.name
