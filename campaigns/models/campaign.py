import json
from datetime import datetime
from functools import lru_cache

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import GRACE_PERIOD
from campaigns import languages
from campaigns.models.rows import Row
from campaigns.themes import USUAL, theme_choices
from rules.calendar import Calendar, DayCount
from rules.ruleset import Ruleset


class Accent(models.TextChoices):
    EMBER = "ember", _("Ember")
    ICE = "ice", _("Ice")
    STAR = "star", _("Starlight")
    MOSS = "moss", _("Moss")
    PLUM = "plum", _("Plum")
    GOLD = "gold", _("Gold")
    ROSE = "rose", _("Rose")
    SLATE = "slate", _("Slate")


@lru_cache(maxsize=256)
def ruleset_from(stored: str) -> Ruleset:
    return Ruleset.from_stored(json.loads(stored))


@lru_cache(maxsize=256)
def _calendar_from(stored: str) -> Calendar:
    return Calendar.model_validate_json(stored)


class Campaign(Row):
    visibility_fields = frozenset({"house_rules", "calendar", "language"})

    name = models.CharField(_("name"), max_length=100)
    accent = models.CharField(_("accent"), max_length=10, choices=Accent, default=Accent.EMBER)
    theme = models.CharField(_("theme"), max_length=20, choices=theme_choices, default=USUAL)
    language = models.CharField(
        _("language"), max_length=10, choices=languages.language_choices, default=languages.USUAL
    )
    house_rules = models.JSONField(default=dict)
    #: Game time, in minutes since the campaign began.
    clock = models.BigIntegerField(default=0)
    #: How often the party has split or regrouped. Until it has, a roll need not ask who is in its scene.
    splits = models.PositiveIntegerField(default=0)
    #: A `rules.calendar.Calendar`, or empty while days are only counted.
    calendar = models.JSONField(default=dict, blank=True)
    #: The number of the latest log entry. Only the journal moves it, under this row's lock.
    counter = models.BigIntegerField(default=0, editable=False)
    archived = models.BooleanField(default=False)
    read_only = models.BooleanField(default=False)
    #: When a GM deleted it. Until it is erased, its members can only read it, and its links are dead.
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    _dumped: tuple[object, str] | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def takes_changes(self) -> bool:
        return not (self.read_only or self.deleted_at)

    @property
    def erased_at(self) -> datetime | None:
        return self.deleted_at and self.deleted_at + GRACE_PERIOD

    @property
    def rules(self) -> Ruleset:
        return ruleset_from(self.rules_as_text)

    @property
    def rules_as_text(self) -> str:
        """Quick to compare, and so a good key for a cache."""
        if self._dumped is None or self._dumped[0] is not self.house_rules:
            self._dumped = (self.house_rules, json.dumps(self.house_rules))
        return self._dumped[1]

    @property
    def dates(self) -> DayCount:
        return _calendar_from(json.dumps(self.calendar)) if self.calendar else DayCount()

    def date(self, minutes: int) -> str:
        """The day on which a game time falls, such as "3 March 2653" or "Day 8"."""
        return self.dates.date(minutes)

    def moment(self, minutes: int) -> str:
        """The date with the time of day."""
        return self.dates.moment(minutes)
