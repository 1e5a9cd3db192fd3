from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import CampaignRow, SecretRow
from campaigns.models.ordering import BY_NAME
from characters.models import Character, Effect
from characters.models.character import LEVEL_RANGE
from rules.magic.curses import Hold, Spell
from rules.magic.wizardry import Gravity

MAX_GOAL = 200


class Petition(SecretRow):
    """Something that a character means to do by magic, which waits for the GM to set its terms."""

    class Kind(models.TextChoices):
        TRANCE = "trance"
        SPELL = "spell"
        CURSE = "curse"

    parents = ("character",)
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=Kind)
    goal = models.CharField(_("goal"), max_length=MAX_GOAL, blank=True)
    #: What the player proposed, to fill in the GM's form.
    proposal = models.JSONField(default=dict)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.goal


class Trance(CampaignRow):
    """It lasts as long as its effect, whose kind says whether the shaman is stuck."""

    parents = ("effect",)
    owner_path = "effect__character__owner"

    effect = models.ForeignKey(Effect, models.CASCADE, related_name="+")
    #: The difficulty at which it was entered.
    difficulty = models.SmallIntegerField(validators=LEVEL_RANGE)
    tries = models.PositiveIntegerField(default=0)
    next_try = models.BigIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.effect)


class SavedSpell(SecretRow):
    """One of the GM's own."""

    revealable = True

    parts = models.JSONField()

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.parts["name"]

    @property
    def spell(self) -> Spell:
        return Spell.model_validate(self.parts)


class Curse(SecretRow):
    """A spell while it holds. It ends by being archived."""

    parents = ("victim",)

    victim = models.ForeignKey(Character, models.CASCADE, related_name="+")
    caster = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=120)
    hold = models.CharField(max_length=10, default=Hold.NOTHING.value)
    #: Bears the curse's name, for those who may know it.
    effect = models.ForeignKey(Effect, models.CASCADE, related_name="+")
    #: What shows of a hidden curse.
    symptom = models.ForeignKey(Effect, models.SET_NULL, null=True, blank=True, related_name="+")
    ends_at = models.BigIntegerField(null=True, blank=True)
    ends_when = models.CharField(_("ends when"), max_length=200, blank=True)
    only_caster_breaks = models.BooleanField(default=False)
    #: The difficulty of a daily Willpower roll against it, if the GM allows one, and when that is due.
    willpower = models.SmallIntegerField(null=True, blank=True, validators=LEVEL_RANGE)
    next_struggle = models.BigIntegerField(null=True, blank=True)
    next_step = models.BigIntegerField(null=True, blank=True)
    steps_danced = models.PositiveSmallIntegerField(default=0)
    resumes = models.BooleanField(default=False)
    #: How to put a changed shape back; see `play.magic.curses.shapes`.
    true_shape = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name


class Homeworld(SecretRow):
    revealable = True

    name = models.CharField(_("name"), max_length=100)
    tech = models.SmallIntegerField(_("Tech"), validators=LEVEL_RANGE)
    wizardry = models.SmallIntegerField(_("Wizardry"), validators=LEVEL_RANGE)
    gravity = models.CharField(_("gravity"), max_length=8, default=Gravity.STANDARD.value)

    class Meta:
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name


class Origin(CampaignRow):
    parents = ("character", "world")
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    world = models.ForeignKey(Homeworld, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.world)
