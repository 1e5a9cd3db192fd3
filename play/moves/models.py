from functools import cached_property

from django.db import models

from campaigns.models import SecretRow
from characters.models import Character
from play.rolls.models import Roll
from play.tracks.models import OwnRule
from rules.own_rules.definitions import MoveDefinition

#: The kind of a move's roll, of an owed one, and of what comes of either.
MOVE = "move"


class Move(OwnRule):
    """Its data may name a hidden track, so players read it through `queries.as_known_to`."""

    @cached_property
    def definition(self) -> MoveDefinition:
        return MoveDefinition.model_validate(self.data)


class State(models.TextChoices):
    #: As the roll stands, there is nothing to apply.
    OPEN = "open"
    WAITING = "waiting"
    #: To be applied as soon as the roll is settled.
    DUE = "due"
    APPLIED = "applied"
    SKIPPED = "skipped"


class Use(SecretRow):
    """One use of a move. It may name hidden tracks, so players read it through `queries.use_values`."""

    parents = ("character", "roll")
    owner_path = "character__owner"
    is_record = True

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    #: Empty for a move that rolls nothing.
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, blank=True, related_name="+")
    #: The definition as it was, so that no edit re-reads an old roll.
    data = models.JSONField(default=dict)
    #: Each option that was taken, with its number.
    options = models.JSONField(default=dict, blank=True)
    rerolls = models.PositiveSmallIntegerField(default=0)
    #: How many owed moves led to it.
    depth = models.PositiveSmallIntegerField(default=0)
    state = models.CharField(max_length=7, choices=State, default=State.OPEN)

    class Meta:
        ordering = ["created"]
        indexes = [models.Index(fields=["campaign", "state"], name="uses_by_state")]

    def __str__(self) -> str:
        return self.definition.name

    @cached_property
    def definition(self) -> MoveDefinition:
        return MoveDefinition.model_validate(self.data)

    @property
    def is_decided(self) -> bool:
        return self.state in (State.APPLIED, State.SKIPPED)
