from dataclasses import fields

from django.db import models

from campaigns.models import CampaignRow
from characters.models import Character
from rules.wounds import health
from rules.wounds.health import Care, State

WOUND_FIELDS = tuple(field.name for field in fields(health.Wound))


class BodyRow(CampaignRow):
    parents = ("character",)
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Wound(BodyRow):
    """The fields are explained on `rules.wounds.health.Wound`. A wound heals by being archived."""

    #: The wound system that recorded it. Under any other it lies dormant.
    system = models.CharField(max_length=30)
    number = models.PositiveIntegerField()
    grade = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField(default=0)
    location = models.CharField(max_length=40, blank=True)
    stun = models.BooleanField(default=False)
    mended = models.PositiveIntegerField(default=0)
    first_aid = models.BooleanField(default=False)
    relief = models.PositiveSmallIntegerField(default=0)
    relief_in = models.PositiveIntegerField(default=0)
    poison_every = models.PositiveIntegerField(default=0)
    poison_in = models.PositiveIntegerField(default=0)
    poison_difficulty = models.SmallIntegerField(default=0)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"{self.system} wound {self.number}"

    def snapshot(self) -> health.Wound:
        return health.Wound(**{name: getattr(self, name) for name in WOUND_FIELDS})


class Condition(BodyRow):
    """The fields are explained on `rules.wounds.health.Condition`."""

    state = models.CharField(max_length=15, choices=[(state.value, state.value) for state in State])
    wound = models.ForeignKey(Wound, models.CASCADE, null=True, blank=True, related_name="+")
    minutes = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.state

    def holds_under(self, system: str) -> bool:
        return self.wound is None or self.wound.system == system or self.state == State.DEAD

    def snapshot(self) -> health.Condition:
        return health.Condition(State(self.state), self.wound.number if self.wound else None, self.minutes)


class Nursing(BodyRow):
    """How a character spends the time that passes. Without a row they rest, in ordinary surroundings."""

    care = models.CharField(
        max_length=10, choices=[(care.value, care.value) for care in Care], default=Care.REST.value
    )
    surroundings = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(archived=False), name="one_nursing"
            )
        ]

    def __str__(self) -> str:
        return self.care
