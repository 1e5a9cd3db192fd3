from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import CampaignRow
from characters.models import Character
from characters.models.character import LEVEL_RANGE
from play.rolls.models import Roll

MAX_GOAL = 200
MAX_FACT = 500


class Conflict(CampaignRow):
    round = models.PositiveIntegerField()
    #: Empty when there is an opponent.
    difficulty = models.SmallIntegerField(_("difficulty"), null=True, blank=True, validators=LEVEL_RANGE)
    help_difficulty = models.SmallIntegerField(validators=LEVEL_RANGE)
    dangerous = models.BooleanField(default=False)
    is_open = models.BooleanField(default=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return _("Round %(number)s") % {"number": self.round}


class Side(CampaignRow):
    parents = ("conflict", "character")
    owner_path = "character__owner"

    conflict = models.ForeignKey(Conflict, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    goal = models.CharField(_("goal"), max_length=MAX_GOAL, blank=True)
    began_it = models.BooleanField(default=False)
    #: It takes up the character's one action of the round.
    is_action = models.BooleanField(default=True)
    #: Theirs is the better-suited aptitude.
    suited = models.BooleanField(default=False)
    roll = models.ForeignKey(Roll, models.SET_NULL, null=True, blank=True, related_name="+")
    #: They will spend no more power tokens, unless the other side does.
    stands = models.BooleanField(default=False)

    class Meta:
        ordering = ["-began_it"]

    def __str__(self) -> str:
        return self.character.name


class Help(CampaignRow):
    parents = ("side", "character")

    side = models.ForeignKey(Side, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    roll = models.ForeignKey(Roll, models.CASCADE, related_name="+")
    #: Whether its die was thrown. None until the side rolls.
    added_a_die = models.BooleanField(null=True, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.character.name


class MagicalFact(CampaignRow):
    text = models.CharField(_("fact"), max_length=MAX_FACT)
    worth = models.PositiveSmallIntegerField(_("worth"), default=0)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.text
