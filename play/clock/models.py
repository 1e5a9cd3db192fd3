from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Member, SecretRow
from characters.models import Character
from rules.calendar import Every, Unit
from rules.clock import MAX_TIME
from rules.countdowns import MAX_SIZE

MAX_NAME = 120
MAX_DOWNTIME_TEXT = 2000
MAX_EVERY = 9999
UNITS = [
    (Unit.MINUTE.value, _("Minutes")),
    (Unit.HOUR.value, _("Hours")),
    (Unit.DAY.value, _("Days")),
    (Unit.WEEK.value, _("Weeks")),
    (Unit.MONTH.value, _("Months")),
    (Unit.YEAR.value, _("Years")),
]
GAME_TIME = [MinValueValidator(0), MaxValueValidator(MAX_TIME)]


class Report(SecretRow):
    """What befell one character during one advance of the clock."""

    parents = ("character",)
    owner_path = "character__owner"
    is_record = True

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    summary = models.CharField(max_length=300)
    #: Each has `at`, `text` and `working`.
    events = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.summary


class Destination(SecretRow):
    """The time that an advance was bound for when it stopped early, so that the GM can go on."""

    until = models.BigIntegerField()
    activity = models.CharField(max_length=80, blank=True)

    def __str__(self) -> str:
        return str(self.until)


class Timed(SecretRow):
    """Something that falls due on the clock, perhaps again and again."""

    name = models.CharField(_("name"), max_length=MAX_NAME)
    #: The game time from which its repeats are counted.
    first_at = models.BigIntegerField(default=0, validators=GAME_TIME)
    #: Empty when nothing is pending.
    due_at = models.BigIntegerField(null=True, blank=True, validators=GAME_TIME)
    #: It repeats every so many of the unit.
    interval = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MAX_EVERY)]
    )
    unit = models.CharField(max_length=6, choices=UNITS, default=Unit.DAY.value)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def every(self) -> Every | None:
        return Every(self.interval, Unit(self.unit)) if self.interval else None

    def next_repeat(self, campaign: Campaign) -> int | None:
        if self.every is None:
            return None
        at = campaign.dates.next_time(self.first_at, self.every, after=campaign.clock)
        return at if at <= MAX_TIME else None


class Countdown(Timed):
    """Steps that fill, by a tap or by game time, until something happens."""

    owner_path = "owner"

    #: A player who ticks it, as the GM can.
    owner = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    size = models.PositiveSmallIntegerField(
        _("size"), validators=[MinValueValidator(1), MaxValueValidator(MAX_SIZE)]
    )
    filled = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(MAX_SIZE)])

    class Meta:
        ordering = ["created"]

    @property
    def is_full(self) -> bool:
        return self.filled >= self.size


class Reminder(Timed):
    """The GM's note for a game time."""

    stops = models.BooleanField(default=True)
    rang_at = models.BigIntegerField(null=True, blank=True, validators=GAME_TIME)

    class Meta:
        ordering = ["due_at", "created"]


class Downtime(SecretRow):
    """What a character does between sessions."""

    parents = ("character",)
    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField(_("what they do"), max_length=MAX_DOWNTIME_TEXT)
    minutes = models.BigIntegerField(validators=GAME_TIME)
    #: The GM's answer, in words.
    remark = models.TextField(_("answer"), max_length=MAX_DOWNTIME_TEXT, blank=True)
    #: Empty until the GM answers. It is over once the clock has reached this.
    ends_at = models.BigIntegerField(null=True, blank=True, validators=GAME_TIME)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return gettext("%(name)s's downtime") % {"name": self.character}
