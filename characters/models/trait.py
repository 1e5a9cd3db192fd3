from django.db import models
from django.utils.translation import gettext_lazy as _

from characters.models.character import LEVEL_RANGE, HiddenWithNumbers, SheetPart
from rules import sheets
from rules.sheets import SkillDifficulty, TraitKind


class Trait(SheetPart, HiddenWithNumbers):
    """The fields are explained on `rules.sheets.Trait`."""

    kind = models.CharField(max_length=10, choices=[(kind.value, kind.value) for kind in TraitKind])
    name = models.CharField(_("name"), max_length=120)
    level = models.SmallIntegerField(_("level"), null=True, blank=True, validators=LEVEL_RANGE)
    third = models.SmallIntegerField(default=0)
    difficulty = models.CharField(max_length=10, default=SkillDifficulty.MOST.value)
    group = models.CharField(_("group"), max_length=80, blank=True)
    description = models.CharField(_("description"), max_length=500, blank=True)
    modifier = models.SmallIntegerField(_("modifier"), default=0, validators=LEVEL_RANGE)
    applies_to = models.CharField(_("applies to"), max_length=120, blank=True)
    odf = models.SmallIntegerField(_("offence"), null=True, blank=True, validators=LEVEL_RANGE)
    ddf = models.SmallIntegerField(_("defence"), default=0, validators=LEVEL_RANGE)
    weight = models.FloatField(default=1)
    requires = models.JSONField(default=list, blank=True)
    detection = models.BooleanField(_("rolled in secret"), default=False)
    #: How many of an aspect's boxes are ticked.
    ticked = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    def snapshot(self) -> sheets.Trait:
        return sheets.Trait(
            kind=TraitKind(self.kind),
            name=self.name,
            level=self.level,
            third=self.third,
            difficulty=SkillDifficulty(self.difficulty),
            group=self.group,
            modifier=self.modifier,
            applies_to=self.applies_to,
            odf=self.odf,
            ddf=self.ddf,
            weight=self.weight,
            requires=tuple(self.requires),
            detection=self.detection,
            secret=self.is_secret,
            id=str(self.pk),
        )
