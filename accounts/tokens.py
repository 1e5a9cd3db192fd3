"""API tokens. They are long and random, so a plain digest keeps them as safe as a slow hash would."""

import hashlib
import secrets
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import Token, User
from accounts.signals import campaigns_asked, sessions_ended
from rules.errors import Refused


def issue_token(
    user: User, name: str = "API", *, read_only: bool = False, campaign_id: UUID | None = None, key: str = ""
) -> str:
    """`key` is a form's own, so that sending that form again makes no second token."""
    if user.tokens.count() >= settings.TOKENS_PER_USER:
        raise Refused(
            _("An account can hold %(limit)d tokens. Revoke one on the account page first.")
            % {"limit": settings.TOKENS_PER_USER}
        )
    secret = f"penuche_{secrets.token_urlsafe(32)}"
    values = {"name": name, "digest": _digest(secret), "read_only": read_only, "campaign_id": campaign_id}
    token, is_new = user.tokens.get_or_create(pk=uuid5(user.pk, key) if key else uuid4(), defaults=values)
    if not is_new:
        raise Refused(
            _("“%(name)s” is made already, and can’t be shown again. If you didn’t copy it, revoke it.")
            % {"name": token}
        )
    return secret


def revoke_token(user: User, token_id: UUID) -> None:
    get_object_or_404(user.tokens, pk=token_id).delete()
    # A stream that it opened must end. The user's others come straight back.
    sessions_ended.send(sender=User, user=user)


def owner_of(secret: str) -> User | None:
    """With `token` set."""
    token = Token.objects.select_related("user").filter(digest=_digest(secret)).first()
    if token is None:
        return None
    token.user.token = token
    return token.user


def campaigns_for(user: User) -> dict[UUID, str]:
    """The name of each campaign that a token of theirs can be for."""
    answers: list[tuple[Any, Any]] = campaigns_asked.send(sender=User, user=user)
    return {pk: name for _receiver, found in answers for pk, name in found}


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
