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


def sender_of(request: HttpRequest) -> User | None:
    """Whose token a request carries, for middleware, which runs before the API has looked."""
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return tokens.owner_of(token.strip()) if scheme.lower() == "bearer" else None
