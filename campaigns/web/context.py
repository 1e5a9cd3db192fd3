from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from campaigns.panels import navigation
from campaigns.themes import theme_called


def campaign(request: HttpRequest) -> dict[str, Any]:
    """Plain values only, so that no template can walk round the visibility filter."""
    member = getattr(request, "member", None)
    if member is None:
        return {}
    own = member.campaign
    return {
        "campaign": {
            "id": own.pk,
            "name": own.name,
            "accent": own.accent,
            "theme": theme_called(own.theme),
            "read_only": not own.takes_changes,
            "erased_at": own.erased_at,
        },
        "member": {
            "id": member.pk,
            "name": member.name,
            "is_gm": member.is_gm,
            "real_dice": member.real_dice,
        },
        "rules": own.rules,
        "nav": cache(partial(navigation, member, path=request.path)),
    }
