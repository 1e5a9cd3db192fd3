"""Who sent a request, for the ASGI layers that stand in front of Django's middleware."""

from importlib import import_module
from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIRequest

from accounts import tokens


def request_from(scope: dict[str, Any]) -> ASGIRequest:
    """The request without its body, but with its `session` and `user`."""
    request = ASGIRequest(scope, BytesIO())
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
    return request


def has_an_account(scope: dict[str, Any]) -> bool:
    request = request_from(scope)
    _scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return request.user.is_authenticated or tokens.owner_of(token.strip()) is not None
