from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts import rates, tokens
from accounts.models import User


class BearerToken(HttpBearer):
    """Puts the token's owner in `request.auth`. Cookies count for nothing here, so CSRF can't arise."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.owner_of(token.strip())
        if user and request.method != "GET":
            rates.writes.count(user.pk)
        return user
