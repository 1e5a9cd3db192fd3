from collections.abc import Iterable
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member, Picture, SecretRow
from campaigns.models.ordering import BY_NAME
from campaigns.readers import Reader
from rules.ladder import MAX_LEVEL

LEVEL_RANGE = [MinValueValidator(-MAX_LEVEL), MaxValueValidator(MAX_LEVEL)]
MAX_CAPACITY = 1_000_000_000
#: The topic for who there is, and who plays them. Unlike "characters.character", no wound touches it.
ROSTER = "roster"


class Status(models.TextChoices):
    ACTIVE = "active", _("Active")
    AWAY = "away", _("Away")
    RETIRED = "retired", _("Retired")
    DEAD = "dead", _("Dead")


DEPARTED = (Status.RETIRED, Status.DEAD)
#: The clock passes these by, so that nothing befalls a character whom nobody is playing.
OUT_OF_TIME = (Status.AWAY, Status.RETIRED)


class Character(SecretRow):
    owner_path = "owner"
    own_topics = (ROSTER,)
    revealable = True

    name = models.CharField(_("name"), max_length=100)
    concept = models.CharField(_("concept"), max_length=200, blank=True)
    #: Empty for an NPC, and for a player character whom nobody with an account plays.
    owner = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    #: Plays it until the session ends. The owner keeps it meanwhile.
    borrower = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    is_npc = models.BooleanField(default=False)
    #: A bestiary entry's statistics: copied into play, never played itself.
    is_template = models.BooleanField(default=False)
    #: A ship, car, base or magic sword. It is an NPC too, which keeps it from where only people belong.
    is_thing = models.BooleanField(default=False)
    #: A thing of the party's, which every player can edit and roll.
    is_shared = models.BooleanField(default=False)
    #: The character whose thing it is. Its `owner` and `borrower` follow theirs.
    keeper = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    #: How much cargo a thing has room for.
    capacity = models.PositiveIntegerField(
        _("cargo capacity"), null=True, blank=True, validators=[MaxValueValidator(MAX_CAPACITY)]
    )
    in_scene = models.BooleanField(default=False)
    minor = models.BooleanField(_("minor NPC"), default=False)
    #: Traits, gear and pools start out as the GM's secret. Each can still be revealed by itself.
    secret_numbers = models.BooleanField(default=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.ACTIVE)
    #: An NPC's level in every trait that the sheet lacks. Only the GM may know it, until it is shown.
    overall_level = models.SmallIntegerField(null=True, blank=True, validators=LEVEL_RANGE)
    overall_level_shown = models.BooleanField(default=False)
    mass_scale = models.SmallIntegerField(_("Mass Scale"), default=0, validators=LEVEL_RANGE)
    strength_scale = models.SmallIntegerField(_("Strength Scale"), default=0, validators=LEVEL_RANGE)
    speed_scale = models.SmallIntegerField(_("Speed Scale"), default=0, validators=LEVEL_RANGE)
    #: In words, such as "large insect".
    size = models.CharField(_("size"), max_length=100, blank=True)
    #: As a ratio to a human's, where the sheet gives one.
    height = models.FloatField(_("height"), null=True, blank=True)
    portrait = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name

    @classmethod
    def holder_paths(cls) -> tuple[str, ...]:
        return ("owner", "borrower")

    @classmethod
    def sharing_path(cls) -> str:
        return "is_shared"

    @classmethod
    def played_by(cls, member: Reader, path: str = "") -> Q:
        """The filter for `player_id`. Unlike `held_by`, it leaves out what the member has lent."""
        owned = Q(**{f"{path}owner": member.pk, f"{path}borrower__isnull": True})
        return owned | Q(**{f"{path}borrower": member.pk}) | Q(**{f"{path}is_shared": True})

    def is_managed_by(self, member: Reader) -> bool:
        """Whether they may lend it, remove it and write its notes, which a borrower may not."""
        return member.is_gm or self.owner_id == member.pk or self.is_shared

    @property
    def is_players_thing(self) -> bool:
        return self.is_thing and (self.is_shared or self.owner_id is not None)

    @property
    def follows_npc_rules(self) -> bool:
        """Whether it takes the shortcuts for NPCs, such as their dice."""
        return self.is_npc and not self.is_players_thing

    @property
    def audience_of_numbers(self) -> str:
        return (Audience.GM if self.secret_numbers else Audience.TABLE).value

    @property
    def overall_level_is_secret(self) -> bool:
        return self.overall_level is not None and not self.overall_level_shown

    def overall_level_for(self, member: Member) -> int | None:
        is_theirs = self.has_holder(member) and not self.secret_numbers
        return self.overall_level if member.is_gm or self.overall_level_shown or is_theirs else None

    @property
    def player(self) -> Member | None:
        """The owner, while they have a seat at the table."""
        return self.owner if self.owner and not self.owner.archived else None

    @property
    def is_free(self) -> bool:
        """A player character that waits for someone to claim it."""
        return not (self.is_npc or self.is_template or self.player) and self.status == Status.ACTIVE


class SheetPart(SecretRow):
    """Something written on one character's sheet."""

    parents = ("character",)
    owner_path = "character__owner"
    revealable = True
    named_with = "character"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta:
        abstract = True
        ordering = ["created"]


class HiddenWithNumbers(SecretRow):
    """A trait, item or pool, which "Hide all" and "Show all" reach."""

    #: It was hidden by itself, so "Show all" leaves it hidden.
    kept_secret = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def audience_columns(self, audience: str, chosen: Iterable[object] = ()) -> dict[str, Any]:
        return super().audience_columns(audience, chosen) | {"kept_secret": audience != Audience.TABLE}
