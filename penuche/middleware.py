import logging
from collections.abc import Callable
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts import rates
from penuche.api.errors import problem
from penuche.pages import errors

logger = logging.getLogger(__name__)


class CompressTextMiddleware(GZipMiddleware):
    """Leaves alone event streams, which gzip would hold back, and files that are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(("text/", "application/json", "image/svg"))
        if response.streaming or not is_text:
            return response
        return super().process_response(request, response)


class GuardMiddleware(MiddlewareMixin):
    """What holds for every view: no NUL in its input, a bounded rate of writes, and no bare failure."""

    def process_view(self, request: HttpRequest, view: Callable, *arguments: Any) -> HttpResponse | None:
        if _holds_nul(request):
            return errors.bad_request(request)
        if request.method == "POST" and not _is_api(request) and request.user.is_authenticated:
            try:
                rates.writes.count(request.user.pk)
            except rates.TooOften as refusal:
                return errors.explain(request, 429, _("Slow down"), str(refusal))
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError):
            return None
        logger.error("The database failed: %s", exception)
        # A restart breaks every pooled connection, and left alone the pool would find them one a request.
        if pool := getattr(connection, "pool", None):
            pool.check()
        return errors.unavailable(request)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 405 and _is_api(request):
            allowed = response["Allow"]
            return problem(405, _("This route takes %(methods)s.") % {"methods": allowed}, {"Allow": allowed})
        return response


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/v1/")


def _holds_nul(request: HttpRequest) -> bool:
    """PostgreSQL can neither store that character nor search for it."""
    sources = [request.GET] if _is_api(request) else [request.GET, request.POST]
    texts = (text for source in sources for key, values in source.lists() for text in (key, *values))
    return "\0" in request.path or any("\0" in text for text in texts)
