"""Templates that depend on nothing but their values, and so are drawn once for each set of them."""

import pickle
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models.campaign import Campaign, ruleset_from


def drawn_once(template: str, values: dict[str, Any], campaign: Campaign) -> SafeString:
    """It sees the values, `campaign.id` and `rules`, but no request.

    A drawing is made from the cache's key alone, so it is never stale, and never holds another's secret.
    """
    return _drawn(template, pickle.dumps(values), campaign.pk, campaign.rules_as_text)


@lru_cache(maxsize=0 if settings.DEBUG else 1024)
def _drawn(template: str, values: bytes, campaign_id: UUID, rules: str) -> SafeString:
    context = pickle.loads(values) | {"campaign": {"id": campaign_id}, "rules": ruleset_from(rules)}
    return SafeString(render_to_string(template, context))
