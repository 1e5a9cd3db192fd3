"""Finding the member behind a request."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from accounts.models import User
from campaigns.access import member_of, require_gm
from campaigns.log.cursors import START, cursor_of
from campaigns.models import Member, Role
from rules.errors import Refused

#: In a query, or as a header: show only what the whole table may see, as on a shared screen.
SPECTATE = "spectate"

View = Callable[..., HttpResponseBase]


class MemberRequest(HttpRequest):
    htmx: HtmxDetails
    #: Whose eyes the page is seen through.
    member: Member
    #: Who is really there, while the GM views the campaign as a player or a shared screen shows it.
    previewer: Member | None
    #: Where the page's stream starts. It is taken before the page is read, so no change falls between.
    cursor: str


class Seat(NamedTuple):
    member: Member
    previewer: Member | None = None


def preview_key(campaign_id: UUID | str) -> str:
    return f"view-as:{campaign_id}"


def seat_of(request: HttpRequest, campaign_id: UUID | str) -> Seat:
    own = member_of(cast(User, request.user), campaign_id)
    if SPECTATE in request.GET or "X-Spectate" in request.headers:
        return Seat(Member.spectator(own.campaign), previewer=own)
    if own.is_gm and (player_id := request.session.get(preview_key(campaign_id))):
        players = Member.objects.visible_to(own).filter(role=Role.PLAYER).select_related("campaign")
        if player := players.filter(pk=player_id).first():
            return Seat(player, previewer=own)
    return Seat(own)


def cursor_in(request: HttpRequest) -> str:
    return request.headers.get("Last-Event-ID") or request.GET.get("cursor", START)


def member_view(view: View) -> View:
    """For a route under a campaign's id: the view gets `request.member` in place of that id."""

    @wraps(view)
    def admit(request: MemberRequest, campaign_id: UUID, **arguments: Any) -> HttpResponseBase:
        request.member, request.previewer = seat_of(request, campaign_id)
        translation.activate(request.member.campaign.language)
        if request.method == "POST":
            if request.previewer:
                raise Refused(
                    _("You are only looking through a player's eyes. Go back to the GM's view first.")
                )
            request.member.request_key = request.headers.get("Idempotency-Key", "")[:64]
        request.cursor = "" if request.htmx else cursor_of(request.member)
        response = view(request, **arguments)
        patch_vary_headers(response, ["HX-Request"])
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return login_required(admit)


def gm_view(view: View) -> View:
    @wraps(view)
    def admit(request: MemberRequest, **arguments: Any) -> HttpResponseBase:
        require_gm(request.member)
        return view(request, **arguments)

    return member_view(admit)
