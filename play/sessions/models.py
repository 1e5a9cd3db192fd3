from datetime import datetime, timedelta
from typing import Any

from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _

from campaigns.models import CampaignRow, Entry, Member, SecretRow
from characters.models import Character, Trait
from characters.models.character import LEVEL_RANGE
from characters.models.note import MAX_TEXT
from play.rolls.models import OwedRoll, Roll
from rules.sheets import SkillDifficulty

#: Rolls this long before a session starts are of its own evening, even if the server's midnight fell between.
LATEST_START = timedelta(hours=6)


class GameSession(CampaignRow):
    """A stretch of the log. It begins where the last one ended, so a late start loses no rolls."""

    number = models.PositiveIntegerField()
    title = models.CharField(_("title"), max_length=120, blank=True)
    after = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    until = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    is_open = models.BooleanField(default=True)
    was_reopened = models.BooleanField(default=False)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(is_open=True, archived=False), name="one_open_session"
            ),
            models.UniqueConstraint(
                fields=["campaign", "number"], condition=Q(archived=False), name="sessions_in_order"
            ),
        ]

    def __str__(self) -> str:
        name = _("Session %(number)s") % {"number": self.number}
        return f"{name}: {self.title}" if self.title else name

    def began_a_day_after(self, moment: datetime) -> bool:
        return localdate(moment) < localdate(self.created) and self.created - moment > LATEST_START

    def span(self, path: str = "") -> dict[str, Any]:
        """Lookups for its entries, or with `path="entry__"` for its rolls."""
        lookups = {f"{path}campaign": self.campaign_id, f"{path}number__gt": self._begins_after}
        return lookups | ({f"{path}number__lte": self.until.number} if self.until else {})

    def holds(self, path: str = "") -> Q:
        """Its span, and the rolls for its feats, which are made after it has ended."""
        feats = Feat.objects.including_archived()
        its_own = feats.filter(session=self, owed__roll__isnull=False)
        numbers = list(its_own.values_list("owed__roll__entry__number", flat=True))
        is_a_feats = Exists(feats.filter(owed__roll__entry=OuterRef(f"{path}pk")))
        held = Q(~is_a_feats, **self.span(path))
        if not numbers:
            return held
        # One range round both, or the database reads the whole log in search of either.
        around = {
            f"{path}campaign": self.campaign_id,
            f"{path}number__gte": min(self._begins_after, *numbers),
        }
        if self.until:
            around[f"{path}number__lte"] = max(self.until.number, *numbers)
        return Q(held | Q(**{f"{path}number__in": numbers}), **around)

    @property
    def _begins_after(self) -> int:
        return self.after.number if self.after else 0


class Attendance(CampaignRow):
    """Whether a character came to a session. One who didn't is away until it ends.

    A character who was away already has no row, and stays away.
    """

    parents = ("session", "character")
    is_record = True

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    is_present = models.BooleanField(default=True)
    #: They have yet to get what the start of a session gives, such as Fudge points.
    missed_start = models.BooleanField(default=False)
    #: Who played the character, or would have.
    played_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["created"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "character"], condition=Q(archived=False), name="one_attendance_each"
            )
        ]

    def __str__(self) -> str:
        return str(self.character)


class Purpose(models.TextChoices):
    RECAP = "recap", _("Recap")
    SHARED = "shared", _("The table's notes")
    PRIVATE = "private", _("The GM's notes")
    #: The GM's, too. The next session's notes begin with it.
    NEXT = "next", _("For next time")


class SessionText(SecretRow):
    parents = ("session",)

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=7, choices=Purpose)
    text = models.TextField(_("text"), blank=True, validators=[MaxLengthValidator(MAX_TEXT)])

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["session", "purpose"], condition=Q(archived=False), name="one_text_for_each_purpose"
            )
        ]

    def __str__(self) -> str:
        return str(self.get_purpose_display())


class Feat(SecretRow):
    """A significant success that a character keeps, and the experience feat that it earns."""

    parents = ("session", "character", "trait", "earned_by")
    owner_path = "character__owner"

    #: Empty until a session starts and adopts it.
    session = models.ForeignKey(GameSession, models.CASCADE, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    skill = models.CharField(_("skill"), max_length=120)
    #: Empty for a skill that is not on the sheet, which `starts_at` and `difficulty` then describe.
    trait = models.ForeignKey(Trait, models.CASCADE, null=True, blank=True, related_name="+")
    starts_at = models.SmallIntegerField(null=True, blank=True, validators=LEVEL_RANGE)
    difficulty = models.CharField(max_length=10, default=SkillDifficulty.MOST.value)
    #: A feat is as secret as this roll. Empty for a success that the GM recorded by hand.
    earned_by = models.ForeignKey(Roll, models.SET_NULL, null=True, blank=True, related_name="+")
    owed = models.ForeignKey(OwedRoll, models.SET_NULL, null=True, blank=True, related_name="+")
    #: The skill's level once the feat is rolled, and whether that is a rise.
    ends_at = models.SmallIntegerField(null=True, blank=True)
    rose = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.skill
