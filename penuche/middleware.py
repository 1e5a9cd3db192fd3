from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from accounts import rates, tunnel
from penuche.pages import errors


class TunnelMiddleware:
    """Django's cookie settings are for a whole server, and this one speaks plain HTTP at home as well."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        is_tunnelled = tunnel.recognise(request)
        response = self.get_response(request)
        if is_tunnelled:
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response


class CompressTextMiddleware(GZipMiddleware):
    """Leaves alone event streams, which gzip would hold back, parts of files, and what is compressed."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(("text/", "application/json", "image/svg"))
        if response.streaming or not is_text or "Content-Range" in response:
            return response
        return super().process_response(request, response)


class GuardMiddleware(MiddlewareMixin):
    """What holds for every view: no NUL in its input, a bounded rate of writes, and no wordless refusal."""

    def process_view(self, request: HttpRequest, view: Callable, *arguments: Any) -> HttpResponse | None:
        if _holds_nul(request):
            return errors.bad_request(request)
        # The API counts its own writes, once it knows whose the token is.
        if request.method == "POST" and not errors.is_api(request) and request.user.is_authenticated:
            try:
                rates.writes.count(request.user.pk)
            except rates.TooOften as refusal:
                return errors.too_often(request, refusal)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        return errors.wrong_method(request, response["Allow"]) if response.status_code == 405 else response


def _holds_nul(request: HttpRequest) -> bool:
    """PostgreSQL can neither store that character nor search for it."""
    sources = [request.GET] if errors.is_api(request) else [request.GET, request.POST]
    texts = (text for source in sources for key, values in source.lists() for text in (key, *values))
    return "\0" in request.path or any("\0" in text for text in texts)
