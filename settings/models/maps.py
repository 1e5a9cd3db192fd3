from collections.abc import Mapping

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import CampaignRow, Picture, SecretRow
from campaigns.models.ordering import BY_NAME
from settings.astronomy import Star
from settings.limits import MAX_NAME
from settings.models.articles import Article


class Map(SecretRow):
    revealable = True

    name = models.CharField(_("name"), max_length=MAX_NAME)
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="+")

    class Meta:
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name


class Pin(SecretRow):
    parents = ("map", "article")
    revealable = True
    named_with = "map"

    map = models.ForeignKey(Map, models.CASCADE, related_name="+")
    article = models.ForeignKey(Article, models.CASCADE, null=True, blank=True, related_name="+")
    label = models.CharField(_("label"), max_length=MAX_NAME, blank=True)
    #: In per cent of the picture, from its top left corner.
    x = models.FloatField()
    y = models.FloatField()

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.label or str(self.article or gettext("a pin"))


class StarChart(CampaignRow):
    #: Each has `name`, `designation`, `x`, `y` and `z`. They are always read together, so they share one row.
    stars = models.JSONField()
    #: The longest leg, in parsecs.
    reach = models.FloatField()
    #: For each kind of ship: its name, its days to a light-year, and its range if it must resupply.
    ships = models.JSONField()
    party_at = models.CharField(max_length=MAX_NAME, blank=True)
    #: During a journey: the star ahead, and the game time of arrival. `party_at` is then where it began.
    bound_for = models.CharField(max_length=MAX_NAME, blank=True)
    arrives = models.BigIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return gettext("the star map")

    @property
    def speeds(self) -> dict[str, float]:
        return {name: days for name, days, *_range in self.ships}

    @property
    def ranges(self) -> dict[str, float]:
        return {name: parsecs[0] for name, _days, *parsecs in self.ships if parsecs}

    @staticmethod
    def ships_from(speeds: Mapping[str, float], ranges: Mapping[str, float]) -> list[list[str | float]]:
        return [
            [name, days, ranges[name]] if name in ranges else [name, days] for name, days in speeds.items()
        ]

    def snapshot(self) -> list[Star]:
        return [Star(s["name"], (s["x"], s["y"], s["z"]), s["designation"]) for s in self.stars]
