from base64 import b64encode
from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from campaigns import languages
from campaigns.models import Role
from campaigns.people.queries import campaigns_of
from campaigns.pictures import ILLUSTRATION_SIDE
from campaigns.themes import theme_called
from campaigns.web.replies import bound, cleaned, done
from settings.founding import actions
from settings.founding.forms import CampaignForm
from settings.packs.format import Pack
from settings.packs.installing import encode_picture
from settings.packs.shipped import shipped, shipped_pack


@login_required
@require_http_methods(["GET", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = bound(CampaignForm, request, initial={"world": ""})
    if not form.is_bound:
        ready = {key: pack for key, pack in shipped().items() if pack.manifest.sample}
        samples = [{"key": key, "world": pack.manifest, "cover": _cover(pack)} for key, pack in ready.items()]
        themes = {theme_called(pack.manifest.theme) for pack in ready.values()}
        own = [each for each in campaigns_of(cast(User, request.user)) if each.role == Role.GM]
        context = {"form": form, "samples": samples, "themes": themes, "own": own}
        return render(request, "world/new_campaign.html", context)
    gm = actions.start_campaign(cast(User, request.user), request_key=_key(request), **cleaned(form))
    return done(request, go_to=reverse("table:home", args=[gm.campaign_id]))


@login_required
@require_POST
def start_sample(request: HttpRequest, world: str) -> HttpResponse:
    gm = actions.start_sample(
        cast(User, request.user), shipped_pack(world), language=languages.active(), request_key=_key(request)
    )
    return done(request, go_to=reverse("table:table", args=[gm.campaign_id]))


def _key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")[:64]


def _cover(pack: Pack) -> str:
    """It goes in the page, since a picture has no address until it belongs to a campaign."""
    if not pack.manifest.cover:
        return ""
    cover = encode_picture(pack, pack.manifest.cover, side=ILLUSTRATION_SIDE)
    return f"data:image/webp;base64,{b64encode(cover.data).decode()}"
