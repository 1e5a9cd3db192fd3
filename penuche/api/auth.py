from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from accounts import rates, senders, tokens
from accounts.models import Token, User


class BearerToken(HttpBearer):
    """Puts the token's owner in `request.auth`. Cookies count for nothing here, so CSRF can't arise."""

    def __call__(self, request: HttpRequest) -> User | None:
        return super().__call__(request) if "Authorization" in request.headers else sender_of(request)

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.owner_of(token.strip())
        if user and user.token and request.method != "GET":
            _require_right_to_write(request, user.token)
            rates.writes.count(user.pk)
        return user


def sender_of(request: HttpRequest) -> User | None:
    """Whose token a request carries, for middleware, which runs before the API has looked."""
    return senders.bearer_of(request)


def _require_right_to_write(request: HttpRequest, token: Token) -> None:
    """A route that names a row or a campaign finds its seat by `member_of`, which checks the campaign."""
    if token.read_only:
        raise PermissionDenied(_("This token is read-only."))
    named = request.resolver_match.kwargs if request.resolver_match else {}
    if token.campaign_id and not any(name.endswith("_id") for name in named):
        raise PermissionDenied(_("This token is for one campaign, so it can’t start or join another."))
