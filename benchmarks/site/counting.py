from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.test.utils import CaptureQueriesContext

View = Callable[[HttpRequest], HttpResponse]


def count_queries(respond: View) -> View:
    """Only on request, since counting would slow what is being timed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "HTTP_X_COUNT_QUERIES" not in request.META:
            return respond(request)
        with CaptureQueriesContext(connection) as queries:
            response = respond(request)
        response["X-Queries"] = len(queries)
        return response

    return middleware
