"""Parts of a page as plain values, and the cache of those that depend on nothing else."""

import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.models.campaign import Campaign, ruleset_from


@dataclass(frozen=True)
class Fragment:
    """A template, and the plain values to render it with."""

    template: str
    values: dict[str, Any]


def render_cached(template: str, values: dict[str, Any], campaign: Campaign) -> SafeString:
    """It sees the values, `campaign.id` and `rules`, but no request.

    It is rendered from the cache's key alone, so it is never stale, and never holds another's secret.
    """
    return _rendered(template, pickle.dumps(values), campaign.pk, campaign.rules_as_text, get_language())


@lru_cache(maxsize=0 if settings.DEBUG else 1024)
def _rendered(template: str, values: bytes, campaign_id: UUID, rules: str, _language: str) -> SafeString:
    context = pickle.loads(values) | {"campaign": {"id": campaign_id}, "rules": ruleset_from(rules)}
    return SafeString(render_to_string(template, context))
