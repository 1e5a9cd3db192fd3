from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User


@never_cache
@require_safe
def check(request: HttpRequest) -> HttpResponse:
    """If the database doesn't answer, the error handler makes the failure a 503."""
    User.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")
