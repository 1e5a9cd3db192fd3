from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.readers import Reader
from characters.models.character import LEVEL_RANGE, Character, HiddenWithNumbers, SheetPart
from rules import sheets
from rules.money import MAX_SUM

MAX_WEIGHT = 1_000_000_000


class Gear(SheetPart, HiddenWithNumbers):
    """A character's, or with no character in the party's stash. `rules.sheets.Gear` explains its numbers."""

    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")  # type: ignore[assignment]
    name = models.CharField(_("name"), max_length=120)
    quantity = models.PositiveIntegerField(_("quantity"), default=1)
    description = models.CharField(_("description"), max_length=500, blank=True)
    odf = models.SmallIntegerField(_("offence"), null=True, blank=True, validators=LEVEL_RANGE)
    ddf = models.SmallIntegerField(_("defence"), default=0, validators=LEVEL_RANGE)
    shield = models.PositiveSmallIntegerField(default=0)
    skill = models.CharField(_("skill"), max_length=120, blank=True)
    ranged = models.BooleanField(default=False)
    powered = models.BooleanField(default=False)
    heavy_blunt = models.BooleanField(default=False)
    stuns = models.BooleanField(default=False)
    pierces_scale = models.CharField(max_length=6, blank=True)
    covers = models.JSONField(default=list, blank=True)
    wound_rating = models.PositiveSmallIntegerField(null=True, blank=True)
    made_for = models.SmallIntegerField(null=True, blank=True, validators=LEVEL_RANGE)
    tech = models.SmallIntegerField(null=True, blank=True, validators=LEVEL_RANGE)
    in_use = models.BooleanField(default=True)
    #: Of one.
    price = models.PositiveBigIntegerField(
        _("price"), null=True, blank=True, validators=[MaxValueValidator(MAX_SUM)]
    )
    #: Of one, in whatever unit the table uses.
    weight = models.FloatField(
        _("weight"), null=True, blank=True, validators=[MinValueValidator(0), MaxValueValidator(MAX_WEIGHT)]
    )

    class Meta(SheetPart.Meta):
        verbose_name_plural = _("items of gear")

    def __str__(self) -> str:
        return self.name

    @property
    def counts_in_a_fight(self) -> bool:
        return self.odf is not None or bool(self.ddf or self.shield or self.wound_rating)

    def is_editable_by(self, member: Reader) -> bool:
        """What is in the stash is everyone's."""
        return self.is_visible_to(member) if self.character_id is None else super().is_editable_by(member)

    def snapshot(self) -> sheets.Gear:
        return sheets.Gear(
            name=self.name,
            odf=self.odf,
            ddf=self.ddf,
            shield=self.shield,
            skill=self.skill,
            ranged=self.ranged,
            powered=self.powered,
            heavy_blunt=self.heavy_blunt,
            stuns=self.stuns,
            pierces_scale=self.pierces_scale,
            covers=tuple(self.covers),
            wound_rating=self.wound_rating,
            made_for=self.made_for,
            tech=self.tech,
            in_use=self.in_use,
            secret=self.is_secret,
            id=str(self.pk),
        )
