import secrets
from datetime import UTC, datetime, timedelta

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Member, SecretRow

MAX_PLANS = 60
MAX_TIMES = 12
MAX_SEATS = 100
MAX_MINUTES = 4320
USUAL_MINUTES = 240
MAX_TITLE = 120
MAX_LOCATION = 300
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)
_YEARS = [MinValueValidator(EARLIEST), MaxValueValidator(LATEST)]


class Plan(CampaignRow):
    """A session to come. With one time it is settled; with several, the GM has yet to pick."""

    unjournalled = frozenset({"sequence"})

    title = models.CharField(_("title"), max_length=MAX_TITLE)
    location = models.CharField(_("where"), max_length=MAX_LOCATION, blank=True)
    minutes = models.PositiveIntegerField(
        _("minutes"), default=USUAL_MINUTES, validators=[MinValueValidator(1), MaxValueValidator(MAX_MINUTES)]
    )
    #: For players: a GM takes none. Empty for no limit.
    seats = models.PositiveIntegerField(
        _("seats"), null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MAX_SEATS)]
    )
    #: That of its only time, once it is settled.
    starts = models.DateTimeField(null=True, blank=True, validators=_YEARS)
    is_cancelled = models.BooleanField(default=False)
    #: Each change counts itself here, so changes are undone last first, and no undo leaves it without a time.
    changes = models.PositiveIntegerField(default=0)
    #: The calendar's SEQUENCE. An undo raises it too, or calendars would keep what was undone.
    sequence = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.title

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.minutes)


class ProposedTime(CampaignRow):
    """It is never edited, so an answer, or a line of the log, always means the time that it meant."""

    parents = ("plan",)

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="+")
    starts = models.DateTimeField(validators=_YEARS)

    class Meta:
        ordering = ["starts"]

    def __str__(self) -> str:
        return f"{self.starts.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


class Reply(models.TextChoices):
    YES = "yes", _("Yes")
    MAYBE = "maybe", _("Maybe")
    NO = "no", _("No")


class Answer(CampaignRow):
    parents = ("time", "member")
    is_record = True

    time = models.ForeignKey(ProposedTime, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    reply = models.CharField(max_length=5, choices=Reply)
    #: When the reply last changed. Seats go to those who said yes first.
    given = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["given", "created"]
        constraints = [
            models.UniqueConstraint(
                fields=["time", "member"], condition=Q(archived=False), name="one_answer_each"
            )
        ]

    def __str__(self) -> str:
        return str(self.get_reply_display())


def new_feed_key() -> str:
    return secrets.token_urlsafe(18)


class Feed(SecretRow):
    """Lets one member's calendar app read the plans without a sign-in. Archiving it revokes it."""

    parents = ("member",)
    owner_path = "member"
    unjournalled = frozenset({"key"})

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    key = models.CharField(max_length=40, unique=True, default=new_feed_key)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member"], condition=Q(archived=False), name="one_feed_each")
        ]

    def __str__(self) -> str:
        return gettext("a calendar feed")
