from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from campaigns.web.replies import bound, cleaned, done
from settings.founding import actions
from settings.founding.forms import CampaignForm
from settings.packs.shipped import shipped, shipped_pack


@login_required
@require_http_methods(["GET", "POST"])
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = bound(CampaignForm, request, initial={"world": ""})
    if not form.is_bound:
        samples = {key: pack.manifest for key, pack in shipped().items() if pack.manifest.sample}
        return render(request, "world/new_campaign.html", {"form": form, "samples": samples})
    gm = actions.start_campaign(cast(User, request.user), request_key=_key(request), **cleaned(form))
    return done(request, go_to=reverse("table:home", args=[gm.campaign_id]))


@login_required
@require_POST
def start_sample(request: HttpRequest, world: str) -> HttpResponse:
    gm = actions.start_sample(cast(User, request.user), shipped_pack(world), request_key=_key(request))
    return done(request, go_to=reverse("table:table", args=[gm.campaign_id]))


def _key(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key", "")[:64]
