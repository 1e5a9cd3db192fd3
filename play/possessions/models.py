from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Member, SecretRow
from characters.models import Character, Pool
from characters.models.pool import AMOUNT_RANGE
from rules.calendar import Every, Unit

MAX_REASON = 200
#: Payments that repeat, in one campaign.
MAX_PAYMENTS = 30
#: Days, weeks, months or years between two payments, and days before the first.
MAX_GAP = 1_000
MAX_REPEATS = 10_000


class Line(CampaignRow):
    """One change to the party's money. A pool's amount is always the sum of its lines."""

    parents = ("pool",)
    owner_path = "entered_by"

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="+")
    #: Its place in the campaign's ledger.
    number = models.PositiveIntegerField()
    #: The game time.
    at = models.PositiveBigIntegerField()
    amount = models.BigIntegerField(_("amount"), validators=AMOUNT_RANGE)
    reason = models.CharField(_("reason"), max_length=MAX_REASON, blank=True)
    entered_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    #: The money came from a sheet or went to one, so correcting this side alone would make or lose some.
    is_transfer = models.BooleanField(default=False)
    #: Who gave or took it. They may be hidden, so the reason never names them.
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["campaign", "number"], name="ledger_in_order")]

    def __str__(self) -> str:
        return self.reason


class Period(models.TextChoices):
    DAY = "day", _("days")
    WEEK = "week", _("weeks")
    MONTH = "month", _("months")
    YEAR = "year", _("years")


class Payment(CampaignRow):
    """A line that the game clock enters again and again: wages, a mortgage, a pension."""

    parents = ("pool",)
    owner_path = "entered_by"

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="+")
    amount = models.BigIntegerField(_("amount"), validators=AMOUNT_RANGE)
    reason = models.CharField(_("reason"), max_length=MAX_REASON)
    every = models.PositiveIntegerField(validators=[MinValueValidator(1), MaxValueValidator(MAX_GAP)])
    unit = models.CharField(max_length=6, choices=Period)
    #: The game time from which they are counted, so that the 31st comes back after a short month.
    start = models.PositiveBigIntegerField()
    #: The game time of the next.
    due = models.PositiveBigIntegerField()
    #: How many are still to come; empty for one that goes on until it is stopped.
    left = models.PositiveIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MAX_REPEATS)]
    )
    entered_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["due", "created"]

    def __str__(self) -> str:
        return self.reason

    @property
    def period(self) -> Every:
        return Every(self.every, Unit(self.unit))


class Gift(SecretRow):
    """Word of something given, for the tray of whoever plays the taker."""

    parents = ("character",)
    owner_path = "character__owner"
    is_record = True

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField()

    def __str__(self) -> str:
        return self.text
