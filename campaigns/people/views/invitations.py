from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import links
from campaigns.models import Role
from campaigns.people import actions, queries
from campaigns.people.forms import InviteForm
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done


@gm_view
def invite(request: MemberRequest) -> HttpResponse:
    form = bound(InviteForm, request)
    if request.method != "POST":
        return dialog(request, form, title=_("A new invitation"), submit=_("Make it"))
    made = actions.invite(request.member, **cleaned(form))
    people = reverse("people:members", args=[made.campaign_id])
    # The page shows the players' link unless it is asked for another.
    is_in_sight = made.role == Role.PLAYER and "invitation=" not in (request.htmx.current_url or "")
    go_to = "" if is_in_sight else f"{people}?invitation={made.pk}"
    return done(request, _("The invitation is ready."), go_to=go_to)


@require_POST
@gm_view
def invite_players(request: MemberRequest) -> HttpResponse:
    """Straight to a code that players can scan, with a new invitation only if none is open."""
    if not queries.open_invites(request.member).filter(role=Role.PLAYER, for_guests=False).exists():
        actions.invite(request.member, role=Role.PLAYER)
    return done(request, go_to=reverse("people:members", args=[request.member.campaign_id]))


@require_POST
@gm_view
def invite_guest(request: MemberRequest) -> HttpResponse:
    return show_invitation(request, actions.invite_guest(request.member).pk)


@require_safe
@member_view
def show(request: MemberRequest, invite_id: UUID) -> HttpResponse:
    return show_invitation(request, invite_id)


def show_invitation(request: MemberRequest, invite_id: UUID) -> HttpResponse:
    invitation = queries.invitation(request.member, invite_id)
    context = {"invitation": invitation, "link": links.link_to(request, invitation.path)}
    return render(request, "people/invitation.html", context)


@require_POST
@gm_view
def revoke(request: MemberRequest, invite_id: UUID) -> HttpResponse:
    actions.revoke(request.member, invite_id)
    return done(request, _("The invitation is revoked."))
