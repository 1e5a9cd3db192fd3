from collections.abc import Iterable
from typing import Any, ClassVar

from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Audience, Member, Picture, SecretRow
from characters.models import Character
from settings import limits
from settings.markup import Piece
from settings.vocabulary import ArticleKind, Shape, Stance


class Article(SecretRow):
    """A page of the world. Its text is in its passages."""

    owner_path = "owner"
    revealable = True

    name = models.CharField(_("name"), max_length=limits.MAX_NAME)
    #: The name as links compare it.
    folded = models.TextField(editable=False)
    kind = models.CharField(_("kind"), max_length=10, choices=ArticleKind, default=ArticleKind.NOTE)
    tags = models.JSONField(default=list, blank=True)
    aliases = models.JSONField(default=list, blank=True)
    #: Set for a player's own note, and empty for the GM's world.
    owner = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    sheet = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")

    #: Any player who sees it may edit its text, but for its secret passages.
    players_edit = models.BooleanField(default=False)

    when = models.CharField(_("when"), max_length=limits.MAX_NAME, blank=True)
    order = models.IntegerField(_("place in the timeline"), null=True, blank=True)
    #: The GM typed the place, so it holds whatever the date says.
    order_is_given = models.BooleanField(default=False)
    era = models.CharField(_("era"), max_length=limits.MAX_NAME, blank=True)

    star = models.CharField(_("star"), max_length=limits.MAX_NAME, blank=True)
    holder = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    colour = models.CharField(_("colour"), max_length=7, blank=True)

    height = models.FloatField(_("height in metres"), null=True, blank=True)
    length = models.FloatField(_("length in metres"), null=True, blank=True)
    shape = models.CharField(_("outline"), max_length=10, choices=Shape, blank=True)

    class Meta:
        ordering = ["folded", "created"]
        indexes = [models.Index(fields=["campaign", "folded"], name="article_by_name")]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "folded"],
                condition=Q(archived=False, owner=None),
                name="one_article_a_name",
            )
        ]

    def __str__(self) -> str:
        return self.name


class ArticlePart(SecretRow):
    parents: ClassVar[tuple[str, ...]] = ("article",)

    article = models.ForeignKey(Article, models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Passage(ArticlePart):
    revealable = True

    position = models.PositiveSmallIntegerField()
    text = models.TextField(_("text"), validators=[MaxLengthValidator(limits.MAX_ARTICLE_TEXT)])
    #: Set for a passage that was written as a secret, even once it is revealed.
    number = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return gettext("a passage of %(article)s") % {"article": self.article}

    def piece(self) -> Piece:
        return Piece(self.text, self.is_secret or self.number is not None, self.number)


class Revision(ArticlePart):
    """An article's text as it stood before an edit, secrets and all."""

    owner_path = "article__owner"

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.OWNER)
    editor = models.CharField(max_length=60)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return gettext("an earlier text of %(article)s") % {"article": self.article}


class Illustration(ArticlePart):
    parents = ("article", "passage")
    owner_path = "article__owner"
    revealable = True

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="+")
    caption = models.CharField(_("caption"), max_length=limits.MAX_LINE, blank=True)
    #: How the article's text names it.
    number = models.PositiveIntegerField(default=1)
    #: Set while only secret passages give it a place, so that it is hidden and revealed with the first.
    passage = models.ForeignKey(Passage, models.SET_NULL, null=True, blank=True, related_name="+")
    #: Added in the editor, and hidden until a text that gives it a place is saved.
    awaits_place = models.BooleanField(default=False)

    class Meta:
        ordering = ["number", "created"]

    def __str__(self) -> str:
        return gettext("a picture of %(article)s") % {"article": self.article}

    def audience_columns(self, audience: str, chosen: Iterable[object] = ()) -> dict[str, Any]:
        return super().audience_columns(audience, chosen) | {"awaits_place": False}


class Relation(SecretRow):
    """How one power or person stands toward another."""

    parents = ("source", "target")
    revealable = True

    source = models.ForeignKey(Article, models.CASCADE, related_name="+")
    target = models.ForeignKey(Article, models.CASCADE, related_name="+")
    stance = models.CharField(_("stance"), max_length=8, choices=Stance, default=Stance.NEUTRAL)
    note = models.CharField(_("note"), max_length=limits.MAX_LINE, blank=True)

    class Meta:
        ordering = ["source__folded", "target__folded", "created"]

    def __str__(self) -> str:
        return gettext("how %(one)s stands toward %(other)s") % {"one": self.source, "other": self.target}
