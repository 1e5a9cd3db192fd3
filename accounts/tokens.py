"""API tokens. They are long and random, so a plain digest keeps them as safe as a slow hash would."""

import hashlib
import secrets
from uuid import UUID

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import Token, User
from rules.errors import Refused


def issue_token(user: User, name: str = "API") -> str:
    if user.tokens.count() >= settings.TOKENS_PER_USER:
        raise Refused(
            _("An account can hold %(limit)d tokens. Revoke one on the account page first.")
            % {"limit": settings.TOKENS_PER_USER}
        )
    secret = f"penuche_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, name=name, digest=_digest(secret))
    return secret


def revoke_token(user: User, token_id: UUID) -> None:
    get_object_or_404(user.tokens, pk=token_id).delete()


def owner_of(secret: str) -> User | None:
    return User.objects.filter(tokens__digest=_digest(secret)).first()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
