from collections.abc import Iterator
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import SecretRow
from campaigns.models.ordering import BY_NAME
from characters.models import Character
from characters.models.pool import PARTY_POOLS
from rules.own_rules import holding
from rules.own_rules.definitions import Definition, TrackDefinition
from rules.sheets import Sheet

#: What sheets and the table's cards watch, besides their own character.
EVERY_SHEET = (PARTY_POOLS, "characters.character")


class OwnRule(SecretRow):
    """A definition, stored once for the campaign. Its name and audience repeat what the definition says."""

    name = models.CharField(_("name"), max_length=80)
    data = models.JSONField(default=dict)
    #: The ids of characters who have it, whatever the definition says.
    ticked = models.JSONField(default=list, blank=True)

    class Meta:
        abstract = True
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name

    def topics(self) -> Iterator[str]:
        yield from (*super().topics(), *EVERY_SHEET)

    @property
    def definition(self) -> Definition:
        raise NotImplementedError

    def is_held_by(self, sheet: Sheet) -> bool:
        return sheet.id in self.ticked or holding.has(self.definition, sheet)


class Track(OwnRule):
    @cached_property
    def definition(self) -> TrackDefinition:
        return TrackDefinition.model_validate(self.data)


class TrackValue(SecretRow):
    """One character's, or with none the party's. A track with no such row stands at its start."""

    parents = ("track", "character")
    owner_path = "character__owner"

    track = models.ForeignKey(Track, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    #: How far it stands from its start.
    offset = models.IntegerField(default=0)
    #: Minutes towards the next step of recovery, by activity.
    banked = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return str(self.track)

    def topics(self) -> Iterator[str]:
        """Not the track's own, or one character's change would redraw every sheet."""
        yield from (str(self.pk), self._meta.label_lower)
        yield from self.character.topics() if self.character else EVERY_SHEET
