from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, SecretRow
from campaigns.models.ordering import BY_NAME
from characters.models import Character
from settings.limits import MAX_LINE, MAX_NAME
from settings.models.articles import Article


class World(CampaignRow):
    """What a campaign's world is called, and whose it is."""

    name = models.CharField(_("name"), max_length=MAX_NAME)
    tagline = models.CharField(_("tagline"), max_length=MAX_LINE, blank=True)
    credit = models.CharField(_("credit"), max_length=MAX_LINE, blank=True)
    #: The scenario whose encounters the GM has at hand on the table.
    running = models.ForeignKey(Article, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.name


class Preparation(SecretRow):
    """Something that only the GM sees."""

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)

    class Meta:
        abstract = True


class Foe(Preparation):
    """So many of one creature, in one of a scenario's encounters."""

    parents = ("scenario", "template")

    scenario = models.ForeignKey(Article, models.CASCADE, related_name="+")
    encounter = models.CharField(_("encounter"), max_length=MAX_NAME)
    template = models.ForeignKey(Character, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField(_("how many"), default=1)
    #: They fight on the party's side.
    is_ally = models.BooleanField(default=False)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        counted = f"{self.count} × {self.template}"
        return _("%(creatures)s, allied") % {"creatures": counted} if self.is_ally else counted


class ImportedNote(Preparation):
    """The file that an article came from, so that importing it again can update the article."""

    parents = ("article",)

    article = models.ForeignKey(Article, models.CASCADE, related_name="+")
    path = models.TextField()
    #: Of the note as it was last imported; see `transfer.versions`.
    version = models.CharField(max_length=16, blank=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.path


class Receipt(Preparation):
    """What a pack brought, so that a later edition can tell it from the GM's own work."""

    name = models.CharField(max_length=MAX_NAME)
    #: See `Pack.key`.
    key = models.TextField()
    #: Of a shipped pack. Empty for an upload.
    version = models.CharField(max_length=16, blank=True)
    #: The campaign's when the pack came. A later edition must call its traits and moves by the same names.
    language = models.CharField(max_length=10)
    #: See `settings.packs.updating`.
    marks = models.JSONField(default=dict)
    #: The pack's repeating payments, which the GM may start.
    payments = models.JSONField(default=list)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name


class RandomTable(Preparation):
    name = models.CharField(_("name"), max_length=MAX_NAME)
    #: One to a line; see `settings.tables.rolling`.
    rows = models.TextField(_("rows"))
    is_part = models.BooleanField(default=False)

    class Meta:
        ordering = BY_NAME

    def __str__(self) -> str:
        return self.name

    def lines(self) -> list[str]:
        return [line.strip() for line in self.rows.splitlines() if line.strip()]


class TableResult(Preparation):
    is_record = True

    table = models.CharField(max_length=MAX_NAME)
    text = models.TextField()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.table
