"""Who sent a request, for the ASGI layers that stand in front of Django's middleware."""

from importlib import import_module
from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from accounts import tokens
from accounts.models import User


def request_from(scope: dict[str, Any]) -> ASGIRequest:
    """The request without its body, but with its `session` and `user`."""
    request = ASGIRequest(scope, BytesIO())
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
    return request


def has_an_account(scope: dict[str, Any]) -> bool:
    request = request_from(scope)
    return request.user.is_authenticated or bearer_of(request) is not None


def bearer_of(request: HttpRequest) -> User | None:
    """Whose API token a request carries.

    A browser's `EventSource` can send no header, so its token may be in the address. Proxies log
    addresses, so only a read-only one counts there.
    """
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return tokens.owner_of(secret.strip())
    user = tokens.owner_of(request.GET.get("token", "")) if request.path.endswith("/events") else None
    return user if user and user.token and user.token.read_only else None
