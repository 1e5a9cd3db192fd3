"""Static files, served by WhiteNoise straight from `static/`, so an installation needs no `collectstatic`."""

from io import BytesIO

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.templatetags.static import static
from django.views.decorators.http import require_safe
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    @staticmethod
    def serve(static_file: StaticFile, request: HttpRequest) -> HttpResponse:
        """In one piece: a streamed file would go uncompressed, and Django warns of it under ASGI."""
        found = static_file.get_response(request.method, request.META)
        with found.file or BytesIO() as file:
            return HttpResponse(file.read(), status=found.status, headers=dict(found.headers))

    def immutable_file_test(self, path: str, url: str) -> bool:
        """Every address holds the files' version."""
        return not settings.DEBUG


@require_safe
def serve(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """Sends a page that was opened before an upgrade to the present file."""
    if version == settings.STATIC_VERSION or settings.STATIC_DIR / name not in settings.STATIC_DIR.rglob(
        "*.*"
    ):
        raise Http404
    return HttpResponseRedirect(static(name))
