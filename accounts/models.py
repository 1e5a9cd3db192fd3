import unicodedata
from datetime import timedelta
from typing import Any, ClassVar
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

#: How long a deleted account or campaign can be brought back, before it is erased.
GRACE_DAYS = 30
GRACE_PERIOD = timedelta(days=GRACE_DAYS)


def fold(name: str) -> str:
    """Phones add capitals and spaces by themselves, so neither tells two names apart."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class UserManager(BaseUserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        return self.filter(folded_name=fold(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def create_user(self, username: str, password: str | None = None, *, is_admin: bool = False) -> "User":
        user = self.model(username=username, is_admin=is_admin)
        user.set_password(password)
        user.save(using=self._db)
        return user


class User(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(_("name"), max_length=60, unique=True)
    # Folded here, because SQLite and PostgreSQL disagree on the case of letters outside ASCII.
    folded_name = models.TextField(unique=True, editable=False)
    is_admin = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    #: When they deleted the account. It then has no session or token, and signing in brings it back.
    deleted_at = models.DateTimeField(null=True, blank=True, editable=False)

    #: Set while they act through the API, since a token may allow less than they could do.
    token: "Token | None" = None

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        super().save(*args, **kwargs)


class Token(models.Model):
    """A key to the API. Only its digest is kept."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    read_only = models.BooleanField(default=False)
    #: The one campaign that it opens, or None for all. Campaigns lie above this app, so it is no foreign key.
    campaign_id = models.UUIDField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def is_limited(self) -> bool:
        return self.read_only or self.campaign_id is not None

    def opens(self, campaign_id: UUID) -> bool:
        return self.campaign_id in (None, campaign_id)


class Tally(models.Model):
    """How often something has happened in the current window of a rate limit."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"


class Receipt(models.Model):
    """The reply to a write that carried an `Idempotency-Key`."""

    #: A digest of the user, the route and the key that they gave.
    key = models.CharField(primary_key=True, max_length=64)
    request_digest = models.CharField(max_length=64, blank=True)
    #: 0 until the request is answered.
    status = models.PositiveSmallIntegerField(default=0)
    headers = models.JSONField(default=dict)
    body = models.TextField(blank=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.status} until {self.expires_at}"


class PasswordReset(models.Model):
    """A password was set without the old one. Nothing removes this, so the account's owner can find out."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="password_resets")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"{self.user} at {self.created_at}"
