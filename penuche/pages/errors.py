"""Errors, in the form that the caller can show: JSON for the API, a line for htmx, or a page."""

import secrets
import sqlite3
import sys

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.rates import TooOften
from penuche.api.errors import problem

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/v1/")


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("It was too large, held a character that can’t be stored, or came by an unknown address.")
    return _explain(request, 400, _("That request can’t be read"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _explain(request, 403, _("Not yours to do"), str(exception) or _("Ask the GM."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Copy anything that you typed, reload the page and try again. Cookies must be allowed.")
    return _explain(request, 403, _("That page was out of date"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _explain(request, 404, _("Nothing here"), _("Check the address, and who you are signed in as."))


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    advice = _("This address takes only %(methods)s.") % {"methods": allowed}
    response = _explain(request, 405, _("Not that way"), advice)
    response["Allow"] = allowed
    return response


def too_often(request: HttpRequest, refusal: TooOften) -> HttpResponse:
    return _explain(request, 429, _("Slow down"), str(refusal))


def server_error(request: HttpRequest) -> HttpResponse:
    # Django logs the error once this has answered, and `penuche.error_log` then finds the reference here.
    vars(request)["error_reference"] = reference = secrets.token_hex(4)
    telling = _("If it keeps happening, give the server's admin this reference: %(reference)s.")
    telling %= {"reference": reference}
    if isinstance(sys.exception(), OperationalError | InterfaceError) or _sqlite_code() in _DAMAGED:
        return _unavailable(request, telling)
    return _explain(request, 500, _("Penuche fumbled"), f"{_('Try again.')} {telling}")


def _unavailable(request: HttpRequest, telling: str) -> HttpResponse:
    # A restart breaks every pooled connection, and left alone the pool would find them a few at a time.
    if pool := getattr(connection, "pool", None):
        pool.check()
    advice = f"{_database_advice(_sqlite_code())} {telling}"
    return _explain(request, 503, _("The database can’t do that now"), advice)


def _sqlite_code() -> int:
    """The primary result code, which is the low byte."""
    return getattr(getattr(sys.exception(), "__cause__", None), "sqlite_errorcode", 0) & 0xFF


def _database_advice(code: int) -> str:
    if code in _DAMAGED:
        return _("Its file is damaged. Start Penuche again, and it will name the backup to restore.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return _("Its folder is read-only, or has been moved. Whoever runs Penuche can mend that.")
    if code == sqlite3.SQLITE_BUSY:
        return _("It is busy with something large. Try again shortly.")
    return _("It may be restarting, or its disk may be full. Try again shortly.")


def _explain(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if is_api(request):
        return problem(status, f"{title}. {advice}")
    if "HX-Request" in request.headers:
        return HttpResponse(f"{title}. {advice}", "text/plain; charset=utf-8", status)
    # Without the request, as the page must render when the database or the session is what failed.
    return HttpResponse(
        render_to_string("errors/error.html", {"title": title, "advice": advice}), status=status
    )
