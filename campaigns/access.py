"""Fetch a row and authorise in one step. Hidden looks exactly like missing."""

from typing import TypeVar, cast
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import CampaignRow, Member, Viewer
from campaigns.prepared import prepared

R = TypeVar("R", bound=CampaignRow)
T = TypeVar("T")


def not_found() -> Http404:
    return Http404(_("That isn't here. It may have been removed."))


def member_of(user: User, campaign_id: UUID | str) -> Member:
    """Every API route gets its seat here, so this is where a token's campaign and its language apply."""
    member = _found(_seat.first(user.pk, _as_id(campaign_id)))
    if user.token:
        if not user.token.opens(member.campaign_id):
            raise not_found()
        translation.activate(member.campaign.language)
    return member


def viewpoint_of(user: User, campaign_id: UUID | str, *, spectate: bool) -> Member:
    """The user's seat; or with `spectate`, one that sees only what the whole table may."""
    member = member_of(user, campaign_id)
    return Member.spectator(member.campaign) if spectate else member


def member_through(user: User, model: type[CampaignRow], row_id: UUID | str) -> Member:
    """The user's seat in the campaign that holds a row, for API routes that name no campaign."""
    holding = model.objects.filter(pk=_as_id(row_id)).values_list("campaign_id", flat=True)
    return member_of(user, _found(holding.first()))


def visible(model: type[R], member: Member, row_id: UUID | str) -> R:
    return _found(cast("R | None", _row.first(member.viewer, _as_id(row_id), model=model)))


def editable(model: type[R], member: Member, row_id: UUID | str) -> R:
    row = visible(model, member, row_id)
    if not row.is_editable_by(member):
        raise PermissionDenied(_("Only its owner or the GM can do that."))
    return row


def require_gm(member: Member) -> None:
    if not member.is_gm:
        raise PermissionDenied(_("Only the GM can do that."))


@prepared
def _seat(user_id: UUID, campaign_id: UUID) -> QuerySet[Member]:
    return Member.objects.select_related("campaign").filter(user=user_id, campaign=campaign_id).order_by()


@prepared
def _row(viewer: Viewer, row_id: UUID, *, model: type[CampaignRow]) -> QuerySet[CampaignRow]:
    return model.objects.visible_to(viewer).with_ancestors().filter(pk=row_id).order_by()


def _as_id(given: UUID | str) -> UUID:
    try:
        return given if isinstance(given, UUID) else UUID(str(given))
    except ValueError:
        raise not_found() from None


def _found(row: T | None) -> T:
    if row is None:
        raise not_found()
    return row
