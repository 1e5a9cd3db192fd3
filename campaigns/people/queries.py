from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import not_found, require_gm, visible
from campaigns.models import Cover, Invite, Member, Role
from campaigns.themes import THEMES, USUAL, Theme, theme_called


@dataclass(frozen=True)
class Membership:
    """A campaign, as one of its members sees it from outside."""

    id: UUID
    name: str
    accent: str
    archived: bool
    role: str
    people: list[str]
    theme: Theme = THEMES[USUAL]
    cover_id: UUID | None = None
    read_only: bool = False
    #: Set once it is deleted.
    erased_at: datetime | None = None


@dataclass(frozen=True)
class Person:
    id: UUID
    name: str
    role: str
    has_account: bool
    can_reset: bool
    is_guest: bool = False


@dataclass(frozen=True)
class Invitation:
    id: UUID
    role: str
    expires: datetime
    path: str
    for_guests: bool = False


def campaigns_of(user: User, *, deleted_too: bool = False) -> list[Membership]:
    seats = Member.objects.filter(user=user).select_related("campaign").defer("campaign__house_rules")
    if not deleted_too:
        seats = seats.filter(campaign__deleted_at=None)
    names = defaultdict(list)
    company = Member.objects.filter(campaign__in=seats.values("campaign"), user__isnull=False)
    for campaign_id, name in company.values_list("campaign_id", "name"):
        names[campaign_id].append(name)
    covers = dict(
        Cover.objects.filter(campaign__in=seats.values("campaign")).values_list("campaign", "picture")
    )
    return [
        _membership(seat, names[seat.campaign_id], covers.get(seat.campaign_id))
        for seat in seats.order_by("-created")
    ]


def cover_of(member: Member) -> UUID | None:
    return Cover.objects.visible_to(member).values_list("picture", flat=True).first()


def campaign_of(member: Member) -> Membership:
    company = Member.objects.visible_to(member).filter(user__isnull=False)
    return _membership(member, list(company.values_list("name", flat=True)))


def _membership(seat: Member, people: list[str], cover_id: UUID | None = None) -> Membership:
    campaign = seat.campaign
    theme = theme_called(campaign.theme)
    return Membership(
        campaign.pk,
        campaign.name,
        campaign.accent,
        campaign.archived,
        seat.role,
        people,
        theme,
        cover_id,
        read_only=not campaign.takes_changes,
        erased_at=campaign.erased_at,
    )


def others_beside(member: Member) -> QuerySet[Member]:
    """Not a seat that came with an import, nor one whose account is deleted: nobody is in those."""
    seats = Member.objects.filter(campaign_id=member.campaign_id, user__isnull=False, user__deleted_at=None)
    return seats.exclude(pk=member.pk)


def people(member: Member) -> list[Person]:
    resettable = set(_resettable_by(member).values_list("pk", flat=True)) if member.is_gm else set()
    return [
        Person(each.pk, each.name, each.role, bool(each.user_id), each.user_id in resettable, each.is_guest)
        for each in Member.objects.visible_to(member).order_by("role", "created")
    ]


def user_to_reset(gm: Member, member_id: UUID) -> User:
    require_gm(gm)
    user = _resettable_by(gm).filter(memberships=visible(Member, gm, member_id)).first()
    if user is None:
        raise PermissionDenied(_("Their account is not yours to reset. Ask the server’s admin."))
    return user


def _resettable_by(gm: Member) -> QuerySet[User]:
    """A reset link opens the whole account, so it must open nothing that this GM doesn't run already."""
    run_by_gm = Member.objects.filter(user=gm.user_id, role=Role.GM).values("campaign")
    beyond = Member.objects.filter(user__isnull=False).exclude(role=Role.PLAYER, campaign__in=run_by_gm)
    here = Member.objects.visible_to(gm).values("user")
    players = User.objects.filter(pk__in=here, is_admin=False, deleted_at=None)
    return players.exclude(pk__in=beyond.values("user"))


def open_invites(member: Member) -> QuerySet[Invite]:
    return Invite.objects.visible_to(member).filter(expires__gt=timezone.now(), campaign__archived=False)


def invitations(member: Member) -> list[Invitation]:
    return [invitation_from(invite) for invite in open_invites(member)]


def invitation(member: Member, invite_id: UUID) -> Invitation:
    return invitation_from(visible(Invite, member, invite_id))


def invitation_from(invite: Invite) -> Invitation:
    path = reverse("people:join", args=[invite.code])
    return Invitation(invite.pk, invite.role, invite.expires, path, invite.for_guests)


def invite_with(code: str) -> Invite:
    invites = Invite.objects.filter(code=code, expires__gt=timezone.now(), campaign__archived=False)
    invite = invites.filter(campaign__deleted_at=None).select_related("campaign").first()
    if invite is None:
        raise not_found()
    return invite


def welcome(code: str, user_id: UUID | None) -> dict[str, Any]:
    """The little that an invitation tells someone who has not joined yet."""
    invite = invite_with(code)
    seats = Member.objects.filter(campaign_id=invite.campaign_id, user__isnull=False)
    enough = seats.filter(role__in={invite.role, Role.GM}, is_guest__in={invite.for_guests, False})
    return {
        "id": invite.campaign_id,
        "name": invite.campaign.name,
        "accent": invite.campaign.accent,
        "as_gm": invite.role == Role.GM,
        "as_guest": invite.for_guests,
        "gms": list(seats.filter(role=Role.GM).values_list("name", flat=True)),
        "is_seated": enough.filter(user=user_id).exists(),
    }
