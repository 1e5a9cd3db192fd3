"""Indexes over other rows. They say only where to look: what is found is then read through `visible_to`."""

from django.db import models

from campaigns.models import Campaign
from settings.models.articles import Passage


class SearchRow(models.Model):
    """The words of one passage, sheet part or log entry. SQLite's full-text index needs the integer key."""

    derived = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    source = models.UUIDField(db_index=True)
    words = models.TextField()

    def __str__(self) -> str:
        return str(self.source)


class Mention(models.Model):
    """A passage's link to a name, for backlinks and renames."""

    derived = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    passage = models.ForeignKey(Passage, models.CASCADE, related_name="+")
    folded = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "folded"], name="mention_by_name")]

    def __str__(self) -> str:
        return self.folded
