"""What every page of the world shares."""

from typing import Any

from django.forms import BaseForm
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.models import CampaignRow, Member
from campaigns.web.members import MemberRequest
from campaigns.web.replies import dialog, page
from settings.models import Article, Map, Relation, StarChart
from settings.vocabulary import ArticleKind


def tabs(member: Member, *, current: str) -> list[dict[str, Any]]:
    """A player is offered only the tabs that have something for them."""
    articles = Article.objects.visible_to(member)
    offered = [
        ("contents", _("Articles"), True),
        ("timeline", _("Timeline"), member.is_gm or articles.filter(kind=ArticleKind.EVENT).exists()),
        ("relations", _("Relations"), member.is_gm or Relation.objects.visible_to(member).exists()),
        ("stars", _("Stars"), StarChart.objects.visible_to(member).exists()),
        ("maps", _("Maps"), member.is_gm or Map.objects.visible_to(member).exists()),
        ("bestiary", _("Bestiary"), member.is_gm or articles.filter(kind=ArticleKind.CREATURE).exists()),
        ("tables", _("Tables"), member.is_gm),
    ]
    return [
        {
            "label": label,
            "url": reverse(f"world:{name}", args=[member.campaign_id]),
            "current": name == current,
        }
        for name, label, shown in offered
        if shown
    ]


def world_page(request: MemberRequest, template: str, context: dict[str, Any], *, tab: str) -> HttpResponse:
    return page(request, f"world/{template}.html", context | {"tabs": tabs(request.member, current=tab)})


def removable_dialog(
    request: MemberRequest, form: BaseForm, row: CampaignRow, *, title: str, route: str
) -> HttpResponse:
    """A form for changing a row, with a button that removes it instead."""
    remove_url = reverse(route, args=[row.campaign_id, row.pk])
    return dialog(request, form, title=title, template="world/removable.html", remove_url=remove_url)
