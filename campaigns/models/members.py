from __future__ import annotations

import secrets
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign
from campaigns.models.entry import Entry
from campaigns.models.rows import Audience, CampaignRow, SecretRow, Viewer
from rules.ruleset import Ruleset


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")


class Member(CampaignRow):
    """A person's seat at one table. An archived member has left, or was removed."""

    visibility_fields = frozenset({"role", "archived", "user_id"})
    unjournalled = frozenset({"user_id"})

    #: Empty for a seat that came with an imported campaign.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="memberships"
    )
    name = models.CharField(_("name"), max_length=60)
    role = models.CharField(_("role"), max_length=6, choices=Role, default=Role.PLAYER)
    #: They throw real dice and tap in the total.
    real_dice = models.BooleanField(default=False)
    #: A player whose seat lasts until the session ends.
    is_guest = models.BooleanField(default=False)

    #: The one-use key of the request that this member is making, if it has one.
    request_key = ""
    #: What their latest action in this request logged.
    last_entry: Entry | None = None

    class Meta:
        ordering = ["created"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "user"], condition=Q(archived=False), name="one_seat_each"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def spectator(cls, campaign: Campaign) -> Member:
        """Nobody in particular: a player who owns nothing, and so sees only what the whole table sees."""
        return cls(id=UUID(int=0), campaign=campaign, name=str(_("The table")))

    @property
    def is_spectator(self) -> bool:
        return self.pk == UUID(int=0)

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.campaign_id, self.pk, str(self.pk), self.is_gm)

    @property
    def rules(self) -> Ruleset:
        return self.campaign.rules


def new_invite_code() -> str:
    return secrets.token_urlsafe(12)


class Invite(SecretRow):
    """A way in to a campaign. Archiving it revokes it."""

    unjournalled = frozenset({"code"})

    audience = models.CharField(max_length=6, choices=Audience, default=Audience.GM)
    code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    role = models.CharField(_("role"), max_length=6, choices=Role, default=Role.PLAYER)
    expires = models.DateTimeField()
    for_guests = models.BooleanField(default=False)
    #: The id of a character that is lent to the guest who comes by it.
    lends = models.UUIDField(null=True, blank=True)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return str(self.get_role_display())
