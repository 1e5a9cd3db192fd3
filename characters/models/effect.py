from django.db import models
from django.utils.translation import gettext_lazy as _

from characters.models.character import LEVEL_RANGE, SheetPart
from rules import sheets


class Effect(SheetPart):
    """The fields are explained on `rules.sheets.Effect`. An effect ends by being archived."""

    name = models.CharField(_("name"), max_length=120)
    kind = models.CharField(max_length=30, blank=True)
    modifier = models.SmallIntegerField(_("modifier"), default=0, validators=LEVEL_RANGE)
    scope = models.CharField(max_length=10, default=sheets.Scope.ALL.value)
    traits = models.JSONField(default=list, blank=True)
    is_condition = models.BooleanField(default=False)
    stops_attacks = models.BooleanField(default=False)
    stops_actions = models.BooleanField(default=False)
    stops_healing = models.BooleanField(default=False)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    ends_at = models.BigIntegerField(null=True, blank=True)
    ends_with_roll = models.BooleanField(default=False)
    ends_with_fight = models.BooleanField(default=False)
    #: A condition in the fiction, for the GM to judge.
    ends_when = models.CharField(_("ends when"), max_length=200, blank=True)

    def __str__(self) -> str:
        return self.name

    def snapshot(self) -> sheets.Effect:
        return sheets.Effect(
            name=self.name,
            kind=self.kind,
            modifier=self.modifier,
            scope=sheets.Scope(self.scope),
            is_condition=self.is_condition,
            stops_attacks=self.stops_attacks,
            stops_actions=self.stops_actions,
            stops_healing=self.stops_healing,
            rounds=self.rounds,
            ends_at=self.ends_at,
            ends_with_roll=self.ends_with_roll,
            ends_with_fight=self.ends_with_fight,
            secret=self.is_secret,
            id=str(self.pk),
            traits=tuple(self.traits),
        )
