from urllib.parse import quote

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaigns.journal import AlreadyDone
from campaigns.web.edits import Clash
from campaigns.web.replies import InvalidForm, done, is_htmx
from rules.errors import Refused


class RefusalMiddleware(MiddlewareMixin):
    """Turn an action's refusal into words beside the form, which stays as it was typed."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception:
            case AlreadyDone():
                return done(request)
            case Refused() if is_htmx(request):
                return _words(exception, status=422)
            case Refused():
                return render(request, "shell/refused.html", {"reason": str(exception)}, status=422)
            case PermissionDenied() if is_htmx(request):
                return _words(exception, status=403)
            case Http404() if is_htmx(request):
                return _words(Http404(_("That isn't here. It may have been removed.")), status=404)
        return None


def _words(exception: Exception, *, status: int) -> HttpResponse:
    response = HttpResponse(str(exception), status=status, content_type="text/plain; charset=utf-8")
    if isinstance(exception, InvalidForm):
        response["X-Invalid"] = " ".join(map(quote, exception.fields))
    if isinstance(exception, Clash):
        response["X-Clash"] = " ".join(map(quote, exception.fields))
    return response
