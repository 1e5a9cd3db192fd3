from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, SecretRow
from campaigns.models.ordering import BY_NAME
from characters.models import Character, Trait
from characters.models.character import LEVEL_RANGE
from rules.creation.draft import GroupPoints
from rules.creation.kits import KitDefinition


class BuildStatus(models.TextChoices):
    DRAFT = "draft", _("Being built")
    SUBMITTED = "submitted", _("Waiting for the GM")
    APPROVED = "approved", _("Approved")


class Verdict(models.TextChoices):
    WAITING = "waiting", _("Waiting for the GM")
    GRANTED = "granted", _("Granted")
    DECLINED = "declined", _("Declined")


class Kit(SecretRow):
    """A race or template. Its name and audience repeat what its definition says."""

    name = models.CharField(_("name"), max_length=80)
    data = models.JSONField(default=dict)

    class Meta:
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name

    @property
    def definition(self) -> KitDefinition:
        return KitDefinition.model_validate(self.data)


class Dealing(SecretRow):
    """Something between a character's player and the GM."""

    parents = ("character",)
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)

    class Meta:
        abstract = True
        ordering = ["created"]


class Build(Dealing):
    """The choices that a sheet doesn't hold, and its approval. A character without one is a draft."""

    stage = models.CharField(max_length=10, choices=BuildStatus, default=BuildStatus.DRAFT)
    #: What the GM said on sending it back.
    remark = models.CharField(_("remark"), max_length=500, blank=True)
    groups = models.JSONField(default=list, blank=True)
    points_traded = models.SmallIntegerField(default=0)
    #: For each kit taken: the `kit` as it was then, and the names of the `traits` and `gear` that it added.
    kits = models.JSONField(default=list, blank=True)

    class Meta(Dealing.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(archived=False), name="one_build"
            )
        ]

    def __str__(self) -> str:
        return self.get_stage_display()

    @property
    def group_points(self) -> tuple[GroupPoints, ...]:
        return tuple(GroupPoints(**each) for each in self.groups)

    @property
    def kits_taken(self) -> tuple[KitDefinition, ...]:
        return tuple(KitDefinition.model_validate(each["kit"]) for each in self.kits)


class Request(Dealing):
    """Something that a player wants on their sheet, and the GM must answer."""

    kind = models.CharField(max_length=10)
    name = models.CharField(_("name"), max_length=120)
    level = models.SmallIntegerField(_("level"), null=True, blank=True, validators=LEVEL_RANGE)
    reason = models.CharField(_("reason"), max_length=300, blank=True)
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.WAITING)

    class Meta(Dealing.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.name


class TraitRequest(Request):
    """A change to an approved sheet, or the filling of an uncommitted slot."""

    removes = models.BooleanField(default=False)
    uncommitted = models.BooleanField(default=False)
    #: For a change of size, in place of a trait: the character's new columns.
    size = models.JSONField(default=dict, blank=True)
    #: What it put on the sheet, once granted.
    trait = models.ForeignKey(Trait, models.SET_NULL, null=True, blank=True, related_name="+")
