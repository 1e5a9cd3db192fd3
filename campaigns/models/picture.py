from typing import cast

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext

from campaigns.models.rows import CampaignRow, Viewer
from campaigns.readers import GMS_ONLY, Readers


class Picture(CampaignRow):
    """An upload, re-encoded as WebP. A player sees it when they see a row that points at it."""

    unjournalled = frozenset({"data"})

    data = models.BinaryField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.width} × {self.height}"

    @classmethod
    def visibility_filter(cls, member: Viewer, path: str = "") -> Q:
        if member.is_gm:
            return Q()
        allowed = Q(pk__in=[])
        for link in cls._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ManyToOneRel):
                users = cast("type[CampaignRow]", link.related_model).objects.visible_to(member)
                allowed |= Q(**{f"{path}pk__in": users.values(link.field.attname)})
        return allowed

    def readers(self) -> Readers:
        # Players hear of a picture through the row that shows it.
        return GMS_ONLY


class Cover(CampaignRow):
    """The picture over a campaign's home, and on its card in the lobby. A campaign has one row at most."""

    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return gettext("the cover")
