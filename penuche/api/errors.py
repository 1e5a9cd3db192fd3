"""Every error of the API is `{"detail": "one sentence"}`."""

from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from accounts.rates import TooOften
from rules.complaints import of_a_field
from rules.errors import Refused


def problem(status: int, detail: str, headers: dict[str, str] | None = None) -> HttpResponse:
    return JsonResponse({"detail": detail}, status=status, headers=headers)


def add_error_handlers(api: NinjaAPI) -> None:
    handlers: dict[type[Exception], Any] = {
        AuthenticationError: _unauthenticated,
        Http404: _missing,
        HttpError: _malformed,
        PermissionDenied: _forbidden,
        Refused: _refused,
        RequestDataTooBig: _too_big,
        TooOften: _too_often,
        ValidationError: _invalid,
    }
    for kind, handler in handlers.items():
        api.add_exception_handler(kind, handler)


def _unauthenticated(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    detail = _("Send a valid token as “Authorization: Bearer TOKEN”. Make one on your account page.")
    return problem(401, detail, {"WWW-Authenticate": "Bearer"})


def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    # Always the same words, so that what is hidden reads like what never was.
    return problem(404, _("Not found."))


def _malformed(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, RequestDataTooBig):
        return _too_big(request, error.__cause__)
    unread = _("Cannot parse request body: %(cause)s")
    return problem(error.status_code, unread % {"cause": error.__cause__} if error.__cause__ else str(error))


def _forbidden(request: HttpRequest, error: PermissionDenied) -> HttpResponse:
    return problem(403, str(error) or _("You may not do that."))


def _refused(request: HttpRequest, error: Refused) -> HttpResponse:
    return problem(422, str(error))


def _too_big(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return problem(413, _("The request is too large."))


def _too_often(request: HttpRequest, error: TooOften) -> HttpResponse:
    return problem(429, str(error), {"Retry-After": str(error.seconds)})


def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    # Ids are opaque, so one of the wrong shape is just one that doesn't exist.
    if any(fault["loc"][0] == "path" for fault in error.errors):
        return _missing(request, Http404())
    return problem(422, "; ".join(_describe(fault) for fault in error.errors[:10]))


def _describe(fault: dict[str, Any]) -> str:
    source, *path = fault["loc"]
    # A body's path starts with the name of the route's own parameter, which means nothing to the caller.
    field = ".".join(map(str, path[1:] if source == "body" else path))
    return f"{field or source}: {of_a_field(fault)}"
