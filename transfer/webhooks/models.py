from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, SecretRow

MAX_WEBHOOKS = 5
MAX_URL = 1000


class Kind(models.TextChoices):
    DISCORD = "discord", _("Discord")
    JSON = "json", _("Signed JSON")


class Topic(models.TextChoices):
    ROLLS = "rolls", _("Rolls")
    MESSAGES = "messages", _("Messages")
    HANDOUTS = "handouts", _("Handouts, with their pictures")
    RECAPS = "recaps", _("Recaps")
    PLANS = "plans", _("Plans for the next session")
    OTHER = "other", _("The rest of the log")


class Trouble(models.TextChoices):
    """What went wrong, in our own words: an exception or a reply might quote the address."""

    UNREACHABLE = "unreachable", _("Its server can't be reached.")
    UNTRUSTED = "untrusted", _("Its server's certificate can't be trusted.")
    SLOW = "slow", _("Its server took too long to answer.")
    BUSY = "busy", _("Its server asked for a pause.")
    FAILING = "failing", _("Its server answered with an error.")
    MOVED = "moved", _("Its server redirects to another address, and redirects aren't followed.")
    GONE = "gone", _("Its server says that this address no longer exists.")
    FORUM = "forum", _("A forum channel needs a post's id: add ?thread_id= and the id to the address.")
    PRIVATE = "private", _("It leads to a private address, which this server may not call.")
    REJECTED = "rejected", _("Discord refused a message, which was left out.")
    FAULT = "fault", _("Penuche couldn't prepare a message. The server's log has the reason.")


class Webhook(SecretRow):
    """A place that the log is sent to."""

    # The first two are credentials. The sender moves the others, without the journal.
    unjournalled = frozenset({"url", "secret", "cursor", "failures", "due", "trouble"})

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    kind = models.CharField(max_length=7, choices=Kind)
    url = models.CharField(_("address"), max_length=MAX_URL)
    #: What JSON is signed with.
    secret = models.CharField(max_length=64, blank=True)
    #: The `Topic`s that are ticked.
    sends = models.JSONField(default=list)
    is_stopped = models.BooleanField(default=False)
    #: The number of the last entry that is dealt with.
    cursor = models.BigIntegerField()
    #: How many tries in a row have failed.
    failures = models.PositiveIntegerField(default=0)
    #: Nothing is sent before this.
    due = models.DateTimeField(default=timezone.now)
    trouble = models.CharField(max_length=12, choices=Trouble, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return str(self.get_kind_display())

    @property
    def hint(self) -> str:
        """Enough of the address for a GM to tell it from another, and too little to call it."""
        parts = urlsplit(self.url)
        return f"{parts.hostname}/…{parts.path[-4:]}" if len(parts.path) > 20 else f"{parts.hostname}/…"


class Post(CampaignRow):
    """A message that is on Discord, remembered so that it can be edited or removed."""

    parents = ("webhook",)
    is_record = True

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="+")
    #: These three are those of its `news.Item`.
    key = models.CharField(max_length=50)
    entry_id = models.UUIDField(db_index=True)
    row_id = models.UUIDField(null=True, blank=True, db_index=True)
    #: A long item takes several messages.
    part = models.PositiveSmallIntegerField()
    #: Discord's. Empty if Discord refused the message, or somebody deleted it there.
    message_id = models.CharField(max_length=64, blank=True)
    #: Of what it says now.
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["webhook", "key", "part"], name="one_post_a_part")]
        indexes = [models.Index(fields=["webhook", "created"], name="latest_posts")]

    def __str__(self) -> str:
        return self.key
