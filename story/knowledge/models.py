from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, CampaignRow, Entry, Member, Picture, SecretRow
from characters.models import Character
from settings.limits import MAX_ARTICLE_TEXT, MAX_LINE
from settings.models import Article, Map
from story.scenes.models import FromScenario, Scene

MAX_DISCOVERIES = 2_000
MAX_REMARK = 5_000


class DiscoveryKind(models.TextChoices):
    HANDOUT = "handout", _("Handout")
    CLUE = "clue", _("Clue")
    PERSON = "person", _("Person")


class Discovery(FromScenario, SecretRow):
    """A handout, a found clue or a person met. Its audience is that of all its `Learning`s together.

    A whole article or map is pointed at. A part of one is copied, so that the rest can stay hidden.
    """

    parents = ("article", "map")

    kind = models.CharField(max_length=7, choices=DiscoveryKind, default=DiscoveryKind.HANDOUT)
    title = models.CharField(max_length=MAX_LINE, blank=True)
    #: Markdown. It may link to what is hidden.
    text = models.TextField(_("text"), blank=True, validators=[MaxLengthValidator(MAX_ARTICLE_TEXT)])
    picture = models.ForeignKey(Picture, models.CASCADE, null=True, blank=True, related_name="+")
    article = models.ForeignKey(Article, models.CASCADE, null=True, blank=True, related_name="+")
    map = models.ForeignKey(Map, models.CASCADE, null=True, blank=True, related_name="+")
    #: Who was met. Neither is a parent: meeting someone tells only their name.
    person = models.ForeignKey(Article, models.SET_NULL, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    #: The scene whose own picture this is.
    backdrop_of = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["-created"]
        verbose_name_plural = _("handouts, clues and people met")

    def __str__(self) -> str:
        if self.whole or self.title:
            return str(self.whole or self.title)
        if self.kind == DiscoveryKind.CLUE:
            return gettext("A clue")
        return gettext("A picture") if self.picture_id else gettext("A passage")

    @property
    def whole(self) -> Article | Map | None:
        return self.article or self.map


class Learning(SecretRow):
    """Who learned of a discovery, where and when. With no member and no character, the whole table did.

    A member keeps it for good. A character's is seen by whoever owns or plays them now.
    """

    parents = ("discovery",)

    discovery = models.ForeignKey(Discovery, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    #: The player who shared it.
    teller = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    #: Game time.
    clock = models.BigIntegerField(default=0)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return gettext("who knows of %(what)s") % {"what": self.discovery}


class Showing(SecretRow):
    """A discovery that is on its audience's screens now. Of several, each screen has the newest."""

    parents = ("discovery",)

    discovery = models.ForeignKey(Discovery, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return gettext("the showing of %(what)s") % {"what": self.discovery}


class Achievement(FromScenario, CampaignRow):
    """One of a quest's objectives that is done. Its words stay in the quest."""

    parents = ("scenario",)

    def __str__(self) -> str:
        return gettext("an objective")


#: What a note can be on.
Subject = Discovery | Article


class Remark(SecretRow):
    """A player's own note on a discovery or a quest."""

    parents = ("discovery", "quest")
    owner_path = "member"
    # A note mustn't stop the GM taking back what was shown by mistake.
    is_record = True

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    discovery = models.ForeignKey(Discovery, models.CASCADE, null=True, blank=True, related_name="+")
    quest = models.ForeignKey(Article, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField(_("note"), blank=True, validators=[MaxLengthValidator(MAX_REMARK)])

    class Meta:
        ordering = ["created"]
        constraints = [
            models.UniqueConstraint(
                fields=["member", subject], condition=Q(archived=False), name=f"one_remark_a_{subject}"
            )
            for subject in ("discovery", "quest")
        ]

    def __str__(self) -> str:
        return gettext("a note of %(name)s") % {"name": self.member}
