from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """Lets a phone keep Penuche on its home screen."""
    icons = [
        {
            "src": static(f"app/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Penuche",
        "short_name": "Penuche",
        "description": _("Your Fudge campaign, at the table."),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#33200f",
        "theme_color": "#33200f",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")
