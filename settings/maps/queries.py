from typing import Any
from uuid import UUID

from django.urls import reverse

from campaigns.access import visible
from campaigns.models import Member
from settings.lore.links import url_of
from settings.models import Article, Map, Pin


def _shown(each: Map, member: Member) -> dict[str, Any]:
    return {
        "id": each.pk,
        "name": each.name,
        "secret": each.is_secret,
        "url": reverse("world:map", args=[member.campaign_id, each.pk]),
        "picture": reverse("campaigns:picture", args=[member.campaign_id, each.picture_id]),
    }


def maps(member: Member) -> list[dict[str, Any]]:
    return [_shown(each, member) for each in Map.objects.visible_to(member)]


def maps_showing(member: Member, article: Article) -> list[dict[str, Any]]:
    pins = Pin.objects.visible_to(member).filter(article=article)
    return [_shown(each, member) for each in Map.objects.visible_to(member).filter(pk__in=pins.values("map"))]


def map_page(member: Member, map_id: UUID) -> dict[str, Any]:
    found = visible(Map, member, map_id)
    pins = [
        {
            "id": pin.pk,
            "name": str(pin),
            "x": pin.x,
            "y": pin.y,
            "url": url_of(pin.article) if pin.article else "",
            "secret": pin.is_secret,
            "hidden": pin.is_secret or bool(pin.article and pin.article.is_secret),
        }
        for pin in Pin.objects.visible_to(member).filter(map=found).select_related("article")
    ]
    return {"map": _shown(found, member), "pins": pins}
