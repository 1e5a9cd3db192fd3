from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import links, network
from accounts.views.admin import show_reset_link
from campaigns import pictures
from campaigns.access import visible
from campaigns.models import Member, Role
from campaigns.people import actions, queries
from campaigns.people.forms import CampaignForm, LookForm, RoleForm
from campaigns.themes import THEMES
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page


@require_safe
@member_view
def members(request: MemberRequest) -> HttpResponse:
    invitations = queries.invitations(request.member)
    for_players = next(
        (each for each in invitations if each.role == Role.PLAYER and not each.for_guests), None
    )
    # The one just made, if any. Otherwise never a GM's, which the whole table might scan.
    shown = next((each for each in invitations if str(each.id) == request.GET.get("invitation")), for_players)
    context = {
        "people": queries.people(request.member),
        "archived": request.member.campaign.archived,
        "invitations": invitations,
        "link": shown and links.link_to(request, shown.path),
        "link_makes_gms": shown and shown.role == Role.GM,
        "reach": request.member.is_gm and network.reach(request),
    }
    return page(request, "people/members.html", context)


@require_POST
@gm_view
def change_role(request: MemberRequest, member_id: UUID) -> HttpResponse:
    actions.change_role(request.member, member_id, **cleaned(RoleForm(request.POST)))
    return done(request, _("The role is changed."))


@gm_view
def remove(request: MemberRequest, member_id: UUID) -> HttpResponse:
    if request.method == "POST":
        actions.remove(request.member, member_id)
        return done(request, _("They are removed."))
    leaving = visible(Member, request.member, member_id)
    title = _("Remove %(name)s?") % {"name": leaving}
    intro = _(
        "They are cut off at once, and every open invitation is revoked so that they can’t come back in. "
        "Their characters stay, for you to reassign."
    )
    if leaving.is_guest:
        intro = _("They are cut off at once, and the guests’ invitations are revoked. The others still work.")
    return dialog(request, None, title=title, intro=intro, submit=_("Remove"))


@member_view
def leave(request: MemberRequest) -> HttpResponse:
    if request.method == "POST":
        actions.leave(request.member)
        return done(request, go_to=reverse("people:campaigns"))
    intro = _("Your characters stay in the campaign. To come back, you need an invitation.")
    return dialog(request, None, title=_("Leave this campaign?"), intro=intro, submit=_("Leave"))


@require_POST
@never_cache
@gm_view
def reset_link(request: MemberRequest, member_id: UUID) -> HttpResponse:
    return show_reset_link(request, queries.user_to_reset(request.member, member_id))


@require_safe
@gm_view
def no_reset_link(request: MemberRequest, member_id: UUID) -> HttpResponse:
    name = visible(Member, request.member, member_id).name
    return dialog(
        request, None, title=_("Forgotten password"), template="people/no_reset_link.html", name=name
    )


@gm_view
def edit_campaign(request: MemberRequest) -> HttpResponse:
    campaign = request.member.campaign
    stored = {"name": campaign.name, "accent": campaign.accent, "language": campaign.language}
    form = bound(CampaignForm, request, initial=stored)
    if request.method != "POST":
        return dialog(request, form, title=_("Name, colour and language"))
    actions.edit_campaign(request.member, **cleaned(form))
    return done(request, go_to=reverse("people:members", args=[campaign.pk]))


@gm_view
def change_look(request: MemberRequest) -> HttpResponse:
    campaign = request.member.campaign
    form = bound(LookForm, request, initial={"theme": campaign.theme})
    if request.method != "POST":
        shown: dict[str, Any] = {"themes": THEMES.values(), "has_cover": queries.cover_of(request.member)}
        return dialog(request, form, title=_("Theme and cover"), template="people/look.html", **shown)
    values = cleaned(form)
    cover = pictures.encode(values["cover"]) if values["cover"] else None
    actions.change_look(
        request.member, theme=values["theme"], cover=cover, remove_cover=values["remove_cover"]
    )
    return done(request, go_to=reverse("table:home", args=[campaign.pk]))


@require_POST
@gm_view
def archive_campaign(request: MemberRequest) -> HttpResponse:
    archived = "archived" in request.POST
    actions.archive_campaign(request.member, archived=archived)
    return done(request, _("The campaign is archived.") if archived else _("The campaign is back in play."))


@require_POST
@gm_view
def set_read_only(request: MemberRequest) -> HttpResponse:
    actions.set_read_only(request.member, read_only=bool(request.POST.get("read_only")))
    return done(request, go_to=reverse("people:members", args=[request.member.campaign_id]))
