from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.links import link_to
from campaigns.log.cursors import cursor_of
from campaigns.views.live import news_for
from campaigns.views.secrets import picture_for
from campaigns.web.members import SPECTATE, MemberRequest, gm_view, member_view
from campaigns.web.replies import dialog, done, page
from story.stage import actions, queries


def link_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a route under the stage's link: whoever holds it sees as the whole table does."""

    @wraps(view)
    @require_safe
    def admit(request: MemberRequest, code: str, **arguments: Any) -> HttpResponse:
        request.member, request.previewer = queries.spectator_at(code), None
        translation.activate(request.member.campaign.language)
        response = view(request, **arguments)
        patch_vary_headers(response, ["HX-Request"])
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        response["X-Robots-Tag"] = "noindex"
        return response

    return admit


@member_view
@require_safe
def shared_screen(request: MemberRequest) -> HttpResponse:
    if SPECTATE not in request.GET:
        return redirect(f"{request.path}?{SPECTATE}")
    pictures = reverse("table:home", args=[request.member.campaign_id]) + "pictures/"
    return _drawn(request, pictures=pictures)


@link_view
def by_link(request: MemberRequest) -> HttpResponse:
    request.cursor = "" if request.htmx else cursor_of(request.member)
    return _drawn(request, pictures=f"{request.path}pictures/", stream_url=f"{request.path}stream/")


def _drawn(request: MemberRequest, **addresses: str) -> HttpResponse:
    if request.htmx and request.GET.get("part") == "side":
        return render(request, "stage/stage.html#side", queries.side(request.member))
    return page(request, "stage/stage.html", queries.stage(request.member) | addresses)


@link_view
def stream(request: MemberRequest) -> HttpResponse:
    return news_for(request)


@link_view
def picture(request: MemberRequest, picture_id: UUID) -> HttpResponse:
    return picture_for(request.member, picture_id)


@gm_view
@require_http_methods(["GET", "POST"])
def link(request: MemberRequest) -> HttpResponse:
    gm = request.member
    found = actions.make_link(gm) if request.method == "POST" else queries.link_of(gm)
    shown = found and link_to(request, reverse("stage:by_link", args=[found.code]))
    return dialog(request, None, title=_("The stage on a TV"), template="stage/link.html", link=shown)


@gm_view
@require_POST
def revoke(request: MemberRequest) -> HttpResponse:
    actions.revoke_link(request.member)
    return done(request, _("The link no longer works, and any screen that had it open is shut out."))
