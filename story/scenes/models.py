from collections.abc import Iterator

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Member, SecretRow
from campaigns.recipients import RECIPIENTS
from characters.models import Character
from settings.limits import MAX_NAME
from settings.models import Article

MAX_FACT = 60
MAX_FACT_MODIFIER = 9
MAX_JOTTING = 5_000


class FromScenario(models.Model):
    """Made from a scene or a part of a scenario. Its key follows that part's words through an edit.

    The scenario is no parent, since it stays hidden.
    """

    scenario = models.ForeignKey(Article, models.SET_NULL, null=True, blank=True, related_name="+")
    key = models.CharField(max_length=16, blank=True)

    class Meta:
        abstract = True


class Scene(FromScenario, SecretRow):
    """A scene that has been played. Going back to it takes up the same row. Those who were in it see it."""

    #: What players call it; see `outline.Section.title`.
    name = models.CharField(_("name"), max_length=MAX_NAME)
    #: Its place in the scenario. For a scene named on the spot, the place of the one that it followed.
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name


class Group(CampaignRow):
    """Characters who go from scene to scene together. The main group is everyone who isn't apart."""

    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    is_apart = models.BooleanField(default=False)

    class Meta:
        ordering = ["is_apart", "created"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(archived=False, is_apart=False), name="one_main_group"
            )
        ]

    def __str__(self) -> str:
        return gettext("a part of the party")

    def topics(self) -> Iterator[str]:
        yield from super().topics()
        if self.is_apart:
            yield RECIPIENTS


class Placement(CampaignRow):
    """A character in a group that is apart."""

    parents = ("group", "character")

    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return gettext("where %(name)s is") % {"name": self.character}


class Focus(CampaignRow):
    """The group that a GM is running, if it is one that is apart."""

    parents = ("group",)
    is_record = True

    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    gm = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return gettext("the scene that %(name)s runs") % {"name": self.gm}


class Fact(FromScenario, SecretRow):
    """Something short that is true of a scene, and may bear on a roll."""

    parents = ("scene",)

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    name = models.CharField(_("fact"), max_length=MAX_FACT)
    modifier = models.SmallIntegerField(
        _("modifier"),
        default=0,
        validators=[MinValueValidator(-MAX_FACT_MODIFIER), MaxValueValidator(MAX_FACT_MODIFIER)],
    )
    #: One that the scenario states is lifted, not removed, or the next edit would bring it back.
    holds = models.BooleanField(default=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name


class Jotting(SecretRow):
    """A note, an NPC or a random table's result that the GM made up in play."""

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    #: The NPC's name, or the table's.
    title = models.CharField(max_length=MAX_NAME, blank=True)
    text = models.TextField(_("note"), max_length=MAX_JOTTING, blank=True)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    #: What it became.
    article = models.ForeignKey(Article, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.title or gettext("a jotted note")
